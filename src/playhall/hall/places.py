"""What a socket can do from where it sits: at a turn match, in a real-time room, or watching one."""

import contextlib
from collections.abc import AsyncIterator, Callable
from typing import TYPE_CHECKING, Any

from playhall.ext import Forbidden, Match, Player
from playhall.hall.chat import clean
from playhall.hall.errors import Unavailable
from playhall.hall.messages import Act, Legal, Order, Query, Request
from playhall.hall.referee import Referee
from playhall.hall.room import Occupant, Room
from playhall.kit import OMNISCIENT, PUBLIC, TICKS_PER_S, BadInput, Json, Refused, Viewer

if TYPE_CHECKING:
    from playhall.hall.hall import Hall
    from playhall.hall.session import Session


class Place:
    """By default, that of a spectator, who may only talk to other spectators."""

    viewer: Viewer
    receive: Callable[[bytes], None] | None = None
    """Takes a packet of commands."""

    @contextlib.asynccontextmanager
    async def entering(self) -> AsyncIterator[Json]:
        """What the welcome holds. Nothing changes between it and an `enter` inside the block."""
        yield {}

    def enter(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    async def answer(self, request: Request) -> Any:
        raise Forbidden("You have no seat in this match")

    def chat_command(self, line: str) -> None:
        raise Refused("There are no chat commands here")

    async def audience(self, team: bool) -> tuple[Viewer, ...] | None:
        return (PUBLIC,)


class TurnPlace(Place):
    def __init__(self, session: "Session", referee: Referee, viewer: Viewer) -> None:
        self.viewer = viewer
        self._session = session
        self._referee = referee

    @contextlib.asynccontextmanager
    async def entering(self) -> AsyncIterator[Json]:
        async with self._referee.reading():
            yield self._referee.seen_by(self.viewer)

    def enter(self) -> None:
        self._referee.watchers[self._session.send] = self.viewer

    def leave(self) -> None:
        self._referee.watchers.pop(self._session.send, None)

    async def answer(self, request: Request) -> Any:
        referee = self._referee
        match request:
            case Act(_, version, key, action) if self.viewer != PUBLIC:
                return {"version": await referee.act(self.viewer, version, key, action)}
            case Legal(_, filters):
                return await referee.legal(self.viewer, filters)
            case Query(_, name, params):
                async with referee.reading() as state:
                    return referee.game.query(state, self.viewer, name, params)
            case Order():
                raise BadInput("A turn game takes actions, not orders")
        return await super().answer(request)

    async def audience(self, team: bool) -> tuple[Viewer, ...] | None:
        referee = self._referee
        async with referee.reading() as state:
            if self.viewer == PUBLIC:
                return None if referee.match.status == "finished" else (PUBLIC,)
            teams = [referee.game.team(state, seat) for seat in range(referee.match.capacity)]
        return (
            tuple(seat for seat, number in enumerate(teams) if number == teams[self.viewer]) if team else None
        )


class TickPlace(Place):
    def __init__(self, session: "Session", room: Room, occupant: Occupant, views: bool) -> None:
        self.viewer = occupant.seat
        self._session = session
        self._room = room
        self._occupant = occupant
        self._views = views
        self.receive = occupant.commands.receive

    def enter(self) -> None:
        self._room.attach(self._occupant, self._session, self._views)

    def leave(self) -> None:
        self._room.detach(self._occupant, self._session)

    async def answer(self, request: Request) -> Any:
        if not isinstance(request, Order):
            raise BadInput("A real-time game takes commands and orders, not actions")
        self._room.order(self._occupant, request.order)

    def chat_command(self, line: str) -> None:
        self._room.chat_command(self._occupant, clean(line))

    async def audience(self, team: bool) -> tuple[Viewer, ...] | None:
        if not team:
            return None
        match, seats = self._room.match, [occupant.seat for occupant in self._room.occupants.values()]
        return tuple(seat for seat in seats if match.team(seat) == match.team(self.viewer))


class SpectatorPlace(Place):
    viewer = OMNISCIENT

    def __init__(self, session: "Session", room: Room) -> None:
        self._session = session
        self._recorder = room.recorder

    @contextlib.asynccontextmanager
    async def entering(self) -> AsyncIterator[Json]:
        yield {"delay_s": self._recorder.delay_ticks / TICKS_PER_S}

    def enter(self) -> None:
        self._recorder.admit(self._session.send_frame)

    def leave(self) -> None:
        self._recorder.spectators.discard(self._session.send_frame)


async def take_place(
    hall: "Hall", session: "Session", match: Match, player: Player | None, views: bool
) -> Place:
    if match.kind == "turn":
        seat = match.seat_of(player.id if player else None)
        return TurnPlace(session, await hall.referees.get(match.id), seat.seat if seat else PUBLIC)
    if match.status != "active":
        raise Refused("The match is over" if match.status == "finished" else "The match has not begun")
    room = hall.rooms.get(match.id)
    if room is None:
        raise Unavailable("This room is not running here")
    occupant = room.occupants.get(player.id) if player else None
    return TickPlace(session, room, occupant, views) if occupant else SpectatorPlace(session, room)
