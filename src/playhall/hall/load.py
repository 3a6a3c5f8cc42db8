"""How much of the node's one core its rooms are using."""

import math

FULL_SHARE = 0.75
"""The rest is kept for pages, turn matches, and the moments when many rooms are busy together."""
SMOOTHING_S = 3


class Load:
    def __init__(self, now: float) -> None:
        self.spent_s = 0.0
        """CPU time that rooms have taken since the last reading."""
        self.share = 0.0
        self._read_at = now

    def read(self, now: float) -> None:
        if (elapsed_s := now - self._read_at) > 0:
            self.share += (self.spent_s / elapsed_s - self.share) * -math.expm1(-elapsed_s / SMOOTHING_S)
            self.spent_s, self._read_at = 0.0, now
