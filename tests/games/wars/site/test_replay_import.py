import contextlib
import copy
import gzip
import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playhall.games.wars.maps import read_map
from playhall.games.wars.site import shelf
from playhall.games.wars.site.awbw.archive import MAX_UNPACKED_BYTES, MAX_ZIP_BYTES
from playhall.games.wars.site.awbw.convert import convert, read_cover
from playhall.games.wars.site.recordings import record
from playhall.kit.errors import BadInput
from tests.games.wars.site import zips
from tests.games.wars.site.visitors import DUEL, complaint, destination, get, post, stored, upload
from tests.harness.clients import PASSWORD
from tests.harness.process import playhall

REAL = {
    "beach-nation-vacation": "beach-nation-vacation",
    "remnants-betwixt-fog": "remnants-betwixt",
    "wharf-to-wilds-a": "from-wharf-to-wilds",
}
MAP = read_map(zips.MAP, "Staged")
STAGED = zips.replay_zip(*zips.texts())


@pytest.mark.parametrize("name", REAL)
def test_a_real_zip_gives_the_match_of_the_same_name(shared, name):
    folder = shared / "wars"
    expected = json.loads(gzip.decompress((folder / "replays" / f"{name}.json.gz").read_bytes()))
    game_map = read_map((folder / "maps" / f"{REAL[name]}.txt").read_bytes(), expected["map"]["name"])
    # The zips' dates were replaced, and this quirk is a finding about the site's arithmetic.
    expected["played"] = "2020"
    for turn in expected["turns"]:
        if turn.get("quirk") == "meter_one_hp_short":
            del turn["quirk"]
    assert convert((folder / "raw" / f"{name}.zip").read_bytes(), game_map) == expected


def test_units_that_act_where_they_stand_are_placed():
    document = convert(STAGED, MAP)
    assert document["turns"][0]["actions"] == [
        {"type": "launch", "unit": 1, "path": [[3, 0]], "target": [4, 2]},
        {"type": "hide", "unit": 2, "path": [[0, 2]]},
        {"type": "explode", "unit": 3, "path": [[2, 1]]},
        {"type": "delete", "unit": 4, "at": [0, 1]},
        {"type": "resign", "seat": 0, "recorded": {"game_over": True}},
    ]
    assert (document["result"], document["settings"]["capture_limit"]) == (
        {"reason": "resign", "winners": [1]},
        None,
    )
    assert read_cover(STAGED)[:2] == ("Café final", 77)
    recording = record(STAGED, MAP, "")
    assert (len(recording.steps), recording.result.winners) == (5, (1,))


def test_an_old_zip_without_a_log_gives_its_boards():
    assert convert(zips.zipped({"9": gzip.compress(zips.texts()[0])}), MAP)["turns"][0]["actions"] is None


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not an AWBW replay"),
        (b"1,1,1\n", "not an AWBW replay"),
        (zips.zipped({"notes.txt": b"hello"}), "not an AWBW replay"),
        (zips.zipped({str(number): b"" for number in range(100)}), "not an AWBW replay"),
        (STAGED[:-30], "cut off"),
        (zips.zipped({"9": gzip.compress(zips.texts()[0])[:-20]}), "cut off"),
        (zips.replay_zip(zips.texts()[0][:-40], b""), "cannot be read"),
        (zips.replay_zip(b'O:8:"awbwGame":1:{i:0;' + b"a:1:{i:0;" * 5000, b""), "cannot be read"),
        (zips.zipped({"9": gzip.compress(b"") * 5000}), "2,000 turns"),
        (zips.replay_zip(zips.texts()[0] * 2001, b""), "2,000 turns"),
        (zips.replay_zip(zips.texts()[0], zips.texts()[1] * 2001), "2,000 turns"),
        (zips.replay_zip(*zips.texts(actions=zips.ACTIONS[1:2] * 500)), "more actions"),
        (STAGED + bytes(MAX_ZIP_BYTES), "at most 6,291,456 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_reason(data, reason):
    with pytest.raises(BadInput, match=reason):
        record(data, MAP, "")


def test_a_zip_that_unpacks_to_a_gigabyte_is_refused_within_the_memory_cap():
    bomb = zips.zipped({"9": gzip.compress(bytes(2**20)) * 1024})
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match="unpacks to more than"):
            read_cover(bomb)
        assert tracemalloc.get_traced_memory()[1] < 1.5 * MAX_UNPACKED_BYTES
    finally:
        tracemalloc.stop()


