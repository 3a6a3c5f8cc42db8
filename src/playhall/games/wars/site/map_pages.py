"""The map library's pages: searching, looking, uploading and downloading."""

from pathlib import PurePath
from typing import Final

import msgspec
from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath

from playhall.ext import Venue, Visit
from playhall.games.wars.maps import (
    MAX_MAP_BYTES,
    MAX_PLAYERS,
    GameMap,
    awbw_export,
    map_text,
    read_map,
    read_units,
)
from playhall.games.wars.maps.game_map import MAX_NAME
from playhall.games.wars.site.balance import Balance, balance
from playhall.games.wars.site.forms import AnyRequest, Form, Upload
from playhall.games.wars.site.library import Library
from playhall.games.wars.site.pages import HOME, Page, page, turn_back
from playhall.games.wars.site.words import say
from playhall.kit.errors import BadInput, Refused

PAGE_SIZE: Final = 24
_WEIGHED_AT_ONCE_TILES: Final = 900
_READ_AT_ONCE_BYTES: Final = 64 * 1024


async def weighed(venue: Venue, game_map: GameMap) -> Balance:
    small = game_map.width * game_map.height <= _WEIGHED_AT_ONCE_TILES
    return balance(game_map) if small else await venue.work(balance, game_map)


def read_upload(terrain: Upload, units: Upload | None, name: str) -> GameMap:
    stem = PurePath(terrain.name).stem.replace("-", " ").replace("_", " ").title()
    game_map = read_map(terrain.data, stem)
    starting = read_units(units.data, terrain.name, name, game_map.name) if units else game_map.units
    return msgspec.structs.replace(game_map, name=name[:MAX_NAME] or game_map.name, units=starting)


async def uploaded_map(venue: Venue, form: Form) -> GameMap | None:
    terrain, units = await form.upload("map", MAX_MAP_BYTES), await form.upload("units", MAX_MAP_BYTES)
    if terrain is None:
        return None
    if len(terrain.data) + len(units.data if units else b"") <= _READ_AT_ONCE_BYTES:
        return read_upload(terrain, units, form.text("name"))
    return await venue.work(read_upload, terrain, units, form.text("name"))


def download(game_map: GameMap, name: str, kind: str) -> Response[bytes]:
    """`kind` is "txt" for AWBW's map text, or "json" for its export."""
    body = map_text(game_map).encode() if kind == "txt" else msgspec.json.encode(awbw_export(game_map))
    headers = {"Content-Disposition": f'attachment; filename="{name}.{kind}"'}
    media_type = "text/plain" if kind == "txt" else "application/json"
    return Response(body, status_code=200, headers=headers, media_type=media_type)


@get("/maps")
async def library_page(request: AnyRequest, visit: NamedDependency[Visit]) -> Page:
    form, library = Form.asked(request), Library(visit.venue)
    number, players = form.number("page", 1, 400) or 1, form.number("players", 2, MAX_PLAYERS) or 0
    found = await library.search(form.text("q")[:MAX_NAME], players, (number - 1) * PAGE_SIZE, PAGE_SIZE + 1)
    default = await library.default()
    more = len(found) > PAGE_SIZE
    return page(
        visit, "maps", form=form, entries=found[:PAGE_SIZE], number=number, more=more, default=default
    )


@get("/maps/{id:str}")
async def map_page(visit: NamedDependency[Visit], id: FromPath[str]) -> Page:
    entry = await Library(visit.venue).get(id)
    return page(visit, "map", entry=entry, balance=await weighed(visit.venue, entry.map))


@get(["/maps/{id:str}/awbw.txt", "/maps/{id:str}/awbw.json"])
async def map_file(request: AnyRequest, visit: NamedDependency[Visit], id: FromPath[str]) -> Response[bytes]:
    entry = await Library(visit.venue).get(id)
    return download(entry.map, entry.id, request.url.path.rpartition(".")[2])


@post("/maps/{id:str}/delete")
async def delete_map(visit: NamedDependency[Visit], id: FromPath[str]) -> Page:
    await Library(visit.venue).remove(id, visit.signed_in())
    return visit.redirect(f"{HOME}/maps")


@get("/upload")
async def upload_page(visit: NamedDependency[Visit]) -> Page:
    visit.signed_in()
    return page(visit, "upload", form=Form())


@post("/upload", request_max_body_size=3 * MAX_MAP_BYTES)
async def upload(request: AnyRequest, visit: NamedDependency[Visit]) -> Page:
    player, form = visit.signed_in(), await Form.posted(request)
    try:
        game_map = await uploaded_map(visit.venue, form)
        if game_map is None:
            raise BadInput(say("choose_a_file"))
        entry = await Library(visit.venue).add(game_map, player)
    except (BadInput, Refused) as refusal:
        return turn_back(request, visit, "upload", refusal, form=form)
    return visit.redirect(f"{HOME}/maps/{entry.id}")


ROUTES: Final = (library_page, map_page, map_file, delete_map, upload_page, upload)
