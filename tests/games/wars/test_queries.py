import itertools
import json

import pytest

from playhall.games.wars.game import GAME
from playhall.games.wars.queries import sandbox
from playhall.kit import PUBLIC, BadInput, Dice, Refused
from tests.games.wars.drawn import Drawn
from tests.games.wars.scenes import random_position


def test_orders_give_reach_menus_and_prices():
    game = Drawn("b0 .:infantry0 .:tank0 c .:mech1", funds=3000, banned_units=["recon"], lab_units=["mech"])
    orders = game.ask("orders")
    reach = orders["units"]["1,0"]["reach"]
    assert reach["2,0"] == {"from": "1,0", "step": 1, "menu": []}
    assert reach["3,0"]["menu"] == [
        {"type": "attack", "targets": [[4, 0]]},
        {"type": "capture"},
        {"type": "move"},
    ]
    assert orders["units"]["1,0"]["actions"] == [{"type": "delete", "at": [1, 0]}]
    assert orders["builds"]["0,0"][:3] == [
        {"unit_type": "infantry", "cost": 1000, "blocked": None},
        {"unit_type": "mech", "cost": 3000, "blocked": "lab"},
        {"unit_type": "apc", "cost": 5000, "blocked": "funds"},
    ]
    assert game.ask("orders", viewer=1)["units"] == {}
    assert game.ask("orders", viewer=PUBLIC) == {"units": {}, "builds": {}, "general": []}


@pytest.mark.parametrize("seed", range(8))
def test_the_menus_hold_exactly_the_legal_actions(seed):
    state = GAME.load(random_position(Dice(seed)))
    orders = GAME.query(state, 0, "orders", {})
    offered = list(orders["general"])
    for key, menu in orders["builds"].items():
        at = json.loads(f"[{key}]")
        offered += [
            {"type": "build", "at": at, "unit_type": row["unit_type"]} for row in menu if not row["blocked"]
        ]
    for unit in orders["units"].values():
        offered += unit["actions"]
        for key, tile in unit["reach"].items():
            keys = [key]
            while before := unit["reach"][keys[0]]["from"]:
                keys.insert(0, before)
            for entry in tile["menu"]:
                order = {"type": entry["type"], "path": [json.loads(f"[{step}]") for step in keys]}
                targets = state.grid.points if entry["type"] == "launch" else entry.get("targets")
                offered += [order | {"target": target} for target in targets] if targets else [order]
    assert set(map(GAME.parse_action, offered)) == set(GAME.legal(state, 0))


def test_a_vast_armys_orders_are_cut_short_and_still_given_one_by_one():
    game = Drawn((".:fighter0 " * 20 + "\n") * 20)
    assert 100 < len(game.ask("orders")["units"]) < 400
    assert game.ask("orders", at=[19, 19])["units"].keys() == {"19,19"}


def test_a_forecast_gives_both_ranges():
    (forecast,) = Drawn("r:tank0 r .:tank1").ask("forecast", unit=[0, 0], **{"from": [1, 0]})
    assert (forecast["damage"], forecast["counter"]) == ([49, 57], [22, 38])
    assert (forecast["attacker"]["stars"], forecast["defender"]["stars"]) == (0, 1)
    assert forecast["destroy_chance"] == [0, 0]


def test_the_chance_to_destroy_spans_the_exact_hp_behind_the_shown():
    assert Drawn("r:tank0 r:tank1/57").ask("forecast", unit=[0, 0])[0]["destroy_chance"] == [0.5, 1]


def test_a_threat_is_blocked_by_the_viewers_units():
    game = Drawn(".:mech0 . .:mech0 . . .:tank1 . . . . . . . . . .:artillery1")
    assert game.ask("threat", at=[5, 0])["strikes"] == [[x, 0] for x in range(2, 13)]
    assert game.ask("threat", at=[15, 0])["strikes"] == [[12, 0], [13, 0]]
    assert game.ask("threat")["strikes"] == [[x, 0] for x in range(2, 14)]


def test_details_count_the_co_and_towers():
    details = Drawn("w:artillery0 t0", cos=("grit", "max"), weather="rain").ask("details", at=[0, 0])
    assert (details["unit"]["attack"], details["unit"]["range"]) == (130, [2, 4])
    assert (details["terrain"]["stars"], details["terrain"]["costs"]["treads"]) == (2, 3)


