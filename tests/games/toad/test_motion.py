"""The controller's distances and timings, measured from play."""

import math
from itertools import pairwise

import pytest
from pytest import approx

from playhall.games.toad.enemy import Kind
from playhall.games.toad.motion.modes import Button, Mode
from playhall.games.toad.space import across
from playhall.world.command import yaw_units
from tests.games.toad.scene import Scene, put

TICK_S = 1 / 60


def test_a_leap_covers_2_m_in_0_35_s():
    scene = Scene()
    scene.reach(Mode.LEAP, forward=127)
    scene.reach(Mode.STAND, forward=127)
    start = scene.frog.at
    scene.reach(Mode.LEAP, forward=127)
    assert scene.reach(Mode.STAND, forward=127) + TICK_S == approx(0.35)
    assert math.dist(start, scene.frog.at) == approx(2, abs=0.01)


@pytest.mark.parametrize(
    ("yaw_deg", "forward", "right", "way"),
    [(0, 127, 0, (0, -1)), (0, 0, 127, (1, 0)), (90, 127, 0, (-1, 0)), (90, -127, 127, (0.707, -0.707))],
)
def test_leaps_go_where_the_stick_points_from_the_camera(yaw_deg, forward, right, way):
    scene = Scene()
    x, _, z = scene.frog.at
    stick = {"forward": forward, "right": right, "yaw": yaw_units(math.radians(yaw_deg))}
    scene.reach(Mode.LEAP, **stick)
    scene.reach(Mode.STAND, **stick)
    assert (scene.frog.at[0] - x, scene.frog.at[2] - z) == approx((2 * way[0], 2 * way[1]), abs=0.02)


def test_a_leap_can_be_bent_only_a_little():
    scene = Scene()
    x = scene.frog.at[0]
    scene.reach(Mode.LEAP, forward=127)
    scene.reach(Mode.STAND, right=127)
    assert 0.15 < scene.frog.at[0] - x < 0.6


def test_water_returns_a_frog_to_the_last_pad_that_it_stood_on():
    scene = Scene()
    scene.reach(Mode.TUMBLE, forward=127)
    assert scene.frog.at[2] < 88.5
    assert scene.reach(Mode.STAND) == approx(0.8, abs=TICK_S)
    assert scene.frog.at == approx((-90, 0.65, 98), abs=0.01)


def test_a_rock_that_is_not_tagged_as_ground_cannot_be_stood_on():
    scene = Scene()
    home = scene.frog.at
    put(scene.frog, (-101, 10, 109))
    scene.leave(Mode.FALL)
    assert (scene.frog.mode, round(scene.frog.at[1])) == (Mode.TUMBLE, 4)
    scene.reach(Mode.STAND)
    assert scene.frog.at == approx(home, abs=0.01)


def test_a_drop_from_a_high_leaf_is_no_skydive():
    scene = Scene("practice")
    put(scene.frog, (12, 12, -1))
    scene.reach(Mode.STAND)
    assert scene.frog.at[1] == approx(7.4, abs=0.01)
    scene.reach(Mode.DROP, right=-127)
    scene.leave(Mode.DROP, Button.DIVE | Button.DASH | Button.LASH)
    assert scene.frog.mode == Mode.STAND


def test_a_long_drop_returns_a_frog_to_the_last_ground():
    scene = Scene.aloft()
    put(scene.frog, scene.frog.at, Mode.DROP)
    assert scene.reach(Mode.TUMBLE) == approx(1.2, abs=2 * TICK_S)
    scene.reach(Mode.STAND)
    assert scene.frog.at[1] < 1


def test_a_lotus_throws_a_frog_400_m_up_for_nearly_half_a_minute_of_fall():
    scene = Scene()
    scene.enemies.clear()
    scene.tap(Button.TONGUE)
    assert scene.frog.mode == Mode.STAND
    scene.until(lambda: scene.frog.at[2] < 102.5, forward=127)
    scene.tap(Button.TONGUE)
    assert scene.leave(Mode.LAUNCH, Button.DIVE, forward=127) + TICK_S == approx(3.2)
    assert (scene.frog.mode, scene.frog.at) == (Mode.FALL, approx((-90, 400.4, 65)))
    scene.run(1)
    scene.enemies.clear()
    assert 28 < scene.leave(Mode.FALL) < 30


def test_a_frog_falls_at_14_m_s_and_leans_at_10_in_any_direction():
    scene = Scene.aloft()
    scene.run(120, forward=127, right=127)
    start = scene.frog.at
    scene.run(60, forward=127, right=127)
    assert start[1] - scene.frog.at[1] == approx(14, abs=0.01)
    assert across(start, scene.frog.at) == approx(10, abs=0.01)


