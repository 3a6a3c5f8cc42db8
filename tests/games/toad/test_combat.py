import math

import pytest
from pytest import approx

from playhall.games.toad.course import Boss
from playhall.games.toad.enemy import Act, Kind
from playhall.games.toad.heron import weak_point
from playhall.games.toad.motion.modes import Button, Mode
from playhall.games.toad.motion.state import Command
from playhall.games.toad.space import across
from tests.games.toad.scene import Scene


def sturdy(scene, offset=(0, 0, -45)):
    enemy = scene.enemy(Kind.MIDGE, offset)
    enemy.health = 10_000
    return scene.lock(enemy)


def test_lashes_deal_10_every_fifth_of_a_second_while_the_frog_hangs_still():
    scene = Scene.aloft()
    enemy, start, hits = sturdy(scene), scene.frog.at, []
    for tick in range(60):
        health = enemy.health
        scene.run(1, Button.LASH, forward=127)
        hits += [(tick, health - enemy.health)] if enemy.health != health else []
    assert hits == [(0, 10), (12, 10), (24, 10), (36, 10), (48, 10)]
    assert scene.frog.at == start


def test_tapping_lashes_no_faster_than_holding():
    scene = Scene.aloft()
    enemy = sturdy(scene)
    for tick in range(60):
        scene.run(1, Button.LASH * (tick % 2))
    assert enemy.health == 10_000 - 50


def test_breath_lasts_6_s_and_comes_back_with_rest():
    scene = Scene.aloft()
    sturdy(scene, (0, -10, -20))
    scene.tap(Button.LASH)
    assert scene.leave(Mode.LASH, Button.LASH) == approx(6)
    scene.run(20, Button.LASH)
    assert scene.frog.mode == Mode.HOVER
    assert scene.until(lambda: scene.frog.frog["breath_spent"] == 0) == approx(4.6 - 21 / 60, abs=0.02)


def test_a_kill_refills_breath():
    scene = Scene.aloft()
    sturdy(scene).health = 200
    scene.until(lambda: scene.frog.kills, Button.LASH)
    assert scene.frog.frog["breath_spent"] == 0


def test_a_setting_removes_the_limit_on_breath():
    scene = Scene.aloft(motion={"breath_limited": False})
    enemy = sturdy(scene)
    scene.run(720, Button.LASH)
    assert (scene.frog.mode, enemy.health) == (Mode.LASH, 10_000 - 600)


def test_the_tongue_reels_a_frog_45_m_in_under_a_second():
    scene = Scene.aloft()
    enemy = sturdy(scene, (0, 27, -36))
    scene.tap(Button.TONGUE)
    assert scene.leave(Mode.REEL) < 1
    assert math.dist(scene.frog.at, enemy.at) < 3
    assert enemy.health == 10_000 - 20


def test_slams_bounce_a_frog_up_and_chain_for_rising_points_until_it_lands():
    scene = Scene.aloft()
    for _ in range(3):
        scene.lock(scene.enemy(Kind.MIDGE, (5, -15, 0)))
        scene.tap(Button.DIVE)
        scene.reach(Mode.BOUNCE)
        low_m = scene.frog.at[1]
        scene.leave(Mode.BOUNCE)
        assert scene.frog.at[1] - low_m == approx(12, abs=0.5)
    assert [(kill["chain"], kill["points"]) for kill in scene.told("kill")] == [(1, 100), (2, 200), (3, 300)]
    scene.leave(Mode.FALL)
    assert (scene.frog.chain, scene.frog.best_chain, scene.frog.score) == (0, 3, 600)


@pytest.mark.parametrize("distance_m", [8, 0])
def test_a_dash_that_arrives_hits_and_bounces_off(distance_m):
    scene = Scene.aloft()
    enemy = sturdy(scene, (distance_m, 0, 0))
    scene.tap(Button.DASH)
    scene.leave(Mode.LUNGE)
    assert (scene.frog.mode, enemy.health) == (Mode.BOUNCE, 10_000 - 30)


