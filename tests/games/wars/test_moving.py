import pytest

from playhall.games.wars.game import GAME
from playhall.kit import BadInput, NotYourTurn
from tests.games.wars.drawn import Drawn


def test_the_path_chosen_is_charged_and_not_the_cheapest():
    game = Drawn("""
        r:tank0 r r
        w       w r
    """)
    game.do("move", (0, 0), (0, 1), (2, 1), (2, 0))
    assert game[2, 0].fuel == 70 - 6
    assert game[0, 0] is None


def test_reach_follows_terrain_cost():
    assert Drawn(".:recon0 . w r r r r").stops(0, 0) == {(x, 0) for x in range(6)}


def test_a_unit_goes_no_further_than_its_fuel():
    game = Drawn("r:tank0 r r r")
    game[0, 0].fuel = 2
    assert game.stops(0, 0) == {(0, 0), (1, 0), (2, 0)}
    game.refuses("has 2 fuel", "move", (0, 0), (3, 0))


def test_own_and_allied_units_are_passed_but_not_stood_on():
    game = Drawn(".:tank0 .:mech0 .:mech2 . .:mech1 .", cos=["andy"] * 3, teams=[0, 1, 0])
    assert game.stops(0, 0) == {(0, 0), (3, 0)}
    game.refuses("already a unit", "move", (0, 0), (1, 0))
    game.refuses("already a unit", "move", (0, 0), (2, 0))
    game.refuses("enemy unit blocks", "move", (0, 0), (5, 0))


@pytest.mark.parametrize(
    ("drawing", "path", "words"),
    [
        (
            ".:infantry0 . . . .",
            [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)],
            "costs 4 and the Infantry can move 3",
        ),
        (".:tank0 m", [(0, 0), (1, 0)], "cannot enter the Mountain"),
        (".:tank0 v", [(0, 0), (1, 0)], "cannot enter the River"),
        (".:infantry0 s", [(0, 0), (1, 0)], "cannot enter the Sea"),
        ("s:cruiser0 o", [(0, 0), (1, 0)], "cannot enter the Shoal"),
        ("s:lander0 g", [(0, 0), (1, 0)], "cannot enter the Bridge"),
        (".:fighter0 x", [(0, 0), (1, 0)], "cannot enter the Pipe"),
        (".:fighter0 y", [(0, 0), (1, 0)], "cannot enter the Pipe Seam"),
        ("x:piperunner0 c", [(0, 0), (1, 0)], "cannot enter the City"),
        (".:tank0 . .", [(0, 0), (2, 0)], "jumps to (2, 0)"),
        (". .:tank0\n. .", [(1, 0), (0, 1)], "jumps to (0, 1)"),
        (". .:tank0\n. .", [(1, 0), (2, 0)], "off the map"),
        (".:tank0 .", [(0, 0), (-1, 0)], "off the map"),
        (".:tank0 .", [(0, 0), (1, 0), (0, 0)], "crosses itself"),
        (".:tank0 q", [(0, 0), (1, 0)], "stop on a teleporter"),
        (".:tank1 .", [(0, 0), (1, 0)], "You have no unit at (0, 0)"),
        (". .", [(0, 0)], "You have no unit at (0, 0)"),
    ],
)
def test_a_bad_path_is_refused_with_its_reason(drawing, path, words):
    Drawn(drawing).refuses(words, "move", path=path)


def test_a_unit_acts_once_a_turn():
    game = Drawn(".:tank0 . . .:tank1").do("move", (0, 0), (1, 0))
    game.refuses("already acted", "move", (1, 0), (2, 0))
    game.refuses("already acted", "delete", at=(1, 0))
    assert game.end(2).stops(1, 0) == {(0, 0), (1, 0), (2, 0)}


def test_only_the_seat_to_move_acts():
    game = Drawn(".:tank0 . .:tank1")
    with pytest.raises(NotYourTurn):
        game.do("move", (2, 0), (1, 0), seat=1)
    assert [action.type for action in game.legal(1)] == ["offer_draw", "resign"]


def test_teleporters_cost_nothing_to_cross():
    game = Drawn(".:mech0 q q q q q . . .")
    assert game.stops(0, 0) == {(0, 0), (6, 0), (7, 0)}
    assert game.do("move", (0, 0), (7, 0))[7, 0].fuel == 68


def test_a_piperunner_keeps_to_pipes_seams_and_bases():
    assert Drawn("b0:piperunner0 x y b z x").stops(0, 0) == {(0, 0), (1, 0), (2, 0), (3, 0)}


@pytest.mark.parametrize(
    ("co", "weather", "tiles"),
    [
        ("adder", "clear", 6),
        ("adder", "rain", 3),
        ("adder", "snow", 3),
        ("olaf", "snow", 6),
        ("olaf", "rain", 3),
        ("drake", "rain", 6),
        ("sturm", "rain", 6),
        ("sturm", "snow", 3),
    ],
)
def test_weather_slows_a_tank_unless_its_co_shrugs_it_off(co, weather, tiles):
    game = Drawn(".:tank0 . . . . . . .", cos=(co, "adder"), weather=weather)
    assert max(game.stops(0, 0)) == (tiles, 0)


def test_rain_slows_olafs_aircraft_as_snow_would():
    assert max(Drawn(".:b_copter0 . . . . . .", cos=("olaf", "max"), weather="rain").stops(0, 0)) == (3, 0)


@pytest.mark.parametrize(
    "action",
    [
        {},
        {"type": "fly"},
        {"type": "move"},
        {"type": "move", "path": []},
        {"type": "move", "path": [[0, 0, 0]]},
        {"type": "move", "path": [[0.5, 0]]},
        {"type": "move", "path": [[0, 0]], "target": [1, 0]},
        {"type": "attack", "path": [[0, 0]]},
        {"type": "power", "level": "mega"},
        [1],
    ],
)
def test_a_malformed_action_is_bad_input(action):
    with pytest.raises(BadInput, match="malformed"):
        GAME.parse_action(action)


def test_legal_actions_can_be_filtered():
    game = Drawn(".:tank0 . b0 .:tank1", funds=1000)
    assert [action.unit_type for action in game.legal(at="2,0")] == ["infantry"]
    assert [action.target for action in game.legal(type="attack")] == [(3, 0)]
    with pytest.raises(BadInput, match="at=X,Y"):
        game.legal(unit="7")
