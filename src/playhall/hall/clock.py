"""The hall's only source of time, so that tests can move it."""

import time


class Clock:
    def now(self) -> float:
        """Seconds since 1970."""
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    def cpu(self) -> float:
        """Seconds for which this thread has run."""
        return time.thread_time()
