import itertools
import math

import pytest

from playhall.games.arena import swarm
from playhall.games.arena.settings import BREEDS
from playhall.world.command import FIRE, JUMP
from tests.games.arena.drill import START, Drill, defaults, told

TOUGH = {"health": {"full": 100_000}}


@pytest.mark.parametrize("breed", BREEDS)
def test_each_enemy_warns_before_it_hurts(breed):
    drill = Drill.quiet(TOUGH)
    drill.enemy(breed, 9)
    drill.until("warning")
    warned_at = drill.run.clock
    assert not told(drill.events, "hurt")
    drill.until("attack")
    assert drill.run.clock - warned_at == int(defaults().enemies[breed].warning_s * 60) >= 20
    drill.step(1200)
    assert told(drill.events, "hurt")


@pytest.mark.parametrize(
    ("changes", "sign"),
    [
        ({"role": "brawler", "hold-m": 1.5, "reach-m": 2.4}, "hurt"),
        ({"role": "diver", "blast-m": 3}, "blast"),
        ({"role": "boss", "weight": 0}, "stomp"),
    ],
)
def test_what_an_enemy_does_is_a_matter_of_data(changes, sign):
    drill = Drill.quiet(TOUGH, {"enemies": {"grunt": changes}})
    drill.enemy("grunt", 5)
    drill.until(sign)
    assert not drill.run.missiles.rows.any(), "it fired no bolt"
    assert len(drill.run.horde.in_role(swarm.LEG)) == (6 if changes["role"] == "boss" else 0)


def test_a_grunt_misses_often():
    drill = Drill.quiet(TOUGH, {"enemies": {"grunt": {"speed-m-s": 0, "rest-s": 0}}})
    drill.enemy("grunt", 14)
    events = drill.step(60 * 50)
    assert 0.1 < len(told(events, "hurt")) / len(told(events, "attack")) < 0.6


def test_a_small_spider_outruns_a_sprint_and_bites_lightly():
    drill = Drill.quiet()
    spider = drill.enemy("small_spider", 35)
    drill.step(60)
    assert math.hypot(*drill.run.world.velocities[spider]) > 8.5
    drill.until("hurt")
    assert drill.me["health"] == 0.95


def test_a_melee_blow_can_be_stepped_away_from():
    drill = Drill.quiet({"enemies": {"melee_grunt": {"speed-m-s": 0}}})
    drill.enemy("melee_grunt", -2)
    drill.until("warning")
    drill.until("attack", forward=127)
    assert drill.me["health"] == 1


def test_a_screecher_flies_and_explodes_on_the_player():
    drill = Drill.quiet()
    screecher = drill.enemy("screecher", 30)
    drill.until("warning")
    assert drill.run.world.position(screecher)[1] > 1.5
    assert math.dist(drill.until("blast")["at"], START) < 1.6
    assert drill.me["health"] < 0.8
    assert (drill.run.horde.count, drill.me["score"]) == (0, 0)


def test_a_dodged_screecher_explodes_on_a_surface():
    drill = Drill.quiet()
    drill.enemy("screecher", 12, up_m=1.8)
    drill.until("attack")
    drill.stand((-8, 0, -18))
    drill.until("blast")
    assert (drill.run.horde.count, drill.me["health"]) == (0, 1)


def test_the_bosss_core_is_safe_until_every_leg_is_shot_off():
    drill = Drill.range({"enemies": {"giant_spider": {"drop-chance": 1}}})
    drill.give("heavy_pistol")
    boss = drill.enemy("giant_spider", 9)
    drill.step(300)
    assert told(drill.shoot(boss, 0.8), "shot")[0]["met"] == "armour"
    for left in range(6, 0, -1):
        legs = drill.run.horde.in_role(swarm.LEG)
        assert (len(legs), drill.health_of(boss)) == (left, 450)
        assert not told(drill.events, "boss_fell")
        drill.kill(min(legs, key=drill.distance))
    assert told(drill.events, "boss_fell")
    events = drill.kill(boss)
    assert told(events, "kill")[0]["points"] == drill.me["score"] == 2500
    assert told(events, "drop")
    assert not drill.run.horde.foes["alive"].any()


def test_a_blast_under_a_standing_boss_hurts_only_its_legs():
    drill = Drill.range()
    drill.give("grenade_launcher")
    boss = drill.enemy("giant_spider", 9)
    drill.aim(boss, 0.2)
    assert told(drill.step(1, FIRE) + drill.step(60), "leg")
    assert drill.health_of(boss) == 450


@pytest.mark.parametrize(("buttons", "hurts"), [(0, 1), (JUMP, 0)])
def test_the_bosss_stomp_can_be_jumped(buttons, hurts):
    drill = Drill.quiet({"enemies": {"giant_spider": {"speed-m-s": 0}}})
    drill.enemy("giant_spider", 5)
    drill.until("warning")
    drill.step(60)
    drill.until("stomp", buttons=buttons)
    assert len(told(drill.events, "hurt")) == hurts


@pytest.mark.parametrize("breed", ["melee_grunt", "small_spider", "screecher"])
@pytest.mark.parametrize("perch", [(19, 3.6, -18), (41, 4.5, 13.5), (11, 2.6, -38), (0, 1.6, 44)])
def test_enemies_reach_a_player_on_another_floor_and_through_gates(breed, perch):
    drill = Drill.quiet(TOUGH)
    for area in drill.run.settings.gates:
        drill.run.world.switch(area, False)
    drill.stand(perch)
    drill.run.horde.add(breed, (-21.5, 0, 21.5))
    drill.until("attack", most_s=45)
    assert not told(drill.events, "lost")


def test_the_boss_follows_through_a_gate():
    drill = Drill.quiet(TOUGH)
    drill.run.world.switch("yard", False)
    drill.stand((0, 0, -48))
    boss = drill.run.horde.add("giant_spider", (0, 0, 12))
    drill.step(60 * 50)
    assert drill.run.world.position(boss)[2] < -28


def test_a_crowd_spreads_out_and_only_a_few_attack_at_once():
    drill = Drill.quiet(TOUGH)
    grunts = [drill.enemy("grunt", 25) for _ in range(16)]
    attackers = []
    for _ in range(600):
        drill.step()
        attackers.append(int((drill.run.horde.foes["state"][grunts] != swarm.ROAMING).sum()))
    assert max(attackers) == 3
    spots = [drill.run.world.position(grunt) for grunt in grunts]
    assert sum(math.dist(a, b) < 0.8 for a, b in itertools.combinations(spots, 2)) <= 2


def test_an_enemy_with_no_way_out_is_sent_in_again():
    drill = Drill.quiet()
    drill.run.horde.add("melee_grunt", (0, 0, -45))
    drill.until("lost", most_s=60)
    assert (drill.run.horde.count, drill.run.wave.waiting) == (0, ["melee_grunt"])