def spliced(data, draw):
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 8)) :]


@settings(max_examples=300)
@given(st.data())
def test_damaged_bytes_are_read_or_refused(data):
    boards, log = zips.texts()
    for damaged in (
        spliced(STAGED, data.draw),
        zips.replay_zip(spliced(boards, data.draw), log),
        zips.replay_zip(boards, spliced(log, data.draw)),
    ):
        with contextlib.suppress(BadInput):
            assert record(damaged, MAP, "").opening["format"] == "wars-position-1"


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


ODD_VALUES = [None, "", "?", "Y", -1, 0, 99, 22, 502, 10**19, 1e308, [], [1], {"global": 1}]


@pytest.mark.parametrize("odd", ODD_VALUES, ids=repr)
def test_any_field_with_an_odd_value_is_read_or_refused(odd):
    board, actions = zips.snapshot(), copy.deepcopy(zips.ACTIONS)
    for holder, key in [*places(board), *places(actions)]:
        proper, holder[key] = holder[key], odd
        with contextlib.suppress(BadInput):
            assert (
                record(zips.replay_zip(*zips.texts(board, actions)), MAP, "").opening["format"]
                == "wars-position-1"
            )
        holder[key] = proper


def test_the_page_asks_for_a_missing_map_refuses_a_wrong_one_and_finds_one_in_the_library(wars, ada):
    files = {"replay": ("9.zip", STAGED)}
    assert "AWBW map 77" in complaint(post(ada, "replays", files))
    assert "not the map of this replay" in complaint(post(ada, "replays", files, map_text=DUEL))
    upload(ada, "Staged", zips.MAP)
    path = destination(post(ada, "replays", files))
    match = stored(wars, path.split("/")[1])
    assert (match.status, match.private, match.title, match.result.winners) == (
        "finished",
        True,
        "Café final",
        (1,),
    )
    assert path in get(ada, "games/wars/replays").text


def import_staged(user):
    return post(user, "replays", {"replay": ("9.zip", STAGED)}, map_text=zips.MAP)


def test_a_player_keeps_only_so_many_imports_and_deletes_their_own(ada, bo, monkeypatch):
    monkeypatch.setattr(shelf, "REPLAYS_PER_PLAYER", 1)
    path = destination(import_staged(ada))
    assert "imported 1 replays, which is the limit" in complaint(import_staged(ada))
    deletion = f"replays/{path.split('/')[1]}/delete"
    assert deletion in get(ada, "games/wars/replays").text
    assert (post(bo, deletion).status_code, get(bo, path).status_code) == (403, 200)
    assert destination(post(ada, deletion)) == "games/wars/replays"
    assert (post(ada, deletion).status_code, get(bo, path).status_code) == (404, 404)
    assert destination(import_staged(ada)) != path


def test_a_deleted_account_takes_its_maps_and_imports_with_it(wars, ada, bo):
    paths = [
        [f"games/wars/maps/{upload(user, f'By {user.name}')}", destination(import_staged(user))]
        for user in (ada, bo)
    ]
    ada.http.post(f"{ada.url}/settings/delete", data={"username": ada.name, "current": PASSWORD})
    wars.settle()
    assert [[get(bo, path).status_code for path in own] for own in paths] == [[404, 404], [200, 200]]


def test_the_command_imports_a_replay_that_a_server_then_shows(serve, tmp_path):
    (tmp_path / "9.zip").write_bytes(STAGED)
    (tmp_path / "staged.txt").write_text(zips.MAP, encoding="utf-8")
    command = ("wars", "replay", "import", tmp_path / "9.zip", "--data", tmp_path / "data", "--json")
    refused = playhall(*command)
    assert (refused.returncode, refused.stdout, "AWBW map 77" in refused.stderr) == (2, "", True)
    imported = json.loads(playhall(*command, "--map", tmp_path / "staged.txt").stdout)
    assert get(serve(games=["wars"]).visitor(), imported["path"]).status_code == 200
