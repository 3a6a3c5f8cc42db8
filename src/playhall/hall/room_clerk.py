"""Does a real-time room's storing, in order and off its step, and keeps trying while the store is away."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from playhall.ext import Seat
from playhall.hall.matches import MATCHES
from playhall.hall.recorder import CHUNK_TICKS, REELS, Reel, chunk_write
from playhall.hall.results import Outcome
from playhall.hall.tasks import report
from playhall.kit import BadInput, Keep, Reload, Request, Result, RoundOver, Say
from playhall.store import Conflict, StoreUnavailable

if TYPE_CHECKING:
    from playhall.hall.hall import Hall
    from playhall.hall.room import Room

RETRY_S = 1


class RoomClerk:
    def __init__(self, hall: "Hall", room: "Room") -> None:
        self._hall = hall
        self._room = room
        self._jobs: deque[Callable[[], Awaitable[None]]] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._requests = 0
        self._seats_saved: asyncio.Event | None = None

    def serve(self, requests: Sequence[Request]) -> None:
        room = self._room
        for request in requests:
            self._requests += 1
            key = f"{room.record.id}:{self._requests}"
            match request:
                case Say(text, seat):
                    self._hall.chat.notice(room.record.id, text, seat)
                case Reload(seat):
                    self._reload(seat)
                case Keep(seat):
                    if occupant := room.occupant_at(seat):
                        self._queue(partial(self._keep, occupant.player.id, request, key))
                case RoundOver(result):
                    self._queue(partial(self._record_round, Outcome(key, room.record, room.seats(), result)))

    def save_seats(self) -> asyncio.Event:
        """However many join at once, one write that has not yet begun serves them all."""
        if self._seats_saved is None:
            self._seats_saved = asyncio.Event()
            self._queue(partial(self._save_seats, self._seats_saved))
        return self._seats_saved

    def save_chunk(self, number: int, frames: list[bytes]) -> None:
        if self._hall.config.replay_days > 0:
            self._queue(partial(self._save_chunk, number, frames, self._room.tick))

    def finish(self, result: Result | None, seats: tuple[Seat, ...], detail: str | None) -> None:
        if detail:
            self._hall.bus.publish(
                f"match:{self._room.record.id}", {"type": "bye", "reason": "closed", "detail": detail}
            )
        self._queue(partial(self._finish, result, seats))

    def _queue(self, job: Callable[[], Awaitable[None]]) -> None:
        self._jobs.append(job)
        self._worker = self._worker or self._hall.tasks.spawn(self._work())

    async def _work(self) -> None:
        while self._jobs:
            try:
                await self._jobs[0]()
            except Exception as error:
                report("room's save", error)
                if isinstance(error, StoreUnavailable):
                    await asyncio.sleep(RETRY_S)
                    continue
            self._jobs.popleft()
        self._worker = None

    def _reload(self, seat: int) -> None:
        record = self._room.record
        try:
            settings = self._hall.catalog.settings(record.game, record.settings)
        except BadInput as error:
            self._hall.chat.notice(record.id, f"The old settings are kept. {error}", seat)
        else:
            self._room.match.reloaded(seat, settings)

    async def _keep(self, player_id: str, keep: Keep, key: str) -> None:
        profile = await self._hall.profiles.change(self._room.game.id, player_id, keep.put, keep.add, key)
        if not self._room.over and (occupant := self._room.occupants.get(player_id)):
            self._room.match.profile_changed(occupant.seat, profile)

    async def _record_round(self, outcome: Outcome) -> None:
        with contextlib.suppress(Conflict):
            await self._hall.results.record(outcome, self._hall.clock.now())
        news = {"type": "round", "result": msgspec.to_builtins(outcome.result)}
        self._hall.bus.publish(f"match:{outcome.match.id}", news)

    async def _save_chunk(self, number: int, frames: list[bytes], ticks: int) -> None:
        match_id, now = self._room.record.id, self._hall.clock.now()
        chunk = await chunk_write(match_id, number, frames, now)
        reel = Reel(self._room.record.created_at, ticks, CHUNK_TICKS)
        await self._hall.store.commit(chunk, REELS.put(match_id, reel, None))

    async def _save_seats(self, saved: asyncio.Event) -> None:
        room = self._room
        if self._seats_saved is saved:
            self._seats_saved = None
        try:
            while not room.over:
                stored = await self._hall.matches.stored(room.record.id)
                if stored.value.status != "active":
                    room.close("This room was closed.")
                    return
                room.record = replace(room.record, seats=room.seats())
                with contextlib.suppress(Conflict):
                    await self._hall.store.commit(MATCHES.put(stored.id, room.record, stored.version))
                    self._hall.matches.announce(room.record)
                    return
        finally:
            saved.set()

    async def _finish(self, result: Result | None, seats: tuple[Seat, ...]) -> None:
        hall = self._hall
        while (stored := await hall.matches.stored(self._room.record.id)).value.status == "active":
            now = hall.clock.now()
            match = replace(self._room.record, status="finished", finished_at=now, seats=seats, result=result)
            write = MATCHES.put(match.id, match, stored.version)
            with contextlib.suppress(Conflict):
                if result:
                    left = tuple(seat.seat for seat in self._room.departed)
                    await hall.results.record(Outcome(match.id, match, seats, result, left), now, write)
                else:
                    await hall.store.commit(write)
        hall.matches.announce(stored.value)
