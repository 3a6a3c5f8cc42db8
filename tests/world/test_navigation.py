import math

import pytest

from playhall.kit.dice import Dice
from playhall.world.level_check import level_problems
from playhall.world.navigation import navigation
from playhall.world.pilot import SKILLS, Pilot, angles
from playhall.world.world import Shape, World
from tests.world.levels import jumble, level_of

SPAWN = {"spawn": [0, 0, 10]}
DECK = {"box": [0, 3, -10, 12, 0.3, 12]}
RAMP = {"ramp": [10, 0, -10, 8, 3.3, 3], "rises": "-x"}
WALL = {"box": [-21, 0, 0, 38, 6, 1], "mirror": "x"}
GATE = {"box": [0, 0, 0, 4, 6, 1], "name": "gate"}


def walks(world, start, goal, seconds=20, **options):
    routes = navigation(world.level, world.switched_off, **options)
    pilot = Pilot(SKILLS["normal"], Dice(1))
    world.place(0, start)
    for tick in range(seconds * 60):
        at = world.position(0)
        if math.dist(at, goal) < 1.2:
            return True
        if tick % 6 == 0 and (waypoint := routes.waypoint(routes.field_to(goal), at)):
            pilot.move(at, waypoint.at, waypoint.jump)
            pilot.look(angles(at, waypoint.at)[0])
        world.walk({0: pilot.command()})
    return False


def test_a_bot_under_a_deck_goes_round_by_the_ramp_and_comes_back_down():
    world = World(level_of(SPAWN, DECK, RAMP), 1)
    assert walks(world, (0, 0, -10), (0, 3.3, -10))
    assert walks(world, (0, 3.3, -10), (0, 0, -10))


def test_a_ledge_is_jumped_onto_only_by_those_who_can_jump():
    world = World(level_of(SPAWN, {"box": [0, 0, -10, 8, 1, 8]}), 1)
    assert walks(world, (0, 0, 10), (0, 1, -10))
    assert not walks(world, (0, 0, 10), (0, 1, -10), 8, climb_m=0)


def test_routes_follow_a_gate():
    world = World(level_of(SPAWN, {"spawn": [9, 0, -9]}, WALL, GATE), 1)
    shut = navigation(world.level, world.switched_off)
    assert shut.waypoint(shut.field_to((9, 0, -9)), (9, 0, 9)) is None
    world.switch("gate", False)
    assert walks(world, (9, 0, 9), (9, 0, -9))


def test_a_wide_body_is_not_led_through_a_narrow_door():
    routes = navigation(level_of(SPAWN, {"spawn": [9, 0, -9]}, WALL), shape=Shape(2.5, 3))
    assert routes.waypoint(routes.field_to((9, 0, -9)), (9, 0, 9)) is None


def test_one_field_leads_each_body_to_its_nearest_goal():
    routes = navigation(level_of(SPAWN))
    field = routes.field([(-20, 0, 0), (20, 0, 0)])
    assert routes.waypoint(field, (-5, 0, 0)).at[0] < -6
    assert routes.waypoint(field, (5, 0, 0)).left_m == pytest.approx(15, abs=1)


def test_forbidden_ground_is_walked_round():
    routes = navigation(level_of(SPAWN, {"box": [0, 0, 0, 30, 0.1, 4], "tags": ["no_nav"]}))
    assert routes.waypoint(routes.field_to((0, 0, -5)), (0, 0, 5)).left_m > 30


def test_bots_cross_a_jumble_of_solids_wherever_there_is_a_route():
    world, dice = World(jumble(3), 1), Dice(4)
    routes = navigation(world.level)
    ground = routes.points[routes.points[:, 1] < 0.1].tolist()
    trips = [(dice.choice(ground), dice.choice(ground)) for _ in range(25)]
    trips = [(start, goal) for start, goal in trips if routes.waypoint(routes.field_to(goal), start)]
    assert len(trips) > 20
    assert [trip for trip in trips if not walks(world, *trip, seconds=40)] == []


def test_a_sound_level_passes_the_check():
    assert level_problems(level_of(SPAWN, DECK, RAMP, WALL, GATE, {"spawn": [0, 3.3, -10]})) == []


@pytest.mark.parametrize(
    ("pieces", "problem"),
    [
        ([{"box": [0, 0, 10, 1, 1, 1]}], "The spawn at (0, 0, 10) is inside a solid"),
        ([{"spawn": [0, 2, 0]}], "The spawn at (0, 2, 0) has no ground under it"),
        ([{"spawn": [500, 0, 0]}], "The spawn at (500, 0, 0) is outside the bounds"),
        ([DECK, {"spawn": [0, 3.3, -10]}], "The spawn at (0, 3.3, -10) cannot be reached"),
        ([DECK, {"zone": [0, 3.3, -10, 2, 2, 2], "tags": ["ammo"]}], "The zone at (0, 3.3, -10) cannot be"),
        ([{"box": [0, 0, 0, 80, 3, 2]}, {"ramp": [9, 0, 4, 3, 3, 6]}], "There is no way back from"),
    ],
)
def test_the_check_names_what_is_wrong(pieces, problem):
    (found,) = level_problems(level_of(SPAWN, *pieces), zone_tags=["ammo"])
    assert found.startswith(problem)
