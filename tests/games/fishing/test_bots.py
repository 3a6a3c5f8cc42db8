import math
from itertools import combinations, starmap

import numpy as np
import pytest

from benchmarks.fishing import balance
from playhall.games.fishing.game import GAME
from playhall.games.fishing.rules.lake import the_lake
from playhall.kit import BadInput, Dice, load_settings
from playhall.kit.simulation import simulate
from playhall.world.level_check import level_problems
from tests.games.fishing.outing import ANN, Outing

NATURE = {"bite": {"max-wait-seconds": 9}, "bubbles": {"count": 4}, "items": {"drop-chance": 0.1667}}


def test_the_lakes_spawns_and_piers_can_all_be_reached():
    assert level_problems(the_lake().level, zone_tags=["pier", "deck"]) == []


def test_over_twenty_contests_skill_tells_and_a_ten_combo_is_hard_but_within_reach():
    figures = balance(range(20))
    assert 20 / 5 <= figures["skilled_ten_combos"] <= 20 * 2 / 3
    assert figures["skilled_beats_weak"] >= 15
    assert len(figures["items_used"]) == 7
    assert min(figures["items_used"].values()) > 0


def test_bots_that_want_the_same_water_do_not_stand_inside_each_other():
    match, gaps_m = GAME.exhibition(load_settings(GAME), 6, Dice(0)), []
    for second in range(120):
        for _ in range(60):
            match.step({})
        if second > 15:
            gaps_m.append(min(starmap(math.dist, combinations(match.view(0)["bodies"].values(), 2))))
    assert np.mean(np.array(gaps_m) < 0.8) < 0.1


def test_a_contest_among_bots_ends_and_depends_only_on_its_seed():
    settings = load_settings(GAME, choices={"game": {"default-duration": 0.3, "countdown-seconds": 0}})
    first, again, other = (simulate(GAME, settings, seed, players=3) for seed in (1, 1, 2))
    assert first.finished
    assert first.winners
    assert first == again
    assert first.state_hash != other.state_hash


@pytest.mark.parametrize("players", [0, 33])
def test_a_contest_takes_1_to_32_bots(players):
    with pytest.raises(BadInput, match="1 to 32"):
        GAME.exhibition(load_settings(GAME), players, Dice(1))


def test_an_outside_bot_joins_and_catches_fish_from_its_view_alone():
    outing, bot = Outing(1, start=False, game={"min-players": 1}), GAME.bot("hard", Dice(1))
    for _ in range(30 * 60):
        command, orders = bot.act(outing.match.view(ANN))
        for order in orders:
            outing.order(ANN, order)
        outing.step(commands={ANN: command})
    assert len(outing.told("catch")) >= 3


def practise(weights, steps, exploring, rate, seed):
    """Linear Q-learning with one head for each control, four choices a second. Returns the points scored."""
    outing = Outing(1, seed, start=False, game={"min-players": 1, "default-duration": 120}, **NATURE)
    chance, view = np.random.default_rng(seed), outing.match.view(ANN)
    seen = np.array(GAME.observe(view))
    for _ in range(steps):
        assert seen.shape == (GAME.observation_size,)
        assert np.abs(seen).max() <= 1
        controls = [
            int(chance.integers(len(head)) if chance.random() < exploring else np.argmax(head @ seen))
            for head in weights
        ]
        command, orders = GAME.control(view, controls)
        for order in orders:
            outing.order(ANN, order)
        outing.step(15, {ANN: command})
        before, view = view, outing.match.view(ANN)
        was, seen = seen, np.array(GAME.observe(view))
        value = sum(head[choice] @ was for head, choice in zip(weights, controls, strict=True))
        error = GAME.reward(before, view) + 0.7 * sum((head @ seen).max() for head in weights) - value
        for head, choice in zip(weights, controls, strict=True):
            head[choice] += rate * error * was
    return outing.points()


def test_a_linear_policy_learns_to_beat_random_play():
    weights = [np.zeros((size, GAME.observation_size)) for size in GAME.control_sizes]
    at_random = practise(weights, 480, exploring=1, rate=0, seed=2)
    practise(weights, 4000, exploring=0.15, rate=0.03, seed=1)
    assert practise(weights, 480, exploring=0, rate=0, seed=2) >= at_random + 15