def test_a_dragonfly_is_steered_into_others_and_kicked_off_for_height():
    scene = Scene.aloft()
    dragonfly = scene.grapple(scene.enemy(Kind.DRAGONFLY, (0, 0, -20)))
    scene.run(90, right=127)
    assert scene.frog.mode == Mode.RIDE
    assert scene.frog.velocity == approx((22, 5, 0), abs=0.5)
    assert math.dist(dragonfly.at, scene.frog.at) < 1
    midge = scene.enemy(Kind.MIDGE, (11, 2, 0))
    scene.run(40, right=127)
    assert midge.id not in scene.enemies
    low_m = scene.frog.at[1]
    scene.tap(Button.DASH)
    scene.leave(Mode.BOUNCE)
    assert scene.frog.at[1] - low_m == approx(27, abs=1)
    assert [kill["how"] for kill in scene.told("kill")] == ["ram", "kick off"]


def test_of_two_frogs_that_reach_one_dragonfly_only_the_first_rides_it():
    scene = Scene.aloft(people=2)
    dragonfly = scene.enemy(Kind.DRAGONFLY, (0, 0, -10))
    for tick in range(25):
        scene.step(dict.fromkeys((0, 1), Command(buttons=Button.TONGUE * (tick == 1), target=dragonfly.id)))
    assert [player.mode for player in scene.match.players.values()] == [Mode.RIDE, Mode.BOUNCE]
    scene.match.leave(0)
    scene.step({})
    assert dragonfly.act == Act.ROAM


def pull_at(scene, tick):
    scene.until(lambda: scene.frog.frog["ticks"] == tick - 1)
    scene.tap(Button.TONGUE)


def test_a_beetle_shrugs_off_lashes_until_three_timed_pulls_tear_off_its_shell():
    scene = Scene.aloft()
    beetle = scene.lock(scene.enemy(Kind.BEETLE, (0, -5, -20)))
    scene.run(60, Button.LASH)
    assert (beetle.health, scene.counts()["blocked"]) == (60, 5)
    scene.grapple(beetle)
    for beat, off_ticks in enumerate((-9, 0, 9), start=1):
        assert (scene.frog.mode, beetle.armour) == (Mode.CLING, 4 - beat)
        pull_at(scene, 54 * beat + off_ticks)
    scene.reach(Mode.HOVER)
    scene.until(lambda: beetle.id not in scene.enemies, Button.LASH)
    assert (scene.frog.health, scene.counts()["hit"], scene.counts()["shell"]) == (100, 6, 1)


def test_mashing_pulls_nothing_and_costs_one_pinch_a_beat():
    scene = Scene.aloft()
    beetle = scene.grapple(scene.enemy(Kind.BEETLE, (0, -5, -20)))
    for tick in range(54 * 3):
        scene.run(1, Button.TONGUE * (tick % 2))
    assert (beetle.armour, scene.frog.health) == (3, 85)


def test_a_hurled_wasp_kills_those_it_lands_among():
    scene = Scene.aloft()
    scene.grapple(scene.enemy(Kind.WASP, (0, 0, -10)))
    offsets = (0, 0, -30), (5, 0, -33), (0, 0, 35)
    *ahead, behind = (scene.enemy(Kind.DRAGONFLY, offset) for offset in offsets)
    scene.run(80)
    scene.tap(Button.TONGUE)
    scene.run(60)
    assert list(scene.enemies) == [behind.id]
    assert (scene.frog.chain, scene.frog.health) == (1 + len(ahead), 100)


def test_a_wasp_that_is_held_too_long_stings_and_gets_away():
    scene = Scene.aloft()
    wasp = scene.grapple(scene.enemy(Kind.WASP, (0, 0, -10)))
    scene.run(30)
    assert across(wasp.at, scene.frog.at) == approx(4.5)
    assert scene.leave(Mode.SWING) == approx(2.1, abs=0.02)
    assert (scene.frog.health, wasp.act, wasp.id in scene.enemies) == (80, Act.ROAM, True)


@pytest.mark.parametrize(("dodges", "health"), [(False, 85), (True, 100)])
def test_a_wasp_warns_and_then_hits_a_frog_that_keeps_its_course(dodges, health):
    scene = Scene.aloft()
    wasp = scene.enemy(Kind.WASP, (12, -30, 0), still=False)
    wasp.act_ticks = 1000
    scene.until(lambda: wasp.act == Act.WARN)
    assert scene.until(lambda: wasp.act == Act.CHARGE) == approx(0.9)
    scene.run(60, Button.DASH * dodges)
    assert scene.frog.health == health


