import copy
import gzip
import json

import pytest

from playhall.games.wars.game import GAME
from playhall.games.wars.records.playback import frames
from playhall.games.wars.records.record import as_record, read_record
from playhall.games.wars.records.replaying import replay
from playhall.kit import BadInput
from tests.harness.process import playhall


def document(shared, name):
    return json.loads(gzip.decompress((shared / "wars" / "replays" / f"{name}.json.gz").read_bytes()))


def test_every_real_turn_without_a_quirk_agrees(shared):
    done = playhall("wars", "verify", *(shared / "wars" / "replays").glob("*.json.gz"), "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["turns"], report["turns_agree"], report["differences"]) == (
        0,
        591,
        583,
        [],
    )


@pytest.fixture(scope="module")
def battle(shared):
    """Two turns from the middle of a fog and tag match; the second only serves as the next board."""
    whole = document(shared, "redemption-world-fog-tag")
    return whole | {"turns": [whole["turns"][22], whole["turns"][23] | {"actions": []}], "result": None}


def differences(record):
    return "\n".join(next(replay(as_record(record))).differences)


def test_the_untouched_turn_agrees(battle):
    assert differences(battle) == ""


@pytest.mark.parametrize(
    ("table", "key", "words"),
    [
        ("units", "x", "place is"),
        ("units", "y", "place is"),
        ("units", "hp", "hp is"),
        ("units", "fuel", "fuel is"),
        ("units", "ammo", "ammo is"),
        ("properties", "points", "points is"),
        ("players", "funds", "funds is"),
        ("players", "meter", "meter is"),
        ("players", "tag_meter", "tag_meter is"),
        ("players", "scop_cost", "scop_cost is"),
    ],
)
def test_a_wrong_number_on_the_next_board_is_noticed(battle, table, key, words):
    record = copy.deepcopy(battle)
    before, after = (turn["board"] for turn in record["turns"])
    rows = [row for row in after[table] if table != "units" or row in before["units"]]
    rows[0][key] -= 1
    assert words in differences(record)


def test_a_wrong_owner_a_missing_unit_and_an_extra_one_are_noticed(battle):
    record = copy.deepcopy(battle)
    board = record["turns"][1]["board"]
    next(site for site in board["properties"] if site["seat"] == 0)["seat"] = 1
    board["units"][0]["id"] = 9999
    assert all(words in differences(record) for words in ("owner is 0", "it is gone", "it is alive"))


@pytest.mark.parametrize(
    ("kind", "key", "wrong"),
    [
        ("attack", "defender_hp", lambda hp: (hp + 4) % 10),
        ("attack", "attacker_hp", lambda hp: (hp + 4) % 10),
        ("attack", "attacker_meter", lambda meter: meter + 500),
        ("attack", "attacker_ammo", lambda ammo: ammo + 1),
        ("move", "fuel", lambda fuel: fuel + 1),
        ("move", "seen_by", lambda teams: [0] if len(teams) > 1 else [0, 1]),
        ("end_turn", "next", lambda following: following | {"funds": 1}),
    ],
)
def test_a_wrong_recorded_outcome_is_noticed(battle, kind, key, wrong):
    record = copy.deepcopy(battle)
    logged = next(
        a["recorded"]
        for a in record["turns"][0]["actions"]
        if a["type"] == kind and key in a.get("recorded", {})
    )
    logged[key] = wrong(logged[key])
    assert f"{kind}: {key} is" in differences(record)


def test_an_exact_hp_that_no_luck_gives_is_noticed(shared):
    record = document(shared, "sahara")
    index, fight = next(
        (n, a) for n, turn in enumerate(record["turns"]) for a in turn["actions"] if a["type"] == "attack"
    )
    record["turns"] = record["turns"][index : index + 2]
    victim = next(unit for unit in record["turns"][1]["board"]["units"] if unit["id"] == fight["target_unit"])
    fitting = []
    for victim["hp"] in range(1, 101):
        fitting += [] if differences(record) else [victim["hp"]]
    assert 1 <= len(fitting) <= 10


def test_an_illegal_action_and_a_wrong_result_are_noticed(shared):
    record = document(shared, "short-rout")
    assert "the winning team is [0]" in differences(record | {"result": {"reason": "rout", "winners": [1]}})
    record["turns"][0]["actions"].insert(1, record["turns"][0]["actions"][0])
    assert "action 2, attack: refused" in differences(record)


def test_verify_exits_1_on_a_difference_and_2_on_a_foreign_file(shared, tmp_path):
    record, file = document(shared, "short-day-limit"), tmp_path / "match.json"
    record["turns"][3]["board"]["players"][0]["funds"] += 100
    file.write_text(json.dumps(record), encoding="utf-8")
    done = playhall("wars", "verify", file)
    assert (done.returncode, "seat 0: funds is" in done.stdout) == (1, True)
    file.write_text("{}", encoding="utf-8")
    done = playhall("wars", "verify", file, "--json")
    assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (2, "", False)
    assert "not a wars-replay-1 file" in done.stderr


def test_a_cut_off_file_is_bad_input(shared):
    with pytest.raises(BadInput, match="cut off"):
        read_record((shared / "wars" / "replays" / "sahara.json.gz").read_bytes()[:5000])


def test_a_record_plays_back_to_its_ending(shared):
    played = list(frames(document(shared, "short-day-limit")))
    assert [frame.position["turn"] for frame in played if frame.action is None] == [1]
    assert played[-1].position["turn"] == 10
    assert GAME.result(GAME.load(played[-1].position)).reason == "day_limit"


def test_a_powers_missiles_land_where_the_record_says():
    def board(hp, meter, scop_cost):
        players = [
            {"co": "rachel", "funds": 0, "meter": meter, "cop_cost": scop_cost // 2, "scop_cost": scop_cost},
            {"co": "von_bolt", "funds": 0, "meter": 0, "cop_cost": None, "scop_cost": 900_000},
        ]
        players[0]["power"] = None if meter else "scop"
        tank = {"id": 1, "seat": 1, "type": "tank", "x": 0, "y": 0, "hp": hp, "fuel": 70, "ammo": 9}
        return {"weather": "clear", "players": players, "units": [tank], "properties": []}

    power = {"type": "power", "level": "scop", "recorded": {"meter": 0, "missiles": [[0, 0], [5, 0], [5, 0]]}}
    record = {
        "format": "wars-replay-1",
        "map": {"terrain": [[1] * 6]},
        "settings": {},
        "seats": [
            {"co": "rachel", "country": "os", "team": 0},
            {"co": "von_bolt", "country": "bm", "team": 1},
        ],
        "turns": [
            {
                "day": 1,
                "seat": 0,
                "board": board(100, 540_000, 540_000),
                "actions": [power, {"type": "end_turn"}],
            },
            {"day": 1, "seat": 1, "board": board(70, 0, 648_000)},
        ],
    }
    assert differences(record) == ""
