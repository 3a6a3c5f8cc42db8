"""What a player brings to a seat: a CO, an army colour and a team, by default their favourites."""

import secrets
from collections.abc import Collection
from typing import Any, Final

import msgspec
from litestar import Response, post
from litestar.di import NamedDependency

from playhall.ext import Match, Panel, Player, Venue, Visit
from playhall.games.wars.commanders import COS
from playhall.games.wars.maps import MAX_PLAYERS
from playhall.games.wars.settings import DEFAULT_CO, WarsSettings
from playhall.games.wars.site.forms import AnyRequest, Form
from playhall.games.wars.site.pages import panel
from playhall.games.wars.tables import COUNTRIES
from playhall.kit import Json

DEFAULT_COUNTRY: Final = "os"


def settings_of(match: Match) -> WarsSettings:
    return msgspec.convert(match.settings, WarsSettings, strict=False)


def allowed_cos(tiers: Collection[str]) -> list[str]:
    return [co.id for co in COS.values() if not tiers or co.tier in tiers]


async def favourites(venue: Venue, player: Player | None) -> dict[str, str]:
    profile = await venue.profile(player.id) if player else {}
    return {"co": profile.get("co", DEFAULT_CO), "country": profile.get("country", DEFAULT_COUNTRY)}


async def seat_defaults(venue: Venue, match: Match, player: Player, options: Json) -> Json:
    """Adds the favourites that this match permits; the rules fill in the rest."""
    liked, defaults = await favourites(venue, player), {}
    if liked["co"] in allowed_cos(match.settings.get("tiers", ())) and liked["co"] != options.get("tag_co"):
        defaults["co"] = liked["co"]
    if all(seat.options["country"] != liked["country"] for seat in match.seats):
        defaults["country"] = liked["country"]
    return defaults | options


def chosen_options(form: Form, tags: bool) -> Json:
    options: Json = {name: form.text(name) for name in ("co", "country") if form.text(name)}
    if tags and form.text("tag_co"):
        options["tag_co"] = form.text("tag_co")
    return options | chosen_team(form, "team")


def chosen_team(form: Form, name: str) -> Json:
    team = form.number(name, 0, MAX_PLAYERS - 1)
    return {} if team is None else {"team": team}


def computer_options(match: Match, co: str = "") -> Json:
    """Unless the host picks one, a computer draws its CO by lot from those allowed."""
    return {"co": co or secrets.choice(allowed_cos(match.settings.get("tiers", ())))}


async def preferences(visit: Visit) -> Panel:
    return panel("preferences", form=Form((await favourites(visit.venue, visit.player)).items()))


@post("/preferences")
async def save_preferences(request: AnyRequest, visit: NamedDependency[Visit]) -> Response[Any]:
    player, form = visit.signed_in(), await Form.posted(request)
    changes = {"co": form.choice("co", COS), "country": form.choice("country", COUNTRIES)}
    await visit.venue.update_profile(player.id, changes)
    return visit.redirect("settings?done=saved")
