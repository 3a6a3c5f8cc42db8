"""A few whole runs. `python -m benchmarks arena-runs` plays twenty seeds to their ends."""

import pytest

from benchmarks.arena_runs import idle_run, skilled_run
from playhall.games.arena.game import GAME
from playhall.games.arena.wounds import hurt_player
from playhall.kit.dice import Dice
from tests.games.arena.drill import START, Drill, told


@pytest.mark.parametrize("seed", range(20))
def test_an_idle_player_falls_by_wave_2(seed):
    assert idle_run(seed).wave <= 2


def test_a_skilled_bot_beats_the_first_boss_opens_gates_and_falls_by_wave_20():
    runs = [skilled_run(seed) for seed in range(2)]
    assert any(run.bosses for run in runs)
    assert all(run.wave <= 20 and run.longest_wave_s < 180 and run.gate_waves[0] <= 3 for run in runs)


def test_an_outside_bot_clears_a_wave_from_its_view_alone():
    drill, bot = Drill(), GAME.bot("normal", Dice(1))
    while drill.run.wave.number < 2 and not drill.match.result():
        drill.match.step({0: [bot.act(drill.match.view(0))[0]]})
    assert drill.me["kills"] == 6


def test_a_bot_comes_to_revive():
    drill = Drill.range()
    drill.match.add_bot("easy")
    hurt_player(drill.run, 0, 1000, START, "grunt")
    assert told(drill.step(600), "revived")


@pytest.mark.parametrize(("persons_z", "fetched"), [(3, False), (22, True)])
def test_a_bot_leaves_a_weapon_to_whoever_is_nearer(persons_z, fetched):
    drill = Drill.range()
    drill.stand((6, 0, persons_z))
    drill.stand((6, 0, 12), drill.match.add_bot("hard"))
    drill.drop("assault_rifle", 100, (6, 0, 0))
    assert bool(told(drill.step(240), "pickup")) == fetched


def test_a_bot_goes_after_the_last_enemy_of_a_wave_behind_a_wall():
    drill = Drill.range()
    seat = drill.match.add_bot("normal")
    drill.stand((0, 0, 20), seat)
    drill.run.horde.add("grunt", (0, 0, -20), 1.0)
    view = drill.match.view(seat)
    assert (view["enemies"], view["marked"]) == ([], [[0, 0, -20]])
    assert told(drill.step(480), "kill")
