"""A match's own address, which is also its invitation: the waiting room, the way in, or the result."""

import io
from typing import Any

import segno
from litestar import Response, get, post
from litestar.params import FromPath

from playhall.ext import Match, NotFound
from playhall.hall.matches import MATCHES
from playhall.kit import BadInput
from playhall.web import limits
from playhall.web.game_visit import GameVisit
from playhall.web.host_form import controls_of, describe
from playhall.web.pages.entrance import account_or_guest
from playhall.web.rendering import Page, checksum, redirect, render, unchanged
from playhall.web.visitor import SiteRequest


@get("/matches/{match_id:str}")
async def room(request: SiteRequest, match_id: FromPath[str]) -> Page:
    match = await request.hall.matches.get(match_id)
    if match.status == "finished":
        accounts = await request.community.accounts.many(seat.player for seat in match.seats)
        return render(
            request, "result.html", match=match, game=request.hall.catalog[match.game], accounts=accounts
        )
    seated = match.seat_of(request.player.id if request.player else None)
    if match.status == "active" and (seated or match.kind == "turn" or match.rated):
        return redirect(request, f"matches/{match_id}/play")
    return render(request, "room.html", **await _context(request, match))


@get("/matches/{match_id:str}/seats")
async def seats(request: SiteRequest, match_id: FromPath[str]) -> Page:
    """Polled by the waiting room. Opened as a page, it lets the host of a running room see to its seats."""
    stored = await request.hall.store.get(MATCHES, match_id)
    if not stored:
        if not request.is_htmx:
            raise NotFound("There is no such match")
        return redirect(request, "games?done=room-closed")
    match = stored.value
    began = match.status == "active" and (match.kind == "turn" or request.query_params.get("was") == "open")
    if began or match.status == "finished":
        return redirect(request, f"matches/{match_id}")
    template = "room_seats.html" if request.is_htmx else "room.html"
    return unchanged(request, _mark(match)) or render(request, template, **await _context(request, match))


@get("/matches/{match_id:str}/invite.svg")
async def invitation(request: SiteRequest, match_id: FromPath[str]) -> Response[bytes]:
    return qr_code(request.link_to(f"matches/{(await request.hall.matches.get(match_id)).id}"))


@post("/matches/{match_id:str}/join")
async def join(request: SiteRequest, match_id: FromPath[str]) -> Page:
    match, form = await request.hall.matches.get(match_id), await request.fields()
    player = (await account_or_guest(request)).player
    # A game with a joining form of its own gets the new guest back, to fill it in.
    if not form["choose"]:
        await request.hall.lobby.join(
            match.id, player, friend=_seat(form["friend"]) if form["friend"] else None
        )
    return redirect(request, f"matches/{match_id}")


@post("/matches/{match_id:str}/leave")
async def leave(request: SiteRequest, match_id: FromPath[str]) -> Page:
    player, match = request.account().player, await request.hall.matches.get(match_id)
    await request.hall.lobby.leave(match_id, player)
    return redirect(request, f"games/{match.game}")


@post("/matches/{match_id:str}/ready")
async def ready(request: SiteRequest, match_id: FromPath[str]) -> Page:
    await request.hall.lobby.ready(
        match_id, request.account().player, bool((await request.fields())["ready"])
    )
    return redirect(request, f"matches/{match_id}")


@post("/matches/{match_id:str}/start")
async def start(request: SiteRequest, match_id: FromPath[str]) -> Page:
    await request.hall.lobby.start(match_id, request.account().player)
    return redirect(request, f"matches/{match_id}")


@post("/matches/{match_id:str}/bots")
async def add_bot(request: SiteRequest, match_id: FromPath[str]) -> Page:
    level = (await request.fields())["level"] or None
    return _back_to_seats(
        request, await request.hall.lobby.add_bot(match_id, request.account().player, level)
    )


@post("/matches/{match_id:str}/kick")
async def kick(request: SiteRequest, match_id: FromPath[str]) -> Page:
    player, seat = request.account().player, _seat((await request.fields())["seat"])
    return _back_to_seats(request, await request.hall.lobby.kick(match_id, player, seat))


@post("/matches/{match_id:str}/rematch")
async def rematch(request: SiteRequest, match_id: FromPath[str]) -> Page:
    player = request.account().player
    request.spend(limits.NEW_MATCHES)
    return redirect(request, f"matches/{(await request.hall.lobby.rematch(match_id, player)).id}")


def qr_code(link: str) -> Response[bytes]:
    picture = io.BytesIO()
    segno.make(link, micro=False).save(
        picture, kind="svg", border=2, dark="#0b2559", light="#fff", omitsize=True
    )
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def _context(request: SiteRequest, match: Match) -> dict[str, Any]:
    player, visit = request.player, GameVisit(request, match.game)
    catalog = request.hall.catalog
    game = catalog[match.game]
    lobby = catalog.site(match.game).lobby if match.status == "open" else None
    party = await request.community.parties.of(player.id) if player else None
    own = match.seat_of(player.id if player else None)
    friend = f"?friend={own.seat}" if own and match.kind == "tick" and match.status == "active" else ""
    return {
        "match": match,
        "game": game,
        "own": own,
        "chosen": []
        if lobby
        else list(describe(controls_of(game, catalog.settings(game.id)), match.settings)),
        "hosting": bool(player and (player.id == match.host or player.admin)),
        "panel": await visit.draw(lobby(visit, match)) if lobby else None,
        "link": request.link_to(f"matches/{match.id}{friend}"),
        "picture": next(
            (request.link_to(f"static/games/{game.id}/{file}") for file in game.about.pictures), None
        ),
        "friend": request.query_params.get("friend", ""),
        "doors": await request.community.accounts.doors(),
        "can_bring_party": bool(own and party and party.leader == own.player and party.match != match.id),
        "seen": _mark(match),
    }


def _back_to_seats(request: SiteRequest, match: Match) -> Page:
    return redirect(request, f"matches/{match.id}" + ("/seats" if match.node else ""))


def _mark(match: Match) -> str:
    return checksum(match.status, match.host, match.seats)


def _seat(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 5):
        raise BadInput("That is not a seat's number")
    return int(text)


ROUTES = [room, seats, invitation, join, leave, ready, start, add_bot, kick, rematch]
