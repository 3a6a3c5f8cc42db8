"""Patches of rising bubbles. Each drifts for a while, then rises somewhere else."""

import math

from msgspec import Struct

from playhall.games.fishing.rules.lake import Spot
from playhall.games.fishing.settings import BubbleSettings, ticks
from playhall.kit import Dice


class Patch(Struct, frozen=True):
    start: Spot
    end: Spot
    since: int
    until: int

    def at(self, tick: int) -> Spot:
        share = (tick - self.since) / (self.until - self.since)
        (x, z), (end_x, end_z) = self.start, self.end
        return x + (end_x - x) * share, z + (end_z - z) * share


class Bubbles:
    def __init__(self, settings: BubbleSettings, water: list[Spot], dice: Dice, tick: int) -> None:
        self._settings, self._water, self._dice = settings, water, dice
        # The first patches have different lives, so that they never all move at once.
        shares = [(number + 1) / settings.count for number in range(settings.count)]
        self.patches = [self._rise(tick, settings.lifetime_seconds * (1 + share) / 2) for share in shares]

    def step(self, tick: int) -> None:
        for index, patch in enumerate(self.patches):
            if tick >= patch.until:
                self.patches[index] = self._rise(tick, self._settings.lifetime_seconds)

    def beside(self, spot: Spot, tick: int) -> bool:
        return any(math.dist(spot, patch.at(tick)) <= self._settings.radius_metres for patch in self.patches)

    def _rise(self, tick: int, life_s: float) -> Patch:
        start = self._dice.choice(self._water)
        drift_m = self._settings.drift_metres_per_second * life_s
        end = self._dice.choice([spot for spot in self._water if math.dist(spot, start) <= drift_m])
        return Patch(start, end, tick, tick + ticks(life_s))
