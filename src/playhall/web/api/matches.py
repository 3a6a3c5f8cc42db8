"""The routes that find, create and play matches."""

from typing import Annotated, Any

import msgspec
from litestar import get, post
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter
from msgspec import Struct

from playhall.ext import ClockRule, Forbidden, Match, Seat, Status
from playhall.hall.hall import Hall
from playhall.hall.messages import PROTOCOL, Key
from playhall.hall.room_calls import Look
from playhall.hall.rooms import STOPPED
from playhall.kit import PUBLIC, Json, Refused, Result
from playhall.web.api.replays import ROUTES as REPLAY_ROUTES
from playhall.web.visitor import SiteRequest

MAX_CREATE_BYTES = 512 * 1024
"""Settings may hold a whole map or position."""


class GameInfo(Struct):
    id: str
    kind: str
    title: str
    tagline: str
    bot_levels: tuple[str, ...]
    host_settings: tuple[str, ...]


class NewMatch(Struct, forbid_unknown_fields=True):
    game: str
    settings: Json | None = None
    options: Json | None = None
    title: str = ""
    private: bool = False
    clock: ClockRule | None = None
    wait: bool = False


class Joining(Struct, forbid_unknown_fields=True):
    options: Json | None = None
    seat: int | None = None
    friend: int | None = None


class NewBot(Struct, forbid_unknown_fields=True):
    level: str | None = None
    options: Json | None = None
    seat: int | None = None


class Readiness(Struct):
    ready: bool = True


class SeatNumber(Struct):
    seat: int


class Acting(Struct):
    version: int
    key: Key
    action: Json


class Acted(Struct):
    version: int


class SocketTicket(Struct):
    ticket: str
    url: str
    """Absolute, or a path on the host that was asked."""
    protocol: int


class MatchInfo(Struct):
    id: str
    game: str
    status: Status
    title: str
    private: bool
    rated: bool
    created_at: float
    capacity: int
    seats: tuple[Seat, ...]
    seat: int | None
    to_move: tuple[int, ...]
    result: Result | None
    rematch: str | None
    version: int = 0
    view: Json | None = None
    clocks: Json | None = None


def describe(match: Match, request: SiteRequest) -> MatchInfo:
    own = match.seat_of(request.player.id if request.player else None)
    shared = {name: getattr(match, name) for name in MatchInfo.__struct_fields__ if hasattr(match, name)}
    return MatchInfo(**shared, seat=own.seat if own else None)


@get("/games")
async def list_games(request: SiteRequest) -> list[GameInfo]:
    return [
        GameInfo(
            game.id, game.kind, game.about.title, game.about.tagline, game.bot_levels, game.host_settings
        )
        for game in request.hall.catalog
    ]


@get("/matches")
async def list_matches(
    request: SiteRequest,
    status: FromQuery[Status] = "open",
    game: FromQuery[str | None] = None,
    mine: FromQuery[bool] = False,
    offset: Annotated[int, QueryParameter(ge=0, le=10_000)] = 0,
) -> list[MatchInfo]:
    """Fifty at a time, newest first: the public ones, or with `mine` your own."""
    matches = request.hall.matches
    if mine:
        found = await matches.of_player(request.account().id, status, game, offset=offset)
    else:
        found = await matches.listed(status, game, offset=offset)
    return [describe(match, request) for match in found]


@post("/matches", request_max_body_size=MAX_CREATE_BYTES)
async def create_match(request: SiteRequest, data: JSONBody[NewMatch]) -> MatchInfo:
    """The creator takes the first seat."""
    match = await request.hall.lobby.create(
        request.account().player,
        data.game,
        data.settings,
        options=data.options,
        title=data.title,
        private=data.private,
        clock=data.clock,
        wait=data.wait,
    )
    return describe(match, request)


@get("/matches/{match_id:str}")
async def read_match(request: SiteRequest, match_id: FromPath[str]) -> MatchInfo:
    hall = request.hall
    match = await hall.matches.get(match_id)
    if match.kind == "turn" and match.status != "open":
        referee = await hall.referees.get(match_id)
        async with referee.reading():
            info = describe(msgspec.structs.replace(referee.match, rematch=match.rematch), request)
            return msgspec.structs.replace(
                info, **referee.seen_by(PUBLIC if info.seat is None else info.seat)
            )
    if match.status == "active":
        try:
            seen = await hall.rooms.call(match, Look(request.player.id if request.player else None))
        except Refused:
            return describe(await hall.matches.get(match_id), request)
        return msgspec.structs.replace(describe(match, request), **seen)
    return describe(match, request)


