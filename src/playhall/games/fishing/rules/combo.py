"""A run of catches, each soon enough after the last."""

from msgspec import Struct

from playhall.games.fishing.settings import ComboSettings, ticks


class Combo(Struct):
    length: int = 0
    until: int = -1
    """The last tick at which a catch extends it."""
    best: int = 0

    def current(self, tick: int) -> int:
        return self.length if tick <= self.until else 0

    def extend(self, tick: int, settings: ComboSettings) -> None:
        self.length = self.current(tick) + 1
        self.until = tick + ticks(settings.timeout_seconds)
        self.best = max(self.best, self.length)

    def lose(self) -> None:
        self.length, self.until = 0, -1


def combo_multiplier(length: int, settings: ComboSettings) -> float:
    reached = [step for step in settings.multipliers if step <= length]
    return settings.multipliers[max(reached)] if reached else 1.0