def test_a_dive_reaches_32_m_s_and_eases_back_when_cancelled():
    scene = Scene.aloft()
    scene.run(120, Button.DIVE)
    assert (scene.frog.mode, scene.frog.velocity[1]) == (Mode.DIVE, -32)
    speeds = [32]
    for _ in range(180):
        scene.run(1)
        speeds.append(-scene.frog.velocity[1])
    assert all(0 <= before - after < 1 for before, after in pairwise(speeds))
    assert (scene.frog.mode, speeds[-1]) == (Mode.FALL, 14)


@pytest.mark.parametrize(("stick", "way"), [({"right": -40}, (-10, 0, 0)), ({}, (0, 0, -10))])
def test_a_dash_covers_10_level_metres_in_a_quarter_second(stick, way):
    scene = Scene.aloft()
    start = scene.frog.at
    scene.tap(Button.DASH, **stick)
    scene.run(14, forward=-127)
    assert [now - was for now, was in zip(scene.frog.at, start, strict=True)] == approx(way, abs=0.01)
    assert scene.frog.mode == Mode.DASH
    scene.run(1)
    assert scene.frog.mode == Mode.FALL


def starts_while_mashing(scene, button, mode, ticks):
    starts = []
    for tick in range(ticks):
        scene.run(1, button if tick % 2 == 0 else 0)
        if scene.frog.mode == mode and scene.frog.frog["ticks"] == 1:
            starts.append(tick / 60)
    return starts


def test_a_dash_has_a_cooldown_of_1_2_s():
    assert starts_while_mashing(Scene.aloft(), Button.DASH, Mode.DASH, 180) == approx([0, 1.2, 2.4])


def test_a_press_just_before_a_cooldown_ends_is_kept_and_an_earlier_one_is_not():
    for wait_ticks, expected in ((65, Mode.DASH), (50, Mode.FALL)):
        scene = Scene.aloft()
        scene.tap(Button.DASH)
        scene.run(wait_ticks)
        scene.tap(Button.DASH)
        scene.run(75 - wait_ticks)
        assert scene.frog.mode == expected


@pytest.mark.parametrize(
    ("distance_m", "croaks", "locks"), [(49.9, 0, True), (50.1, 0, False), (79.9, 1, True), (80.1, 1, False)]
)
def test_a_lock_reaches_50_m_and_30_more_after_a_croak(distance_m, croaks, locks):
    scene = Scene.aloft()
    scene.run(croaks, Button.CROAK)
    enemy = scene.lock(scene.enemy(Kind.MIDGE, (distance_m, 0, 0)))
    assert (scene.frog.target, scene.frog.mode) == ((enemy.id, Mode.HOVER) if locks else (0, Mode.FALL))


def test_a_croak_holds_a_far_lock_for_6_s():
    scene = Scene.aloft()
    scene.tap(Button.CROAK)
    scene.lock(scene.enemy(Kind.MIDGE, (70, -15, 0)))
    assert scene.leave(Mode.HOVER) + TICK_S == approx(6)


def test_a_lock_slows_the_fall_to_5_m_s_until_the_target_is_out_of_range():
    scene = Scene.aloft()
    enemy = scene.lock(scene.enemy(Kind.MIDGE, (10, 0, 0)))
    scene.run(90)
    assert scene.frog.velocity[1] == -5
    scene.reach(Mode.FALL)
    assert math.dist(enemy.at, scene.frog.at) == approx(54, abs=0.3)


def test_a_dash_at_an_enemy_is_35_m_s_for_0_3_s_once_a_second():
    scene = Scene.aloft()
    enemy = scene.lock(scene.enemy(Kind.MIDGE, (30, 20, -30)))
    before_m = math.dist(scene.frog.at, enemy.at)
    scene.tap(Button.DASH)
    scene.run(17)
    assert (scene.frog.mode, math.hypot(*scene.frog.velocity)) == (Mode.LUNGE, approx(35))
    assert before_m - math.dist(scene.frog.at, enemy.at) == approx(10.5, abs=0.02)
    assert starts_while_mashing(scene, Button.DASH, Mode.LUNGE, 110) == approx([0.7, 1.7])


def test_an_updraft_lifts_a_frog_to_near_its_top_and_a_dive_goes_through_it():
    scene = Scene("practice")
    scene.enemies.clear()
    put(scene.frog, (48, 300, -10))
    scene.run(600)
    assert 385 < scene.frog.at[1] < 400
    scene.run(120, Button.DIVE)
    assert scene.frog.velocity[1] == -32


def test_landing_ends_the_aerial_state_and_the_lock():
    scene = Scene.aloft()
    put(scene.frog, (-90, 5, 95))
    scene.lock(scene.enemy(Kind.MIDGE, (10, 0, 0)))
    scene.leave(Mode.HOVER)
    scene.run(10, Button.LASH | Button.DIVE)
    assert (scene.frog.mode, scene.frog.target) == (Mode.STAND, 0)
