"""Starting a match: at once, or from a form of the game's settings."""

from collections.abc import Mapping, Sequence

from litestar import get, post
from litestar.params import FromPath

from playhall.ext import ClockRule, Match, Player
from playhall.hall.catalog import AnyGame
from playhall.hall.community.names import one_line
from playhall.hall.errors import REFUSALS, status_of
from playhall.kit import BadInput
from playhall.web import limits
from playhall.web.host_form import choices_from, controls_of
from playhall.web.pages.entrance import account_or_guest
from playhall.web.rendering import Page, redirect, render
from playhall.web.visitor import SiteRequest

DAY_S = 24 * 3600
CLOCKS = {
    "": None,
    "quick": ClockRule(5 * 60, 30),
    "relaxed": ClockRule(30 * 60, 120),
    "daily": ClockRule(3 * DAY_S, DAY_S),
}


@post("/play/{game_id:str}")
async def play_now(request: SiteRequest, game_id: FromPath[str]) -> Page:
    game = request.hall.catalog[game_id]
    player = await _newcomer(request, game)
    return _enter(request, await request.hall.lobby.play_now(game_id, player))


@post("/practise/{game_id:str}")
async def practise(request: SiteRequest, game_id: FromPath[str]) -> Page:
    game = request.hall.catalog[game_id]
    player = (await account_or_guest(request)).player
    request.spend(limits.NEW_MATCHES)
    return _enter(
        request, await request.hall.lobby.practise(game.id, player, (await request.fields())["level"])
    )


@get("/host/{game_id:str}")
async def host_form(request: SiteRequest, game_id: FromPath[str]) -> Page:
    if own_page := request.hall.catalog.site(game_id).create_path:
        return redirect(request, f"games/{game_id}/{own_page.lstrip('/')}")
    if request.hall.catalog[game_id].kind == "turn":
        request.account()
    return _form(request, game_id, None)


@post("/host/{game_id:str}")
async def host(request: SiteRequest, game_id: FromPath[str]) -> Page:
    game, form = request.hall.catalog[game_id], await request.fields()
    player = await _newcomer(request, game)
    sent = {
        name: [text for text in texts if isinstance(text, str)]
        for name, texts in (await request.form()).dict().items()
    }
    try:
        if form["clock"] not in CLOCKS:
            raise BadInput("There is no such clock")
        choices = choices_from(controls_of(game, request.hall.catalog.settings(game_id)), sent)
        match = await request.hall.lobby.create(
            player,
            game_id,
            choices,
            title=one_line(form["title"], 1000),
            private=bool(form["private"]),
            clock=CLOCKS[form["clock"]],
            wait=True,
        )
    except REFUSALS as error:
        return _form(request, game_id, sent, status_of(error), str(error))
    return _enter(request, match)


async def _newcomer(request: SiteRequest, game: AnyGame) -> Player:
    """A turn game can outlast a guest's cookie, so only real-time games make one unasked."""
    account = await account_or_guest(request) if game.kind == "tick" else request.account()
    request.spend(limits.NEW_MATCHES)
    return account.player


def _enter(request: SiteRequest, match: Match) -> Page:
    return redirect(request, f"matches/{match.id}" + ("/play" if match.status == "active" else ""))


def _form(
    request: SiteRequest,
    game_id: str,
    sent: Mapping[str, Sequence[str]] | None,
    status: int = 200,
    error: str = "",
) -> Page:
    game = request.hall.catalog[game_id]
    controls = controls_of(game, request.hall.catalog.settings(game_id))
    shown = {control.name: control.initial for control in controls} if sent is None else sent
    return render(request, "host.html", status, game=game, controls=controls, shown=shown, error=error)


ROUTES = [play_now, practise, host_form, host]
