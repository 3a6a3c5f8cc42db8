"""Records each result once, together with everything that follows from it."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from msgspec import Struct

from playhall.ext import Match, Seat
from playhall.kit import Result
from playhall.store import NEW, Collection, Conflict, Store, Write


class Outcome(Struct, frozen=True):
    id: str
    """The match's id, followed by ":" and a number for one round of a room that plays on."""
    match: Match
    seats: tuple[Seat, ...]
    result: Result
    left: tuple[int, ...] = ()
    """Seats whose people walked out of a rated room; a bot may have played on in their place."""


class Recorded(Struct, frozen=True):
    game: str
    at: float
    players: dict[int, str]
    result: Result


RESULTS = Collection("results", Recorded)
Hook: TypeAlias = Callable[[Outcome], Awaitable[Sequence[Write]]]


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.hooks: list[Hook] = []
        """Each returns writes for the result's own commit, and is called again if those conflict."""

    async def record(self, outcome: Outcome, at: float, *writes: Write) -> None:
        """Raises Conflict if the result is already recorded, or if one of `writes` is stale."""
        players = {seat.seat: seat.player for seat in outcome.seats if seat.player}
        own = [
            *writes,
            RESULTS.put(outcome.id, Recorded(outcome.match.game, at, players, outcome.result), NEW),
        ]
        while True:
            consequences = [write for hook in self.hooks for write in await hook(outcome)]
            try:
                return await self._store.commit(*own, *consequences)
            except Conflict as conflict:
                if conflict.write in own:
                    raise
                await asyncio.sleep(random.random() / 200)
