"""The page on which any game is played, watched or replayed."""

import msgspec
from litestar import get
from litestar.params import FromPath

from playhall.ext import Match
from playhall.hall.catalog import AnyGame
from playhall.hall.matches import news_of
from playhall.kit import TickGame
from playhall.web.assets import STATIC
from playhall.web.metrics import metrics
from playhall.web.rendering import Page, redirect, render
from playhall.web.visitor import SiteRequest


@get("/matches/{match_id:str}/play", include_in_schema=False)
async def play_page(request: SiteRequest, match_id: FromPath[str]) -> Page:
    match = await request.hall.matches.get(match_id)
    if match.status == "open" or (match.kind == "tick" and match.status == "finished"):
        return redirect(request, f"matches/{match.id}")
    return _page(request, match, replay=False)


@get("/matches/{match_id:str}/replay", include_in_schema=False)
async def replay_page(request: SiteRequest, match_id: FromPath[str]) -> Page:
    match = await request.hall.matches.get(match_id)
    if match.status != "finished":
        return redirect(request, f"matches/{match.id}")
    return _page(request, match, replay=True)


def _page(request: SiteRequest, match: Match, replay: bool) -> Page:
    game, player = request.hall.catalog[match.game], request.player
    own = match.seat_of(player.id if player else None)
    admin = player is not None and (player.admin or player.id == match.host)
    commands = game.chat_commands if isinstance(game, TickGame) else ()
    folder = f"static/games/{game.id}/"
    invitation = f"matches/{match.id}" + (f"?friend={own.seat}" if own and match.kind == "tick" else "")
    facts = {
        "id": match.id,
        "game": game.id,
        "kind": game.kind,
        "replay": replay,
        "module": request.path_to(folder + (_built(game, "game.js") or "game.js")),
        "static": request.path_to(folder),
        "match": news_of(match),
        "player": player.id if player else None,
        "seated": own is not None,
        "invitation": request.link_to(f"matches/{match.id}/replay" if replay else invitation),
        "commands": [command for command in commands if admin or not command.admin],
    }
    sheets = [f"static/built/{sheet.name}" for sheet in sorted((STATIC / "built").glob("*.css"))]
    if own_sheet := _built(game, "game.css"):
        sheets.append(folder + own_sheet)
    encoded = msgspec.json.encode(facts).decode()
    return render(request, "play.html", facts=encoded, game=game, match=match, replay=replay, sheets=sheets)


def _built(game: AnyGame, name: str) -> str | None:
    return next((path for path in (f"built/{name}", name) if (game.static / path).is_file()), None)


ROUTES = [play_page, replay_page, metrics]