def test_a_wasp_can_reach_a_frog_that_lashes_from_the_edge_of_lock_range():
    scene = Scene.aloft()
    wasp = scene.enemy(Kind.WASP, (10, -48, 0), still=False)
    wasp.act_ticks = 1000
    scene.lock(scene.enemy(Kind.BEETLE, (0, -48, 0)))
    scene.run(180, Button.LASH)
    assert scene.frog.health == 85


@pytest.mark.parametrize(("button", "points"), [(Button.LASH, 50), (Button.TONGUE, 50), (Button.DIVE, 100)])
def test_a_kill_by_the_enemys_weakness_scores_double(button, points):
    scene = Scene.aloft()
    scene.lock(scene.enemy(Kind.MIDGE, (0, -20, 0)))
    scene.until(lambda: scene.frog.kills, button)
    assert (scene.frog.score, scene.told("kill")[0]["weakness"]) == (points, points == 100)


def test_no_more_than_two_enemies_attack_one_frog_at_once():
    scene = Scene.aloft()
    for index in range(6):
        scene.enemy(Kind.WASP, (index * 3, -20, 0), still=False).act_ticks = 1000
    scene.run(20)
    assert sum(enemy.act == Act.WARN for enemy in scene.enemies.values()) == 2


def on_heron(weak_points=2):
    scene = Scene.aloft()
    x, y, z = scene.frog.at
    heron = scene.match.fight.sky.heron(
        Boss((x, y - 10, z), weak_points, True, 2), scene.match.fight.settings.combat
    )
    scene.run(1)
    scene.grapple(heron)
    return scene, heron


def test_a_frog_that_holds_on_stays_with_the_heron_through_a_roll_and_a_dive():
    scene, heron = on_heron()
    scene.until(lambda: heron.act == Act.ROLL, Button.TONGUE)
    scene.run(57, Button.TONGUE)
    assert scene.frog.at[1] < heron.at[1]
    scene.until(lambda: heron.act == Act.DIVE, Button.TONGUE)
    high_m = scene.frog.at[1]
    scene.until(lambda: heron.act == Act.ROAM, Button.TONGUE)
    assert high_m - scene.frog.at[1] > 30
    assert (scene.frog.mode, scene.frog.health) == (Mode.CLIMB, 100)


def test_a_frog_that_does_not_is_warned_and_then_thrown():
    scene, heron = on_heron()
    scene.until(lambda: heron.act == Act.BRACE)
    assert scene.leave(Mode.CLIMB) == approx(1.1, abs=0.04)
    assert [(hurt["how"], hurt["damage"]) for hurt in scene.told("hurt")] == [("thrown", 10)]


def test_a_stalled_link_costs_no_grip_but_a_lost_one_does():
    scene, heron = on_heron()
    for _ in range(400):
        scene.step({})
    assert (heron.bucks, scene.frog.mode, scene.frog.health) == (1, Mode.CLIMB, 100)
    scene.match.link(0, False)
    scene.step({})
    assert scene.frog.mode == Mode.BOUNCE


def test_the_heron_is_hurt_only_at_its_open_weak_point():
    scene, heron = on_heron()
    scene.run(30, Button.LASH)
    assert (heron.armour, heron.health, weak_point(heron)) == (2, 5, (-8, 0))
    for stick in ({"right": -127}, {"right": 127, "forward": 127}):
        left = heron.armour
        while heron.armour == left and scene.match.world.tick < 3000:
            near_spine = left == 1 and scene.frog.frog["grip_x"] > -1
            bucking = Button.TONGUE * (heron.act >= Act.BRACE)
            scene.run(1, bucking or Button.LASH, **({"forward": 127} if near_spine else stick))
    assert heron.id not in scene.enemies
    assert (scene.counts()["strike"], scene.frog.score) == (10, 2 * 400 + 2000)


def test_a_target_is_judged_where_the_player_saw_it_but_never_further_back_than_45_ticks():
    for ticks_ago, locks in ((0, False), (20, True), (60, False)):
        scene = Scene.aloft()
        enemy = scene.enemy(Kind.MIDGE, (0, -20, 0))
        scene.run(5)
        seen = scene.match.world.tick
        enemy.at = enemy.home = (0, 0, 0)
        scene.run(ticks_ago or 1)
        scene.target = enemy.id
        scene.run(1, seen=seen if ticks_ago else 2**40)
        assert (scene.frog.mode == Mode.HOVER) == locks
