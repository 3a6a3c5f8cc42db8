"""This node's real-time rooms: opening them, reaching those on other nodes, and closing the orphaned."""

import asyncio
import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from playhall.ext import Match, Player
from playhall.hall.errors import Unavailable
from playhall.hall.load import FULL_SHARE, Load
from playhall.hall.matches import MATCHES
from playhall.hall.recorder import CHUNKS, REELS
from playhall.hall.room import Room
from playhall.hall.room_calls import AddBot, Close, Join, Look, Remove, RoomCall
from playhall.hall.warmer import Warmer
from playhall.kit import Json, Refused, TickGame
from playhall.store import Conflict

if TYPE_CHECKING:
    from playhall.hall.hall import Hall

DAY_S = 24 * 3600
TIDY_EVERY_S = 5
STOPPED = "This room was stopped before the end. The match does not count, and no rating was changed."


class Rooms:
    def __init__(self, hall: "Hall") -> None:
        self.warmer = Warmer()
        self.load = Load(hall.clock.monotonic())
        self._hall = hall
        self._rooms: dict[str, Room] = {}
        self._opening: dict[str, asyncio.Future[Room]] = {}
        self._tidied_at = -float("inf")

    def __len__(self) -> int:
        return len(self._rooms.keys() | self._opening.keys())

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._rooms.values()))

    def get(self, match_id: str) -> Room | None:
        return self._rooms.get(match_id)

    def forget(self, room: Room) -> None:
        self._rooms.pop(room.record.id, None)

    def fullness(self) -> float:
        """By the count of rooms or by their CPU time, whichever is nearer its limit. 1 is full."""
        most = self._hall.config.max_rooms
        return max(len(self) / most, self.load.share / FULL_SHARE) if most else 1

    def accepting(self) -> bool:
        return not self._hall.stopping and self.fullness() < 1

    async def launch(self, match: Match) -> Match:
        """Open the room of a match that has just been stored as active, on the node that it names."""
        try:
            await self._ask(match, {"match": match.id, "open": True})
        except BaseException:
            self._hall.tasks.spawn(self.abandon(match.id))
            raise
        return await self._hall.matches.get(match.id)

    async def call(self, match: Match, call: RoomCall) -> Any:
        return await self._ask(match, {"match": match.id, "call": msgspec.to_builtins(call)})

    async def answer(self, request: Json) -> Any:
        match_id = request["match"]
        if "open" in request:
            await self._room(match_id, may_open=True)
            return None
        room = await self._room(match_id, may_open=False)
        call: RoomCall = msgspec.convert(request["call"], RoomCall)
        if isinstance(call, Look):
            occupant = room.occupants.get(call.player or "")
            return {"version": room.tick, "view": room.match.view(occupant.seat) if occupant else None}
        match call:
            case Join(player, friend):
                room.join(player, await self._hall.profiles.get(room.game.id, player.id), friend)
            case Remove(seat, kick):
                room.remove(seat, kick)
            case AddBot(level):
                room.match.add_bot(level)
            case Close(reason):
                room.close(reason)
        await room.clerk.save_seats().wait()
        return None

    async def abandon(self, match_id: str) -> None:
        """Finish the record of a room that no longer runs anywhere."""
        hall = self._hall
        while (stored := await hall.matches.stored(match_id)).value.status == "active":
            match = replace(stored.value, status="finished", finished_at=hall.clock.now())
            with contextlib.suppress(Conflict):
                await hall.store.commit(MATCHES.put(match_id, match, stored.version))
                hall.bus.publish(f"match:{match_id}", {"type": "bye", "reason": "closed", "detail": STOPPED})

    async def sweep(self) -> None:
        hall = self._hall
        self.load.read(hall.clock.monotonic())
        for room in self:
            room.sweep()
        if hall.clock.monotonic() - self._tidied_at < TIDY_EVERY_S:
            return
        self._tidied_at = hall.clock.monotonic()
        for stored in await hall.store.tagged(MATCHES, "room", limit=10_000):
            if hall.cluster.is_dead(stored.value.node or ""):
                await self.abandon(stored.id)
        oldest = hall.clock.now() - hall.config.replay_days * DAY_S
        reels = await hall.store.tagged(REELS, "recorded", high=oldest)
        chunks = await hall.store.tagged(CHUNKS, "recorded", high=oldest, limit=20)
        await hall.store.commit(*(REELS.delete(r.id) for r in reels), *(CHUNKS.delete(c.id) for c in chunks))

    async def _ask(self, match: Match, request: Json) -> Any:
        cluster = self._hall.cluster
        if match.node == cluster.node:
            return await self.answer(request)
        if match.node is None or cluster.is_dead(match.node):
            await self.abandon(match.id)
            raise Refused("This match is over")
        return await cluster.call(match.node, request)

    async def _room(self, match_id: str, may_open: bool) -> Room:
        if may_open:
            if not self.accepting():
                raise Unavailable("The server has no room for another match just now. Try again shortly.")
            opening = self._opening[match_id] = asyncio.ensure_future(self._open(match_id))
            opening.add_done_callback(lambda _: self._opening.pop(match_id))
        if match_id in self._opening:
            return await asyncio.shield(self._opening[match_id])
        if match_id not in self._rooms:
            raise Refused("This match is over")
        return self._rooms[match_id]

    async def _open(self, match_id: str) -> Room:
        hall = self._hall
        record = await hall.matches.get(match_id)
        game = hall.catalog[record.game]
        assert isinstance(game, TickGame)
        settings = hall.catalog.settings(game.id, record.settings)
        await self.warmer.warm(game, settings)
        room = Room(hall, game, record, settings)
        for seat in record.seats:
            if seat.player:
                player = await hall.player(Player(seat.player, seat.name, guest=seat.guest, bot=seat.bot))
                room.join(player, await hall.profiles.get(game.id, seat.player), None)
        for seat in record.seats:
            if seat.level:
                with contextlib.suppress(Refused):  # The game has already filled its places.
                    room.match.add_bot(seat.level)
        self._rooms[match_id] = room
        await room.clerk.save_seats().wait()
        room.resume()
        return room
