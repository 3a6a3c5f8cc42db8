from collections import Counter

import pytest

from playhall.games.arena.run import SHOVE
from playhall.games.arena.swarm import LEG
from playhall.games.arena.waves import begin_wave
from playhall.kit.dice import Dice
from playhall.world.command import FIRE
from tests.games.arena.drill import START, Drill, defaults, told
from tests.world.twin import run_typescript


@pytest.fixture
def drill():
    return Drill.range()


def guns(drill):
    return [(gun["name"], gun["ammo"]) for gun in drill.me["guns"]]


def test_a_player_starts_with_a_pistol_alone(drill):
    assert guns(drill) == [("pistol", 120)]


def test_a_gun_fires_all_its_ammo_without_a_pause_to_reload(drill):
    drill.give("assault_rifle")
    assert len(told(drill.step(300 * 6, FIRE), "shot")) == 300
    assert not told(drill.step(60, FIRE), "shot")


@pytest.mark.parametrize(("wave", "shots"), [(1, 2), (5, 3), (10, 4), (15, 5)])
def test_the_pistol_is_outgrown(drill, wave, shots):
    grunt = drill.enemy("grunt", toughness=1 + defaults().waves.health_per_wave * (wave - 1))
    drill.kill(grunt)
    assert len(told(drill.events, "shot")) == shots


def test_walking_over_a_carried_weapon_takes_its_ammo(drill):
    drill.step(11 * 30, FIRE)
    drill.drop("pistol", 20, (START[0], 0, START[2] - 4))
    drill.until("ammo", forward=127)
    assert guns(drill) == [("pistol", 110)]
    assert drill.match.view(0)["drops"] == []


def test_a_full_weapon_leaves_the_drop_for_later(drill):
    drill.drop("pistol", 20)
    drill.step(5)
    assert len(drill.match.view(0)["drops"]) == 1
    drill.step(2700)
    assert drill.match.view(0)["drops"] == []


def test_a_new_weapon_fills_a_free_hand_and_a_third_needs_the_key(drill):
    drill.drop("assault_rifle", 50)
    drill.drop("heavy_pistol", 9)
    drill.step(5)
    assert guns(drill) == [("pistol", 120), ("assault_rifle", 50)]
    assert drill.me["offer"]["name"] == "heavy_pistol"
    drill.use()
    assert guns(drill) == [("heavy_pistol", 9), ("assault_rifle", 50)]
    drill.slots[0] = 1
    drill.step()
    drill.use()
    assert guns(drill) == [("heavy_pistol", 9), ("pistol", 120)]


@pytest.mark.parametrize("button", [SHOVE, FIRE])
def test_a_player_without_ammo_can_shove_an_enemy_to_death(drill, button):
    drill.run.fighters[0].hands.gun.ammo = 0
    grunt, behind = drill.enemy("grunt", 1.5), drill.enemy("grunt", -1.5)
    drill.step(30, button)
    assert (drill.health_of(grunt), drill.health_of(behind)) == (50 - 18, 50)
    assert drill.distance(grunt) > 3
    assert drill.until("kill", buttons=button, forward=60)["bonuses"][0] == "point_blank"


def test_a_grenade_arcs_and_explodes_where_it_lands(drill):
    drill.give("grenade_launcher")
    drill.step(1, FIRE)
    x, y, z = drill.until("blast")["at"]
    fall_s = (2 * 1.62 / 12) ** 0.5
    assert (x, y, z) == pytest.approx((START[0], 0, START[2] - 30 * fall_s), abs=0.3)


def test_the_short_rifle_holds_two_and_kills_anything_with_one(drill):
    drill.give("short_rifle")
    drill.drop("short_rifle", 2)
    assert told(drill.shoot(drill.enemy("turret_spider", toughness=500)), "kill")
    drill.step()
    assert guns(drill) == [("short_rifle", 2)]


@pytest.mark.parametrize("at_leg", [True, False])
def test_one_short_rifle_shot_drops_the_boss_and_the_other_kills_it(drill, at_leg):
    drill.give("short_rifle")
    boss = drill.enemy("giant_spider", 9, toughness=50)
    first = (
        drill.shoot(min(drill.run.horde.in_role(LEG), key=drill.distance))
        if at_leg
        else drill.shoot(boss, 0.8)
    )
    assert told(first, "boss_fell")
    assert not told(first, "kill")
    assert told(drill.shoot(boss), "kill")[0]["points"] == 2500


def test_any_weapon_can_be_made_to_slay():
    drill = Drill.range({"weapons": {"pistol": {"slays": True}}})
    assert told(drill.shoot(drill.enemy("turret_spider", toughness=500)), "kill")


def test_a_station_refills_all_but_the_short_rifle_and_then_cools(drill):
    drill.give("pistol", "short_rifle")
    for gun in drill.run.fighters[0].hands.guns:
        gun.ammo = 1
    drill.stand(drill.zone("station", "hall").base)
    drill.use()
    assert guns(drill) == [("pistol", 120), ("short_rifle", 1)]
    drill.step(1, FIRE)
    assert told(drill.use(), "denied")
    assert drill.me["offer"]["wait_s"] == 25
    drill.step(25 * 60)
    assert told(drill.use(), "refill")


def test_fillers_rarely_drop_and_the_short_rifle_is_the_rarest():
    drill = Drill.quiet({"enemies": {"small_spider": {"speed-m-s": 0, "reach-m": 0, "drop-chance": 1}}})
    drill.give("assault_rifle")
    for _ in range(250):
        drill.kill(drill.enemy("small_spider"))
    dropped = [gun for gun, _ in Counter(drop["gun"] for drop in told(drill.events, "drop")).most_common()]
    assert (dropped[0], dropped[-1]) == ("assault_rifle", "short_rifle")
    chances = [enemy.drop_chance for enemy in defaults().enemies.values()]
    assert max(chances[:4]) < 0.1 < 0.5 < chances[4] < chances[5] == 1


def test_an_open_areas_rack_is_stocked_again_for_each_wave(drill):
    drill.tally.purse = 1250
    drill.stand(drill.zone("gate", "yard").base)
    drill.use()
    drill.stand(drill.zone("rack").base)
    drill.step()
    assert guns(drill)[1] == ("assault_rifle", 300)
    assert drill.match.view(0)["drops"] == []
    begin_wave(drill.run, 2)
    assert [drop["gun"] for drop in drill.match.view(0)["drops"]] == ["assault_rifle"]


def test_the_browser_foresees_exactly_the_shots_that_are_fired(drill):
    drill.give("assault_rifle", "heavy_pistol")
    dice, commands, fired = Dice(1), [], []
    for _ in range(150):
        held, drill.slots[0] = dice.chance(0.6), drill.slots.get(0, 0) ^ dice.chance(0.15)
        for _ in range(dice.between(1, 14)):
            commands.append((held, drill.slots[0]))
            fired.append(bool(told(drill.step(1, FIRE * held), "shot")))
    assert sum(fired) > 30
    assert run_typescript("shooter/trigger.ts", {"guns": drill.me["guns"], "commands": commands}) == fired
