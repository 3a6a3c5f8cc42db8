"""Maps and boards as PNG files, for lists and cards."""

import io
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from playhall.games.wars.art.atlas import Grid, pick, sheet
from playhall.games.wars.art.palette import ARMIES, NEUTRAL, WEATHER
from playhall.games.wars.art.sheet import CLEAR, TILE, Drawing
from playhall.games.wars.tables import TERRAIN_IDS

_FOG = (18, 20, 48, 100)


class Piece(NamedTuple):
    type: str
    country: str
    x: int
    y: int


class Scene(NamedTuple):
    terrain: Grid
    pieces: Sequence[Piece] = ()
    weather: str = "clear"
    sight: Sequence[str] | None = None
    """One string a row, with "0" for a tile in fog."""


@lru_cache(maxsize=512)
def unit_image(type: str, country: str) -> Image.Image:
    return _paint((sheet("units")[type],), WEATHER["clear"] | ARMIES[country].livery)


@lru_cache(maxsize=2048)
def _tile_image(stack: tuple[Drawing, ...], country: str | None, weather: str) -> Image.Image:
    return _paint(stack, WEATHER[weather] | (ARMIES[country] if country else NEUTRAL).masonry)


def _paint(stack: tuple[Drawing, ...], letters: dict[str, str]) -> Image.Image:
    """The first frame of drawings over one another, standing on the same line."""
    rgba = {letter: bytes.fromhex(colour[1:] + "ff") for letter, colour in letters.items()} | {
        CLEAR: bytes(4)
    }
    image = Image.new("RGBA", (stack[0].width, max(drawing.height for drawing in stack)))
    for width, height, frames in stack:
        pixels = b"".join(map(rgba.__getitem__, frames[0]))
        image.alpha_composite(Image.frombytes("RGBA", (width, height), pixels), (0, image.height - height))
    return image


def draw(scene: Scene) -> Image.Image:
    width, height = len(scene.terrain[0]), len(scene.terrain)
    image = Image.new("RGB", (width * TILE, height * TILE))

    def place(picture: Image.Image, x: int, y: int) -> None:
        image.paste(picture, (x * TILE, (y + 1) * TILE - picture.height), picture)

    for y, row in enumerate(scene.terrain):
        for x, id in enumerate(row):
            place(_tile_image(pick(scene.terrain, x, y), TERRAIN_IDS[id].country, scene.weather), x, y)
    fog = Image.new("RGBA", (TILE, TILE), _FOG)
    for y, seen in enumerate(scene.sight or ()):
        for x in (x for x, mark in enumerate(seen) if mark == "0"):
            place(fog, x, y)
    for piece in scene.pieces:
        place(unit_image(piece.type, piece.country), piece.x, piece.y)
    return image


def png(scene: Scene) -> bytes:
    file = io.BytesIO()
    draw(scene).save(file, "PNG", compress_level=3)
    return file.getvalue()
