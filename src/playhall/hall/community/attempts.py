"""Counts of guesses and of mails, kept in the store so that every node, and a restart, sees the same."""

import math

from msgspec import Struct

from playhall.hall.clock import Clock
from playhall.hall.community.credentials import digest
from playhall.hall.errors import TooFast
from playhall.store import Collection, Store

WINDOW_S = 15 * 60


class Tally(Struct, frozen=True):
    count: int
    expires_at: float


TALLIES = Collection("attempts", Tally, lambda tally: {"expires": tally.expires_at})


class Attempts:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    async def check(self, key: str, limit: float) -> None:
        stored = await self._store.get(TALLIES, digest(key))
        self._below(limit, stored.value if stored else None)

    async def spend(self, key: str, limit: float = math.inf) -> None:
        def counted(before: Tally | None) -> Tally:
            tally = self._below(limit, before)
            return Tally(tally.count + 1, tally.expires_at)

        await self._store.update(TALLIES, digest(key), counted)

    async def forgive(self, *keys: str) -> None:
        await self._store.commit(*(TALLIES.delete(digest(key)) for key in keys))

    def _below(self, limit: float, tally: Tally | None) -> Tally:
        now = self._clock.now()
        if tally is None or tally.expires_at <= now:
            return Tally(0, now + WINDOW_S)
        if tally.count >= limit:
            raise TooFast(f"Too many attempts. Try again in {math.ceil((tally.expires_at - now) / 60)} min.")
        return tally
