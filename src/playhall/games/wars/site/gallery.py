"""Serves the art: the atlas, the COs, and pictures of maps and boards."""

import gzip
import hashlib
import io
from collections import OrderedDict
from functools import cache
from typing import Final, TypeAlias

import msgspec
from litestar import Response, get
from litestar.di import NamedDependency
from litestar.params import FromPath

from playhall.ext import NotFound, Visit
from playhall.games.wars.art import figures
from playhall.games.wars.art.atlas import atlas
from playhall.games.wars.art.palette import ARMIES
from playhall.games.wars.art.pictures import Scene, png, unit_image
from playhall.games.wars.art.scenes import board_scene, map_scene
from playhall.games.wars.commanders import COS
from playhall.games.wars.site.forms import AnyRequest
from playhall.games.wars.site.library import Library
from playhall.games.wars.site.seats import settings_of
from playhall.games.wars.site.words import say
from playhall.games.wars.tables import UNITS

File: TypeAlias = Response[bytes]

_CO_PICTURES: Final = {"portrait.svg": figures.portrait, "full.svg": figures.full_art}
_DRAWN_AT_ONCE_TILES: Final = 600
_KEPT_PICTURES: Final = 200
_drawn: OrderedDict[bytes, bytes] = OrderedDict()


def _reply(request: AnyRequest, body: bytes, media_type: str, caching: str, **headers: str) -> File:
    headers |= {"ETag": f'"{hashlib.sha256(body).hexdigest()[:24]}"', "Cache-Control": caching}
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(b"", status_code=304, headers=headers, media_type=media_type)
    return Response(body, headers=headers, media_type=media_type)


@cache
def _gzipped(text: bytes) -> bytes:
    return gzip.compress(text, mtime=0)


def _text(request: AnyRequest, text: bytes, media_type: str, caching: str = "no-cache") -> File:
    headers = {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        text, headers["Content-Encoding"] = _gzipped(text), "gzip"
    return _reply(request, text, media_type, caching, **headers)


async def _picture(request: AnyRequest, visit: Visit, scene: Scene) -> File:
    key = hashlib.sha256(msgspec.msgpack.encode(scene)).digest()
    body = _drawn.pop(key, None)
    if body is None:
        small = len(scene.terrain) * len(scene.terrain[0]) <= _DRAWN_AT_ONCE_TILES
        body = png(scene) if small else await visit.venue.work(png, scene)
    _drawn[key] = body
    if len(_drawn) > _KEPT_PICTURES:
        _drawn.popitem(last=False)
    return _reply(request, body, "image/png", "private, no-cache")


@cache
def _atlas_json() -> bytes:
    return msgspec.json.encode(atlas())


@get("/art/atlas.json")
async def atlas_file(request: AnyRequest) -> File:
    return _text(request, _atlas_json(), "application/json")


@get("/art/choices.css")
async def choices_style(request: AnyRequest) -> File:
    """Each army's colours, and rules that show the chosen CO and army without a script."""
    picked = ".co-picker:has([name={}][value={}]:checked)".format
    rules = [f"{picked('co', co)} [data-co={co}]{{display:grid}}" for co in COS]
    rules += [
        f".army-{code},{picked('country', code)}{{--army:{army.main};--army-light:{army.ramp[0]};"
        f"--army-mid:{army.ramp[1]};--army-ink:{army.ink};--army-name:'{army.name}'}}"
        for code, army in ARMIES.items()
    ]
    return _text(request, "\n".join(rules).encode(), "text/css")


@get("/art/cos/{co:str}/{name:str}")
async def co_picture(request: AnyRequest, co: FromPath[str], name: FromPath[str]) -> File:
    if co not in COS or name not in _CO_PICTURES:
        raise NotFound(say("no_such_picture"))
    return _text(request, _CO_PICTURES[name](co).encode(), "image/svg+xml", "max-age=86400")


@get("/art/units/{country:str}/{name:str}")
async def unit_picture(request: AnyRequest, country: FromPath[str], name: FromPath[str]) -> File:
    unit = name.removesuffix(".png")
    if unit not in UNITS or country not in ARMIES:
        raise NotFound(say("no_such_picture"))
    file = io.BytesIO()
    unit_image(unit, country).save(file, "PNG")
    return _reply(request, file.getvalue(), "image/png", "max-age=86400")


@get("/maps/{id:str}/picture.png")
async def map_picture(request: AnyRequest, visit: NamedDependency[Visit], id: FromPath[str]) -> File:
    return await _picture(request, visit, map_scene((await Library(visit.venue).get(id)).map))


@get("/matches/{id:str}/picture.png")
async def match_picture(request: AnyRequest, visit: NamedDependency[Visit], id: FromPath[str]) -> File:
    """Drawn from the visitor's own view, so it hides what the fog does."""
    match = await visit.venue.match(id)
    if match.status != "open":
        return await _picture(request, visit, board_scene(await visit.venue.view(id, visit.player)))
    settings = settings_of(match)
    game_map, seats = settings.game_map, () if settings.position else match.seats
    worn = {game_map.countries[seat.seat]: seat.options["country"] for seat in seats}
    spare = (code for code in ARMIES if code not in game_map.countries and code not in worn.values())
    clashing = [code for code in game_map.countries if code not in worn and code in worn.values()]
    return await _picture(
        request, visit, map_scene(game_map, worn | dict(zip(clashing, spare, strict=False)))
    )


ROUTES: Final = (atlas_file, choices_style, co_picture, unit_picture, map_picture, match_picture)
