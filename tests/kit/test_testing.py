"""The public suite passes a sound game and notices each kind of fault."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playhall.kit import Dice, testing
from playhall.kit.patches import diff, patched
from playhall.kit.testing import check_game
from tests.harness.games import DASH, RACE, Dash, DashMatch, Race


def other_secrets(state, viewer, dice):
    state["secrets"] = [number + (seat != viewer) for seat, number in enumerate(state["secrets"])]


class Leaky(Race):
    def view(self, state, viewer):
        return super().view(state, viewer) | {"checksum": sum(state["secrets"]) % 7}


class Unseeded(Race):
    def setup(self, settings, seats, dice):
        return super().setup(settings, seats, Dice(random.SystemRandom().getrandbits(64)))


class Forgetful(Race):
    def load(self, data):
        return super().load(data) | {"scores": [0, 0]}


class Endless(Race):
    def result(self, state):
        return None


class Aliased(Race):
    def view(self, state, viewer):
        return super().view(state, viewer) | {"scores": state["scores"]}


class Pushover(Race):
    def apply(self, state, seat, action, dice):
        return super().apply(state, self.to_move(state)[0], action, dice)


def test_sound_games_pass():
    check_game(RACE, disguise=other_secrets)
    check_game(DASH, {"goal": 50})


@pytest.mark.parametrize(
    ("game", "disguise", "fault"),
    [
        (Leaky(), other_secrets, "leaks"),
        (Unseeded(), other_secrets, "went differently"),
        (Forgetful(), other_secrets, "save and load"),
        (Endless(), other_secrets, "did not end"),
        (Aliased(), other_secrets, "altered a view"),
        (Pushover(), other_secrets, "not legal"),
        (RACE, None, "needs a disguise"),
        (RACE, lambda *_: None, "never changed"),
    ],
)
def test_each_fault_is_noticed(game, disguise, fault, monkeypatch):
    monkeypatch.setattr(testing, "MAX_ACTIONS", 500)
    with pytest.raises(AssertionError, match=fault):
        check_game(game, {"goal": 20}, disguise=disguise)


def test_a_tick_game_that_watching_changes_is_noticed():
    class Shy(DashMatch):
        def stream(self, viewer):
            self.places[0] += 1
            return super().stream(viewer)

    class ShyDash(Dash):
        def exhibition(self, settings, players, dice):
            match = Shy(settings)
            match.add_bot("normal")
            return match

    with pytest.raises(AssertionError, match="when watched"):
        check_game(ShyDash(), {"goal": 50})
    with pytest.raises(AssertionError, match="leaks"):
        check_game(DASH, {"goal": 50}, disguise=lambda match, *_: match.places.update({0: 1}))


KEYS = st.sampled_from("abc")
VALUES = st.recursive(
    st.none() | st.integers(2, 4) | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner),
    max_leaves=10,
)


@given(st.dictionaries(KEYS, VALUES), st.dictionaries(KEYS, VALUES))
def test_a_patch_turns_one_document_into_the_other_and_leaves_the_first_alone(before, after):
    kept = repr(before)
    assert patched(before, diff(before, after)) == after
    assert (repr(before), diff(after, after)) == (kept, [])


def test_dice_are_pinned_because_stored_matches_go_on_from_their_position():
    dice = Dice("seed")
    rolls = [dice.below(1000) for _ in range(4)]
    assert rolls == [210, 155, 83, 670]
    assert Dice("seed", position=2).below(1000) == rolls[2]
    assert dice.fork("a").random() == Dice("seed").fork("a").random() != dice.fork("b").random()
