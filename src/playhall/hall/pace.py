"""Calls a room's step 60 times a second."""

import asyncio
import time
from collections.abc import Callable

from prometheus_client import Counter, Histogram

from playhall.hall.intake import Intake
from playhall.kit import TICKS_PER_S

STEP_S = 1 / TICKS_PER_S
MAX_LATE_S = 0.25
"""A room that falls further behind than this gives the time up, and does not race to recover it."""
BUCKETS_S = (0.0005, 0.001, 0.002, 0.004, 0.008, STEP_S, 0.033, 0.1)
STEP_SECONDS = Histogram("playhall_step_seconds", "Time for one step with its frames", buckets=BUCKETS_S)
LATE_STEPS = Counter("playhall_late_steps", "Steps that finished over a tick after they were due")


class Pace:
    """It runs from when it is made until `stop`, and holds the room's sockets for that time."""

    def __init__(self, step: Callable[[], None]) -> None:
        self.intake = Intake()
        self._step = step
        self._due = time.monotonic()
        self._timer: asyncio.TimerHandle | None = asyncio.get_running_loop().call_later(0, self._on_time)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        self.intake.close()

    def _on_time(self) -> None:
        began = time.monotonic()
        self._step()
        now = time.monotonic()
        STEP_SECONDS.observe(now - began)
        self._due += STEP_S
        if now > self._due:
            LATE_STEPS.inc()
            self._due = max(self._due, now - MAX_LATE_S)
        if self._timer:
            self._timer = asyncio.get_running_loop().call_later(max(0, self._due - now), self._on_time)
