import math

import numpy as np
import pytest

from playhall.world.command import JUMP, SLIDE, SPRINT, WalkCommand
from playhall.world.world import World
from tests.world.levels import hold, jumble, wander, world_of


def speed(body):
    return math.hypot(body["vx"], body["vz"])


@pytest.mark.parametrize(("buttons", "right", "expected"), [(0, 0, 5.5), (0, 127, 5.5), (SPRINT, 0, 8.5)])
def test_a_second_of_running_covers_the_stated_distance_diagonally_too(buttons, right, expected):
    world = world_of()
    hold(world, 30, forward=127, right=right, buttons=buttons)
    start = world.position(0)
    hold(world, 60, forward=127, right=right, buttons=buttons)
    assert math.dist(start, world.position(0)) == pytest.approx(expected, abs=1e-3)


def test_a_slide_starts_at_11_5_and_fades_over_a_second_with_the_body_low():
    world = world_of()
    hold(world, 30, forward=127)
    speeds = [speed(hold(world, 1, forward=127, buttons=SLIDE)) for _ in range(60)]
    assert speeds == pytest.approx([11.5 - 6 * tick / 60 for tick in range(60)], abs=1e-3)
    assert world.bodies[0]["stature"] < 1.2
    assert hold(world, 1, forward=127, buttons=SLIDE)["stature"] == pytest.approx(1.8)
    assert speed(world.bodies[0]) == pytest.approx(5.5)


def test_a_jump_rises_1_15_m_under_a_gravity_of_20():
    world = world_of()
    heights = [hold(world, 1, buttons=JUMP)["y"] - 0.002 for _ in range(60)]
    assert max(heights) == pytest.approx(1.15, abs=0.002)
    assert np.diff(heights[:30], 2) * 3600 == pytest.approx(-20, abs=0.01)
    assert heights[-1] == pytest.approx(0, abs=1e-4)


@pytest.mark.parametrize(("height", "climbs"), [(0.45, True), (0.47, False)])
def test_steps_up_to_45_cm_are_walked_up(height, climbs):
    body = hold(world_of({"box": [0, 0, -12, 4, height, 20]}), 60, forward=127)
    assert (body["z"] < -4) == climbs


@pytest.mark.parametrize(("height", "climbs"), [(3.9, True), (5, False)])
def test_ramps_up_to_45_degrees_are_walked_up(height, climbs):
    world = world_of({"ramp": [0, 0, -4, 4, height, 4]}, {"box": [0, 0, -16, 4, height, 20]})
    assert hold(world, 120, forward=127)["y"] == pytest.approx(height if climbs else 0, abs=0.01)


def test_a_sprinter_keeps_to_the_ground_down_ramps_and_stairs():
    stairs = {"box": [0, 0, -8, 4, 0.4, 1], "at": [0, 1.6, 0], "repeat": [[5, 0, -0.4, -1]]}
    world = world_of(
        {"ramp": [0, 2, -4, 4, 4, 7], "rises": "+z"}, {"box": [0, 0, 1, 4, 6, 3]}, stairs, at=(0, 6, 1)
    )
    assert all(hold(world, 1, forward=127, buttons=SPRINT)["ground"] >= 0 for _ in range(130))
    assert world.position(0)[1] < 0.01


@pytest.mark.parametrize(("late_ticks", "jumps"), [(6, True), (7, False)])
def test_a_jump_still_works_a_tenth_of_a_second_past_a_ledge(late_ticks, jumps):
    world = world_of({"box": [0, 0, 0, 4, 5, 4]}, at=(0, 5, 0))
    while hold(world, 1, forward=127)["ground"] >= 0:
        pass
    hold(world, late_ticks - 1, forward=127)
    assert (hold(world, 1, buttons=JUMP)["vy"] > 0) == jumps


@pytest.mark.parametrize(("early_ticks", "jumps"), [(6, True), (7, False)])
def test_a_jump_pressed_a_tenth_of_a_second_before_landing_is_kept(early_ticks, jumps):
    trial = world_of(at=(0, 3, 0))
    while hold(trial, 1)["ground"] < 0:
        pass
    world = world_of(at=(0, 3, 0))
    hold(world, trial.tick - early_ticks)
    assert (hold(world, early_ticks + 1, buttons=JUMP)["vy"] > 0) == jumps


def test_nothing_tunnels_through_a_thin_wall_or_floor_at_100_m_s():
    world = world_of({"box": [0, 0, -5, 20, 20, 0.01]}, {"box": [0, 3, 0, 20, 0.01, 20]}, at=(0, 12, 0))
    world.push(0, (0, -100, -100))
    body = hold(world, 30)
    assert (body["y"], body["z"]) == pytest.approx((3.01, -4.645), abs=0.003)


@pytest.mark.parametrize("buttons", [0, JUMP])
def test_seams_in_a_floor_and_a_wall_take_no_speed(buttons):
    tiles = {"box": [0, -1, 5, 6, 1, 0.7], "repeat": [[60, 0, 0, -0.7]]}
    wall = {"box": [1, 0, 5, 1, 4, 0.3], "repeat": [[140, 0, 0, -0.3]]}
    world, smooth = world_of(tiles, wall, floor=False), world_of({"box": [1, 0, 0, 1, 4, 80]})
    for tick in range(300):
        for each in (world, smooth):
            hold(each, 1, forward=127, right=60, buttons=buttons * (tick % 2))
    assert world.position(0) == pytest.approx(smooth.position(0), abs=1e-4)
    assert world.position(0)[2] < -20


@pytest.mark.parametrize("seed", range(4))
def test_no_body_ever_enters_a_solid_or_leaves_the_level(seed):
    world = World(jumble(seed), 1)
    for command in wander(world, seed, 15_000):
        world.walk({0: command})
        x, y, z = world.position(0)
        assert world.fits((x, y, z))
        assert max(abs(x), abs(z)) < 40
        assert 0 <= y < 30


def test_a_frozen_body_looks_about_but_goes_nowhere_until_it_thaws():
    world = world_of()
    world.bodies["frozen_ticks"][0] = 20
    body = hold(world, 20, forward=127, yaw=16384, buttons=JUMP)
    assert (body["x"], body["z"], body["yaw"]) == pytest.approx((0, 0, math.pi / 2))
    assert hold(world, 10, forward=127, yaw=16384)["x"] < -0.4


def test_a_gate_blocks_until_it_is_switched_off():
    world = world_of({"box": [0, 0, -3, 9, 4, 1], "name": "gate"})
    assert hold(world, 60, forward=127)["z"] > -2.2
    world.switch("gate", False)
    assert hold(world, 60, forward=127)["z"] < -6


def test_a_body_out_of_play_ignores_commands():
    world = world_of()
    world.remove(0)
    world.walk({0: WalkCommand(127)})
    assert world.position(0)[2] == 0


def test_a_body_that_falls_between_a_steep_slope_and_a_wall_can_walk_along_and_jump():
    pieces = {"ramp": [0, 0, -1, 30, 6, 2]}, {"box": [0, 0, 0.8, 30, 6, 1]}
    world = world_of(*pieces, at=(0, 5, -0.2))
    rest = hold(world, 90)["y"]
    assert rest > 0.5
    assert hold(world, 60, right=127)["x"] > 3
    assert max(hold(world, 1, buttons=JUMP)["y"] for _ in range(30)) > rest + 1
