"""The command that everyone sends, and a bot that chooses it from its seat's view alone."""

import math
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from playhall.kit import Dice, Json

Direction = Annotated[int, Meta(ge=-1, le=1)]
DAWDLE_CHANCE = 0.35
NEAR_ENOUGH_M = 0.2


class Run(Struct, frozen=True, array_like=True):
    """One tick of input."""

    x: Direction = 0
    y: Direction = 0


class Chaser:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def act(self, view: Json) -> tuple[Run, Sequence[Json]]:
        if self._dice.chance(DAWDLE_CHANCE):
            return Run(), ()
        me = view["runners"][str(view["seat"])]
        gaps = [(chest["x"] - me["x"], chest["y"] - me["y"]) for chest in view["chests"]]
        x, y = min(gaps, key=lambda gap: math.hypot(*gap))
        return Run(_toward(x), _toward(y)), ()


def _toward(gap_m: float) -> int:
    return (gap_m > NEAR_ENOUGH_M) - (gap_m < -NEAR_ENOUGH_M)
