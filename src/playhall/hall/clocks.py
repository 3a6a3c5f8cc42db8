"""The players' clocks in a turn match. All times are the hall's time of service."""

from collections.abc import Sequence

from msgspec import Struct

from playhall.ext import ClockRule
from playhall.kit import Json


class Clocks(Struct, frozen=True):
    left_s: tuple[float, ...]
    """As they stood at `since`."""
    running: tuple[int, ...]
    since: float

    def left_at(self, now: float) -> list[float]:
        spent_s = max(0, now - self.since)
        return [max(0, left - spent_s * (seat in self.running)) for seat, left in enumerate(self.left_s)]

    def deadline(self) -> float | None:
        return self.since + min(self.left_s[seat] for seat in self.running) if self.running else None

    def fallen(self, now: float) -> int | None:
        left = self.left_at(now)
        return next((seat for seat in self.running if left[seat] <= 0), None)

    def pressed(self, rule: ClockRule, to_move: Sequence[int], new_turn: bool, now: float) -> "Clocks":
        """Seats whose turn has ended gain the increment."""
        left = self.left_at(now)
        for seat in self.running:
            if left[seat] > 0 and (new_turn or seat not in to_move):
                left[seat] += rule.increment_s
        return Clocks(tuple(left), tuple(to_move), now)

    def shown(self, now: float) -> Json:
        return {"left_s": [round(left, 1) for left in self.left_at(now)], "running": list(self.running)}
