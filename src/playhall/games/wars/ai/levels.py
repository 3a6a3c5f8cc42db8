"""The strengths on offer."""

from collections.abc import Sequence
from typing import Final

from playhall.games.wars.ai.greedy import greedy_action
from playhall.games.wars.positions.from_view import state_from_view
from playhall.games.wars.rules.actions import Action
from playhall.kit.dice import Dice
from playhall.kit.game import Json

LEVELS: Final = ("easy", "normal", "hard")


def choose(view: Json, seat: int, legal: Sequence[Action], level: str, dice: Dice) -> Action:
    return greedy_action(state_from_view(view), dice)
