"""Time that passes only while a node is serving, so that downtime is charged to nobody."""

from msgspec import Struct

from playhall.hall.clock import Clock
from playhall.store import Collection, Store, StoreUnavailable


class Reading(Struct, frozen=True):
    service_s: float
    at: float


READINGS = Collection("service-time", Reading)


class ServiceTime:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._reading = Reading(0, clock.now())
        self._read_at = clock.monotonic()

    def now(self) -> float:
        return self._carry_on(self._reading).service_s

    async def load(self) -> None:
        if stored := await self._store.get(READINGS, "now"):
            self._reading = stored.value
        self._read_at = self._clock.monotonic()

    async def save(self) -> None:
        """Time since the last save is given back to the players if every node then dies."""
        try:
            self._reading = await self._store.update(
                READINGS, "now", lambda stored: self._carry_on(stored or self._reading)
            )
        except StoreUnavailable:
            # Nobody can move without the store, so this stretch is downtime too.
            self._read_at = self._clock.monotonic()
            raise
        self._read_at = self._clock.monotonic()

    def _carry_on(self, reading: Reading) -> Reading:
        now = self._clock.now()
        served_s = min(now - reading.at, self._clock.monotonic() - self._read_at)
        return Reading(reading.service_s + max(0, served_s), now)
