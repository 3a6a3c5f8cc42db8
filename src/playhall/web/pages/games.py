"""The home page, each game's page, lists of matches, and the pages that are only words."""

from collections.abc import Sequence
from typing import Any

from litestar import get
from litestar.di import NamedDependency
from litestar.params import FromPath
from markupsafe import Markup

from playhall.ext import Match
from playhall.web.boards import board_of
from playhall.web.game_visit import GameVisit
from playhall.web.rendering import Page, checksum, fragment, page_number, render, unchanged
from playhall.web.visitor import SiteRequest

OPEN_PER_PAGE = 24
RUNNING_SHOWN = 10
MY_GAMES_SHOWN = 100


@get("/")
async def home(request: SiteRequest) -> Page:
    versus = [game for game in request.hall.catalog if game.versus]
    return render(
        request,
        "home.html",
        featured=next(iter(versus), None),
        boards=[(game, await board_of(request, game, limit=3)) for game in versus],
        **await _live(request),
    )


@get("/live")
async def live(request: SiteRequest) -> Page:
    context = await _live(request)
    return unchanged(request, context["seen"]) or render(request, "live.html", **context)


@get("/games")
async def all_games(request: SiteRequest) -> Page:
    return render(request, "games.html")


@get("/")
async def game_page(request: SiteRequest, visit: NamedDependency[GameVisit]) -> Page:
    game = request.hall.catalog[visit.game_id]
    context = await _rooms(request, game.id)
    return render(
        request,
        "game.html",
        site=request.hall.catalog.site(game.id),
        board=await board_of(request, game, limit=5),
        finished=await request.hall.matches.listed("finished", game.id, limit=5),
        cards=await _cards(request, context["waiting"]),
        **context,
    )


@get("/rooms/{game_id:str}")
async def rooms(request: SiteRequest, game_id: FromPath[str]) -> Page:
    context = await _rooms(request, game_id)
    return unchanged(request, context["seen"]) or render(
        request, "rooms.html", cards=await _cards(request, context["waiting"]), **context
    )


@get("/my-games")
async def my_games(request: SiteRequest) -> Page:
    me, matches = request.account().id, request.hall.matches
    active = _playable(request, await matches.of_player(me, "active", limit=MY_GAMES_SHOWN))
    waiting = _playable(request, await matches.of_player(me, "open", limit=MY_GAMES_SHOWN))
    mine = [
        match
        for match in active
        if any(seat.player == me and seat.seat in match.to_move for seat in match.seats)
    ]
    seen = checksum([(match.id, match.seats, match.to_move, match.summary) for match in (*active, *waiting)])
    return unchanged(request, seen) or render(
        request,
        "my_matches.html" if request.is_htmx else "my_games.html",
        seen=seen,
        my_turn=await _cards(request, mine),
        under_way=await _cards(request, [match for match in active if match not in mine]),
        waiting=await _cards(request, waiting),
        finished=_playable(request, await matches.of_player(me, "finished", limit=5)),
    )


@get("/faq")
async def faq(request: SiteRequest) -> Page:
    return render(request, "faq.html")


@get("/credits")
async def credits_page(request: SiteRequest) -> Page:
    return render(request, "credits.html")


async def _live(request: SiteRequest) -> dict[str, Any]:
    matches = request.hall.matches
    found = _playable(
        request, [*await matches.listed("active", limit=5), *await matches.listed("open", limit=3)]
    )
    return {"matches": found, "seen": _mark(found)}


async def _rooms(request: SiteRequest, game_id: str) -> dict[str, Any]:
    game, matches, page = request.hall.catalog[game_id], request.hall.matches, page_number(request)
    waiting = await matches.listed(
        "open", game_id, offset=(page - 1) * OPEN_PER_PAGE, limit=OPEN_PER_PAGE + 1
    )
    running = await matches.listed("active", game_id, limit=RUNNING_SHOWN)
    return {
        "game": game,
        "waiting": waiting[:OPEN_PER_PAGE],
        "running": running,
        "page": page,
        "more": len(waiting) > OPEN_PER_PAGE,
        "seen": _mark([*waiting, *running]),
    }


async def _cards(request: SiteRequest, matches: Sequence[Match]) -> list[Markup]:
    cards = []
    for match in matches:
        own, visit = request.hall.catalog.site(match.game).card, GameVisit(request, match.game)
        drawn = await visit.draw(own(visit, match)) if own else None
        cards.append(drawn or fragment(request, "match_card.html", match=match))
    return cards


def _playable(request: SiteRequest, matches: Sequence[Match]) -> list[Match]:
    """A game may have been uninstalled since its matches were stored."""
    return [match for match in matches if match.game in request.hall.catalog]


def _mark(matches: Sequence[Match]) -> str:
    return checksum([(match.id, match.status, match.seats, match.summary) for match in matches])


ROUTES = [home, live, all_games, rooms, my_games, faq, credits_page]