def test_the_planner_plays_both_sides_with_chosen_luck_and_leaves_the_match_alone():
    game = Drawn("r:tank0 r:tank1 . . . .:neotank1", fog=True)
    before, start = GAME.dump(game.state), game.ask("plan")
    assert list(start["view"]["units"]) == ["0,0", "1,0"]
    shot = {"type": "attack", "path": [[0, 0]], "target": [1, 0]}
    for luck, left in ((0, 45), (1, 36)):
        step = game.ask("plan", position=start["position"], action=shot, luck={"attack": luck})
        assert step["view"]["units"]["1,0"]["exact_hp"] == left
    step = sandbox("plan", {"position": step["position"], "action": {"type": "end_turn"}})
    step = sandbox("plan", {"position": step["position"], "action": {"type": "delete", "at": [1, 0]}})
    assert step["view"]["result"] is None, "the enemy may have units that were never seen"
    assert GAME.dump(game.state) == before


def test_the_planner_opens_a_map_or_pasted_text():
    assert sandbox("plan", {"map": {"terrain": [[39, 1, 44]]}})["orders"]["builds"].keys() == {"0,0"}
    assert sandbox("plan", {"text": "p00100rf p"})["orders"]["units"].keys() == {"0,0"}


@pytest.mark.parametrize(("co", "power"), [("andy", None), ("sonja", "scop")])
def test_the_calculator_agrees_with_every_way_that_two_real_fights_can_go(co, power):
    attackers = [{"type": "tank", "hp": 60}, {"type": "mech", "hp": 60}]
    defender = {"type": "recon", "terrain": "plain", "co": co, "power": power}
    first, second = sandbox("calculate", {"attackers": attackers, "defender": defender})
    left = []
    for lucks in itertools.product(range(10), repeat=2):
        game = Drawn("r:tank0/60 .:recon1 r:mech0/60 h1:apc1", cos=("andy", co))
        game.players[1].power = power
        recon = game[1, 0]
        for x, luck in zip((0, 2), lucks, strict=True):
            game.do("attack", (x, 0), target=(1, 0), luck=luck)
        left.append(recon.hp)
    assert first["destroy_chance"] == 0
    if power:
        assert second["defender_hp"][0] <= min(left) <= max(left) <= second["defender_hp"][1]
    else:
        assert 0 < second["destroy_chance"] < 1
        assert second["destroy_chance"] == left.count(0) / 100
        assert second["defender_hp"] == [min(left), max(left)]


def test_the_calculator_says_when_there_is_no_weapon():
    (strike,) = sandbox("calculate", {"attackers": [{"type": "tank"}], "defender": {"type": "bomber"}})
    assert (strike["damage"], strike["defender_hp"]) == (None, [100, 100])


@pytest.mark.parametrize(
    ("name", "params", "error", "words"),
    [
        ("oracle", {}, Refused, "no query named 'oracle'"),
        ("details", {}, BadInput, "missing required field `at`"),
        ("details", {"at": [9, 9]}, Refused, "off the map"),
        ("orders", {"position": {}}, BadInput, "not a Wars position"),
        ("plan", {"luck": {"attack": 2}}, BadInput, "luck.attack"),
        ("plan", {"action": {"type": "move", "path": [[1, 0]]}}, Refused, "You have no unit"),
        ("calculate", {"attackers": [], "defender": {"type": "tank"}}, BadInput, "attackers"),
        (
            "calculate",
            {"attackers": [{"type": "tank", "co": "x"}], "defender": {"type": "tank"}},
            BadInput,
            "no CO 'x'",
        ),
    ],
)
def test_a_bad_query(name, params, error, words):
    with pytest.raises(error, match=words):
        Drawn(".:tank0 .").ask(name, **params)


def test_the_catalog_describes_everything():
    catalog = sandbox("catalog", {})
    assert [len(catalog[key]) for key in ("units", "cos", "countries", "terrain_ids")] == [25, 28, 20, 196]
    assert all(co["description"] and co["scop"]["description"] for co in catalog["cos"].values())
