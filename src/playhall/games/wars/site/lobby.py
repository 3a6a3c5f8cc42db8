"""A match on the hall's pages: its waiting room, and its card in a list."""

from typing import Final

from litestar import post
from litestar.di import NamedDependency
from litestar.params import FromPath

from playhall.ext import Match, Panel, Visit
from playhall.games.wars.maps import MAX_PLAYERS
from playhall.games.wars.site.forms import AnyRequest, Form
from playhall.games.wars.site.pages import Page, panel
from playhall.games.wars.site.seats import (
    allowed_cos,
    chosen_options,
    chosen_team,
    computer_options,
    seat_defaults,
    settings_of,
)
from playhall.games.wars.tables import COUNTRIES
from playhall.kit import Json


async def waiting_room(visit: Visit, match: Match) -> Panel:
    player, settings = visit.player, settings_of(match)
    own = match.seat_of(player.id if player else None)
    taken = {seat.options["country"] for seat in match.seats if seat is not own}
    allowed = allowed_cos(settings.tiers)
    chosen: Json = {"co": allowed[0], "country": next(code for code in COUNTRIES if code not in taken)}
    if own:
        chosen = own.options | {"seat": own.seat}
    elif player:
        chosen |= await seat_defaults(visit.venue, match, player, {})
    return panel(
        "lobby",
        match=match,
        settings=settings,
        seats={seat.seat: seat for seat in match.seats},
        own=own,
        taken=taken,
        allowed=allowed,
        form=Form(chosen.items()),
        blank=Form(),
    )


async def card(visit: Visit, match: Match) -> Panel:
    own = match.seat_of(visit.player.id if visit.player else None)
    return panel("card", match=match, settings=settings_of(match), own=own)


@post("/matches/{id:str}/join")
async def join(request: AnyRequest, visit: NamedDependency[Visit], id: FromPath[str]) -> Page:
    player, form = visit.signed_in(), await Form.posted(request)
    options = chosen_options(form, settings_of(await visit.venue.match(id)).tags)
    await visit.venue.join(id, player, {"team": None} | options, form.number("seat", 0, MAX_PLAYERS - 1))
    return visit.redirect(f"matches/{id}")


@post("/matches/{id:str}/computer")
async def add_computer(request: AnyRequest, visit: NamedDependency[Visit], id: FromPath[str]) -> Page:
    player, form = visit.signed_in(), await Form.posted(request)
    options = computer_options(await visit.venue.match(id), form.text("co")) | chosen_team(form, "team")
    await visit.venue.add_bot(
        id, player, form.text("level"), options, form.number("seat", 0, MAX_PLAYERS - 1)
    )
    return visit.redirect(f"matches/{id}")


ROUTES: Final = (join, add_computer)
