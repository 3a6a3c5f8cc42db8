import math

import pytest

from playhall.games.arena.foundry import GIANT, WALKER, foundry, routes
from playhall.games.arena.swarm import LEG
from playhall.kit.dice import Dice
from playhall.world.command import SPRINT, WalkCommand, yaw_units
from playhall.world.level_check import level_problems
from playhall.world.world import World
from tests.games.arena.drill import Drill, defaults, told
from tests.world.twin import Recorder

PRICES = defaults().gates


@pytest.fixture
def drill():
    return Drill.range()


def test_the_level_is_sound():
    level = foundry()
    assert level_problems(level, zone_tags=["gate", "trap", "station", "bench", "rack", "pad", "mend"]) == []
    assert level_problems(level, WALKER, "enemy") == []
    assert all(World(level, 1).fits(spawn.at, GIANT) for spawn in level.spawns_tagged("boss"))


@pytest.mark.parametrize("area", PRICES)
def test_a_gate_bars_the_way_until_it_is_paid_for_out_of_the_purse(drill, area):
    x, _, z = drill.zone("gate", area).base
    drill.stand((x, 0, z))
    drill.face((2 * x, 1.6, 2 * z))
    drill.tally.score, drill.tally.purse = 99_999, PRICES[area] - 1
    drill.step(60, forward=127)
    assert drill.match.view(0)["gates"][area] == drill.me["offer"]["price"] == PRICES[area]
    assert told(drill.use(), "denied")
    assert math.hypot(*drill.me["at"]) < 25
    drill.tally.purse += 11
    drill.use()
    drill.step(60, forward=127)
    assert math.hypot(*drill.me["at"]) > 27
    assert (drill.me["purse"], drill.me["score"], drill.me["offer"]) == (10, 99_999, None)
    assert area not in drill.match.view(0)["gates"]


def test_an_upgrade_adds_a_quarter_to_that_weapon_and_doubles_in_price(drill):
    drill.tally.purse = 20_000
    start = drill.me["at"]
    drill.stand(drill.zone("bench").base)
    for _ in range(3):
        drill.use()
    assert (drill.me["purse"], drill.me["offer"]["price"]) == (20_000 - 5000 - 10_000, 20_000)
    drill.stand(start)
    grunt = drill.enemy("grunt")
    drill.shoot(grunt)
    assert drill.health_of(grunt) == 50 - 26 * 1.5


def run_through(drill, trap):
    x, _, z = trap.base
    drill.stand((x - 4, 0, z))
    drill.face((x, 1.6, z))
    return drill.step(40, forward=127)


def test_a_trap_kills_those_in_it_when_a_player_runs_through_and_then_cools(drill):
    trap = drill.zone("trap")
    x, _, z = trap.base
    for at in [(x, 0, z + 2), (x, 0, z - 2), (x, 0, z + 6)]:
        drill.run.horde.add("turret_spider", at, toughness=100)
    assert not told(drill.step(60), "kill")
    kills = told(run_through(drill, trap), "kill")
    assert [(kill["points"], kill["bonuses"]) for kill in kills] == [
        (400 * 2.75, ["trap", "multi_kill"]),
        (400 * 1.25 * 2.75, ["trap", "multi_kill"]),
    ]
    assert (drill.run.horde.count, drill.me["health"]) == (1, 1)
    drill.step(180)
    drill.run.horde.add("grunt", trap.base)
    assert run_through(drill, trap) == []
    view = drill.match.view(0)
    drill.step(view["traps"][0]["ready_at"] - view["clock"])
    assert told(run_through(drill, trap), "kill")


def test_a_trap_takes_one_leg_from_the_boss(drill):
    trap = drill.zone("trap")
    boss = drill.run.horde.add("giant_spider", trap.base)
    run_through(drill, trap)
    drill.step(200)
    assert (len(drill.run.horde.in_role(LEG)), drill.health_of(boss)) == (5, 450)


def test_points_reset_a_trap_early(drill):
    trap = drill.zone("trap")
    run_through(drill, trap)
    drill.step(180)
    drill.tally.purse = 800
    drill.use()
    assert drill.me["purse"] == 50
    assert told(run_through(drill, trap), "trap")


def test_a_pad_throws_a_player_straight_up(drill):
    x, _, z = drill.zone("pad").base
    drill.stand((x, 0, z + 3))
    while not drill.me["airborne"]:
        drill.step(forward=127)
    launched = drill.me["at"]
    drill.step(51)
    assert drill.me["at"] == pytest.approx([launched[0], launched[1] + 17**2 / 40, launched[2]], abs=0.02)


def test_a_pad_throws_enemies_any_way_but_mostly_up(drill):
    throws = []
    for _ in range(30):
        x, _, z = drill.zone("pad").base
        grunt = drill.run.horde.add("grunt", (x, 0.12, z))
        drill.until("thrown")
        throws.append(drill.run.world.velocities[grunt].copy())
        drill.run.horde.remove(grunt)
    assert all(vy > 2 * math.hypot(vx, vz) for vx, vy, vz in throws)
    assert len({(vx > 0, vz > 0) for vx, _, vz in throws}) == 4


def test_the_coolant_pool_mends(drill):
    drill.stand(drill.zone("mend").base)
    drill.run.health.hurt(0, 50, drill.run.clock)
    drill.step(120)
    assert drill.me["health"] == 0.74


def test_the_browser_predicts_pads_bit_for_bit(drill):
    world, dice = drill.run.world, Dice(3)
    recorder = Recorder(world)
    launches = 0
    for _ in range(12):
        x, _, z = drill.zone("pad").base
        world.place(0, routes(frozenset()).nearest((x - 2, 0, z + 2)))
        command = WalkCommand(
            127, 0, yaw_units(-math.pi / 4 + dice.uniform(-0.3, 0.3)), 0, dice.choice([0, SPRINT])
        )
        for _ in range(150):
            recorder.step(command)
        launches += world.states["launches"][0]
    assert launches >= 8
    recorder.assert_twin_agrees("arena/parity.ts")