@post("/matches/{match_id:str}/join", status_code=200)
async def join_match(
    request: SiteRequest, match_id: FromPath[str], data: JSONBody[Joining | None] = None
) -> MatchInfo:
    data, player = data or Joining(), request.account().player
    match = await request.hall.lobby.join(match_id, player, data.options, data.seat, friend=data.friend)
    return describe(match, request)


@post("/matches/{match_id:str}/leave", status_code=204)
async def leave_match(request: SiteRequest, match_id: FromPath[str]) -> None:
    await request.hall.lobby.leave(match_id, request.account().player)


@post("/matches/{match_id:str}/bots", status_code=200)
async def add_bot(request: SiteRequest, match_id: FromPath[str], data: JSONBody[NewBot]) -> MatchInfo:
    host = request.account().player
    return describe(
        await request.hall.lobby.add_bot(match_id, host, data.level, data.options, data.seat), request
    )


@post("/matches/{match_id:str}/kick", status_code=200)
async def kick(request: SiteRequest, match_id: FromPath[str], data: JSONBody[SeatNumber]) -> MatchInfo:
    return describe(await request.hall.lobby.kick(match_id, request.account().player, data.seat), request)


@post("/matches/{match_id:str}/ready", status_code=200)
async def be_ready(request: SiteRequest, match_id: FromPath[str], data: JSONBody[Readiness]) -> MatchInfo:
    return describe(await request.hall.lobby.ready(match_id, request.account().player, data.ready), request)


@post("/matches/{match_id:str}/start", status_code=200)
async def start_match(request: SiteRequest, match_id: FromPath[str]) -> MatchInfo:
    return describe(await request.hall.lobby.start(match_id, request.account().player), request)


@post("/matches/{match_id:str}/rematch", status_code=200)
async def rematch(request: SiteRequest, match_id: FromPath[str]) -> MatchInfo:
    return describe(await request.hall.lobby.rematch(match_id, request.account().player), request)


@get("/matches/{match_id:str}/legal")
async def legal_actions(request: SiteRequest, match_id: FromPath[str]) -> list[Any]:
    """The query string is passed to the game as filters."""
    seat = await _own_seat(request.hall, match_id, request.account().id)
    referee = await request.hall.referees.get(match_id)
    return list(await referee.legal(seat, dict(request.query_params.items())))


@post("/matches/{match_id:str}/actions", status_code=200)
async def act(request: SiteRequest, match_id: FromPath[str], data: JSONBody[Acting]) -> Acted:
    seat = await _own_seat(request.hall, match_id, request.account().id)
    referee = await request.hall.referees.get(match_id)
    return Acted(await referee.act(seat, data.version, data.key, data.action))


@get("/matches/{match_id:str}/since-last-turn")
async def since_last_turn(request: SiteRequest, match_id: FromPath[str]) -> Json:
    hall = request.hall
    seat = await _own_seat(hall, match_id, request.account().id)
    return await hall.replays.since_last_turn(await hall.matches.get(match_id), seat)


@post("/matches/{match_id:str}/tickets", status_code=200)
async def issue_ticket(request: SiteRequest, match_id: FromPath[str]) -> SocketTicket:
    """Anyone may have one; without a seat it admits a spectator."""
    hall = request.hall
    match = await hall.matches.get(match_id)
    if match.status == "open":
        raise Refused("The match has not begun: it is waiting for players")
    if match.kind == "tick" and match.status == "finished":
        raise Refused("The match is over" if match.result else STOPPED)
    node_url = await hall.cluster.url_of(match.node) if match.node else None
    url = f"ws{node_url.removeprefix('http')}/socket" if node_url else request.path_to("socket")
    return SocketTicket(hall.sessions.issue_ticket(match_id, request.player), url, PROTOCOL)


async def _own_seat(hall: Hall, match_id: str, player_id: str) -> int:
    match = hall.referees.loaded(match_id) or await hall.matches.get(match_id)
    if (seat := match.seat_of(player_id)) is None:
        raise Forbidden("You have no seat in this match")
    return seat.seat


ROUTES = [
    list_games,
    list_matches,
    create_match,
    read_match,
    join_match,
    leave_match,
    add_bot,
    kick,
    be_ready,
    start_match,
    rematch,
    legal_actions,
    act,
    since_last_turn,
    issue_ticket,
    *REPLAY_ROUTES,
]
