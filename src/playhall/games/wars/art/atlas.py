"""Every pixel picture, and for each terrain id the one to show in each neighbourhood.

The browser gets this as JSON and only looks things up in it, so tiles join by the same rules everywhere.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from playhall.games.wars.art import joins
from playhall.games.wars.art.joins import ALL_SIDES, AROUND, EAST, NORTH, SIDES, SOUTH, WEST, arms, blob
from playhall.games.wars.art.palette import ARMIES, NEUTRAL, WEATHER, Army
from playhall.games.wars.art.sheet import Drawing, read_sheet
from playhall.games.wars.tables import TERRAIN, TERRAIN_IDS
from playhall.kit import Json

Grid: TypeAlias = Sequence[Sequence[int]]

_EDGE = "edge"
_SEA = frozenset({"sea", "reef"})
_WATER = _SEA | {"shoal", "river", "bridge"}
_PAVED = frozenset({"road", "bridge"})
_PIPES = frozenset({"pipe", "pipe_seam", "pipe_rubble"})
_BUILDINGS = frozenset({"city", "base", "airport", "port", "hq", "com_tower", "lab", "silo", "silo_empty"})
_EVERY_WAY = 255
# An end is named for the side that is capped.
_PIPE_ENDS = {"N_end": SOUTH, "E_end": WEST, "S_end": NORTH, "W_end": EAST}


class Layer(NamedTuple):
    joins: tuple[frozenset[str], ...]
    """For each of the eight neighbours, the kinds that count as joined."""
    picks: tuple[Drawing | None, ...]
    """By the mask of joined neighbours."""


sheet = cache(read_sheet)


def _fixed(drawing: Drawing) -> Layer:
    return Layer((frozenset(),) * len(AROUND), (drawing,))


def _joining(
    kinds: frozenset[str], ahead: frozenset[str], sides: int, choose: Callable[[int], Drawing | None]
) -> Layer:
    """Joins `kinds` all round, and `ahead` too on the given sides."""
    accepted = tuple(kinds | ahead if sides >> bit & 1 else kinds for bit in range(len(AROUND)))
    return Layer(accepted, tuple(map(choose, range(_EVERY_WAY + 1))))


@cache
def _layers(kind: str, variant: str | None) -> tuple[Layer, ...]:
    sides = _PIPE_ENDS.get(variant or "") or sum(SIDES.get(letter, 0) for letter in variant or "")
    return tuple(_stack(kind, sides))


def _stack(kind: str, sides: int) -> Iterator[Layer]:
    pictures, edge = sheet("terrain"), frozenset({_EDGE})
    if kind in _SEA or kind == "shoal":
        yield _fixed(pictures["sea"])
        yield _joining(_WATER, edge, _EVERY_WAY, lambda mask: joins.bank(blob(mask), True))
    elif kind == "river":
        yield _fixed(pictures["river"].turned() if sides == NORTH | SOUTH else pictures["river"])
        yield _joining(_WATER, edge, sides | ~ALL_SIDES, lambda mask: joins.bank(blob(mask or sides), False))
    elif kind == "bridge":
        yield _joining(_SEA, frozenset(), 0, lambda mask: pictures["sea" if mask & ALL_SIDES else "river"])
        yield _joining(_WATER, edge, _EVERY_WAY, lambda mask: joins.bank(blob(mask), False))
    else:
        yield _fixed(pictures["grass"])

    if kind == "shoal":
        yield _joining(frozenset(TERRAIN) - _SEA, edge, _EVERY_WAY, lambda mask: joins.beach(blob(mask)))
        yield _joining(_WATER, edge, _EVERY_WAY, lambda mask: joins.dune(blob(mask)))
    elif kind == "road":
        yield _joining(_PAVED, _BUILDINGS | edge, sides, lambda mask: joins.road(arms(mask, sides)))
    elif kind == "pipe":
        yield _joining(_PIPES, edge, sides, lambda mask: joins.pipe(arms(mask, sides)))
    elif kind == "pipe_seam":
        yield _fixed(joins.pipe(sides))

    if kind in pictures and kind not in ("sea", "river"):
        yield _fixed(pictures[kind].turned() if sides and not sides & (EAST | WEST) else pictures[kind])


def pick(grid: Grid, x: int, y: int) -> tuple[Drawing, ...]:
    """The drawings of one tile, bottom first."""
    around = [
        TERRAIN_IDS[grid[y + dy][x + dx]].kind
        if 0 <= y + dy < len(grid) and 0 <= x + dx < len(grid[0])
        else _EDGE
        for dx, dy in AROUND
    ]
    tile = TERRAIN_IDS[grid[y][x]]
    chosen = (
        layer.picks[sum(1 << bit for bit, kind in enumerate(around) if kind in layer.joins[bit])]
        for layer in _layers(tile.kind, tile.variant)
    )
    return tuple(drawing for drawing in chosen if drawing)


@cache
def atlas() -> Json:
    """In the shape of `Atlas` in client/src/games/wars/art/atlas.ts."""
    drawings: dict[Drawing, int] = {}
    layers: dict[Layer, int] = {}

    def number(drawing: Drawing | None) -> int:
        return drawings.setdefault(drawing, len(drawings)) if drawing else -1

    terrain = {
        str(id): {
            "name": TERRAIN[tile.kind].name,
            "kind": tile.kind,
            "variant": tile.variant,
            "country": tile.country,
            "layers": [layers.setdefault(layer, len(layers)) for layer in _layers(tile.kind, tile.variant)],
        }
        for id, tile in TERRAIN_IDS.items()
    }
    return {
        "terrain": terrain,
        "layers": [
            {"joins": [sorted(kinds) for kinds in layer.joins], "picks": list(map(number, layer.picks))}
            for layer in layers
        ],
        "units": {name: number(drawing) for name, drawing in sheet("units").items()},
        "icons": {name: number(drawing) for name, drawing in sheet("icons").items()},
        "drawings": [drawing._asdict() for drawing in drawings],
        "weather": WEATHER,
        "countries": {code: _colours(army) for code, army in ARMIES.items()},
        "neutral": _colours(NEUTRAL),
    }


def _colours(army: Army) -> Json:
    light, main, dark = army.ramp[1:4]
    return {
        "name": army.name,
        "light": light,
        "main": main,
        "dark": dark,
        "ink": army.ink,
        "livery": army.livery,
        "masonry": army.masonry,
    }
