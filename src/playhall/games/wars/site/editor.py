"""The map editor's page, and what its script asks the server."""

from typing import Final

import msgspec
from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath

from playhall.ext import Visit
from playhall.games.wars.game import GAME
from playhall.games.wars.maps import MAX_MAP_BYTES, MAX_SIDE, GameMap
from playhall.games.wars.site.create import open_match
from playhall.games.wars.site.forms import AnyRequest, Form
from playhall.games.wars.site.library import Library
from playhall.games.wars.site.map_pages import download, uploaded_map, weighed
from playhall.games.wars.site.pages import HOME, Page, page
from playhall.games.wars.site.words import say
from playhall.kit import Json
from playhall.kit.errors import BadInput

_BODY_BYTES: Final = 2 * MAX_MAP_BYTES


async def _sent(request: AnyRequest, visit: Visit) -> tuple[GameMap, Form]:
    form = await Form.posted(request)
    game_map = await uploaded_map(visit.venue, form)
    if game_map is None:
        raise BadInput(say("choose_a_file"))
    return game_map, form


@get("/editor")
async def editor_page(request: AnyRequest, visit: NamedDependency[Visit]) -> Page:
    wanted = Form.asked(request).text("map")
    entry = await Library(visit.venue).get(wanted) if wanted else None
    opened = msgspec.json.encode(entry.map).decode() if entry else ""
    return page(visit, "editor", entry=entry, opened=opened, most=MAX_SIDE)


@post("/editor/read", status_code=200, request_max_body_size=_BODY_BYTES)
async def read(request: AnyRequest, visit: NamedDependency[Visit]) -> GameMap:
    return (await _sent(request, visit))[0]


@post("/editor/balance", status_code=200, request_max_body_size=_BODY_BYTES)
async def weigh(request: AnyRequest, visit: NamedDependency[Visit]) -> Page:
    return page(visit, "balance", balance=await weighed(visit.venue, (await _sent(request, visit))[0]))


@post("/editor/export/{kind:str}", request_max_body_size=_BODY_BYTES)
async def export(request: AnyRequest, visit: NamedDependency[Visit], kind: FromPath[str]) -> Response[bytes]:
    return download((await _sent(request, visit))[0], "map", "txt" if kind == "txt" else "json")


@post("/editor/save", status_code=200, request_max_body_size=_BODY_BYTES)
async def save(request: AnyRequest, visit: NamedDependency[Visit]) -> Json:
    player, library = visit.signed_in(), Library(visit.venue)
    game_map, form = await _sent(request, visit)
    if replaced := form.text("replace"):
        entry = await library.replace(replaced, game_map, player)
    else:
        entry = await library.add(
            msgspec.structs.replace(game_map, author=game_map.author or player.name), player
        )
    return {"url": visit.url(f"{HOME}/maps/{entry.id}")}


@post("/editor/play", status_code=200, request_max_body_size=_BODY_BYTES)
async def play(request: AnyRequest, visit: NamedDependency[Visit]) -> Json:
    """A private match on the unsaved map, with a computer in every other seat."""
    visit.signed_in()
    game_map, _ = await _sent(request, visit)
    level = GAME.bot_levels[len(GAME.bot_levels) // 2]
    form = Form([("private", True), *((f"opponent-{n}", level) for n in range(len(game_map.countries)))])
    match = await open_match(visit, {"map": msgspec.to_builtins(game_map)}, form)
    return {"url": visit.url(f"matches/{match.id}")}


ROUTES: Final = (editor_page, read, weigh, export, save, play)
