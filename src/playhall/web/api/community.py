"""Ratings, queues, reports and the turn badge, for programs and for the site's own scripts."""

from typing import Annotated

from litestar import delete, get, post
from litestar.params import FromPath, JSONBody, QueryParameter
from msgspec import Struct

from playhall.ext import NotFound, Player
from playhall.hall.community.matchmaking import Place
from playhall.kit import BadInput
from playhall.web import limits
from playhall.web.boards import PAGE_ROWS, Row, board_of
from playhall.web.rendering import MAX_PAGE
from playhall.web.visitor import SiteRequest


class Pulse(Struct):
    turns: list[str]
    party_match: str | None


class Queued(Struct):
    match: str | None
    rating: int
    range: int


class Complaint(Struct):
    match: str = ""
    line: str = ""
    player: str = ""
    reason: str = ""


@get("/me/pulse")
async def pulse(request: SiteRequest) -> Pulse:
    """The matches that wait for the caller's move, and the match their party has gone to without them."""
    player = request.account().player
    turns = await request.hall.matches.waiting_for(player.id)
    return Pulse([match.id for match in turns], await _party_match(request, player))


@get("/leaderboards/{game_id:str}")
async def leaderboard(
    request: SiteRequest,
    game_id: FromPath[str],
    table: Annotated[str, QueryParameter(max_length=200)] = "",
    page: Annotated[int, QueryParameter(ge=1, le=MAX_PAGE)] = 1,
) -> list[Row]:
    """Ratings, or for a solo or co-op game one of its score tables; 50 rows a page."""
    return (await board_of(request, request.hall.catalog[game_id], table, (page - 1) * PAGE_ROWS)).rows


@post("/queues/{game_id:str}", status_code=200)
async def enter_queue(request: SiteRequest, game_id: FromPath[str]) -> Queued:
    """Look for a rated match. Poll with GET until `match` is set."""
    player = request.account().player
    request.spend(limits.NEW_MATCHES)
    return _queued(request, await request.community.matchmaking.enter(game_id, player))


@get("/queues/{game_id:str}")
async def look_at_queue(request: SiteRequest, game_id: FromPath[str]) -> Queued:
    """The caller's place. In a real-time game's queue, call it at least once a minute."""
    place = await request.community.matchmaking.look(game_id, request.account().id)
    if not place:
        raise NotFound("You are not in that queue")
    return _queued(request, place)


@delete("/queues/{game_id:str}")
async def leave_queue(request: SiteRequest, game_id: FromPath[str]) -> None:
    """Stop looking."""
    await request.community.matchmaking.leave(game_id, request.account().id)


@post("/reports", status_code=204)
async def report(request: SiteRequest, data: JSONBody[Complaint]) -> None:
    """Tell the admins about a chat `line` of a `match`, or about a `player`."""
    player, reports = request.account().player, request.community.reports
    request.spend(limits.REPORTS)
    if data.line:
        await reports.about_line(player, data.match, data.line, data.reason)
    elif data.player:
        await reports.about_player(player, data.player, data.reason)
    else:
        raise BadInput("A report names a `match` and a `line`, or a `player`")


def _queued(request: SiteRequest, place: Place) -> Queued:
    return Queued(place.match, place.points, place.range_at(request.hall.clock.now()))


async def _party_match(request: SiteRequest, player: Player) -> str | None:
    party = await request.community.parties.of(player.id)
    match = await request.community.parties.current_match(party) if party else None
    if not match or match.seat_of(player.id) or player.id in match.kicked:
        return None
    playing = await request.hall.matches.of_player(player.id, "active", limit=5)
    return None if any(own.rated and own.kind == "tick" for own in playing) else match.id


ROUTES = [pulse, leaderboard, enter_queue, look_at_queue, leave_queue, report]
