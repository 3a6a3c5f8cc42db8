import pytest
from starter.game import GAME
from starter.rules import GEM, State, dig

from playhall.kit import Refused
from playhall.kit.testing import check_game


def bury_elsewhere(state, viewer, dice):
    untouched = [tile for tile, hole in enumerate(state.holes) if hole is None]
    dice.shuffle(untouched)
    found = [tile for tile in state.gems if state.holes[tile] == GEM]
    state.gems = sorted(found + untouched[: len(state.gems) - len(found)])


def test_the_game_keeps_the_contract():
    check_game(GAME, disguise=bury_elsewhere)


def test_a_gem_keeps_the_turn_and_a_miss_passes_it_with_a_hint():
    state = State(side=4, gems=[0, 1, 15], holes=[None] * 16, scores=[0, 0])
    dig(state, 0, 0)
    dig(state, 0, 4)
    assert (state.scores, state.holes[4], GAME.to_move(state)) == ([1, 0], 2, [1])
    with pytest.raises(Refused):
        dig(state, 1, 4)
