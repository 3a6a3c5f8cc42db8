"""A map, as settings and the library hold it."""

from collections.abc import Sequence
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from playhall.games.wars.messages import bad_input, quoted
from playhall.games.wars.tables import COUNTRIES, FULL_HP, TERRAIN_IDS, UNITS

MAX_SIDE: Final = 100
MAX_PLAYERS: Final = 16
MAX_NAME: Final = 100
MAX_UNITS: Final = 1000


def plain_name(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


_UNIT_IDS: Final = {plain_name(kind): kind for kind in UNITS}


class StartingUnit(Struct, frozen=True):
    type: str
    x: int
    y: int
    country: str
    hp: Annotated[int, Meta(ge=1, le=FULL_HP)] = FULL_HP

    def __post_init__(self) -> None:
        """Names are taken as typed: "Md.Tank" is "md_tank", and "BM" is "bm"."""
        kind, country = _UNIT_IDS.get(plain_name(self.type)), plain_name(self.country)
        if kind is None:
            raise bad_input("unknown_unit", name=quoted(self.type))
        if country not in COUNTRIES:
            raise bad_input("unknown_country", name=quoted(self.country))
        force_setattr(self, "type", kind)
        force_setattr(self, "country", country)


class GameMap(Struct, frozen=True, kw_only=True):
    """Always a rectangle of known terrain with its units on it; `check_map` says whether it is playable."""

    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    terrain: tuple[tuple[int, ...], ...]
    """Rows of AWBW terrain ids, top first."""
    units: tuple[StartingUnit, ...] = ()
    teams: tuple[Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)], ...] = ()
    """The team that each seat joins unless it asks for another. Empty: everyone for themselves."""
    author: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    description: Annotated[str, Meta(max_length=1000)] = ""

    def __post_init__(self) -> None:
        check_terrain(self.terrain)
        if len(self.units) > MAX_UNITS:
            raise bad_input("too_many_units", most=MAX_UNITS)
        taken: set[tuple[int, int]] = set()
        for unit in self.units:
            if not (0 <= unit.x < self.width and 0 <= unit.y < self.height):
                raise bad_input("unit_off_map", x=unit.x, y=unit.y, width=self.width, height=self.height)
            if (unit.x, unit.y) in taken:
                raise bad_input("units_overlap", x=unit.x, y=unit.y)
            taken.add((unit.x, unit.y))

    @property
    def width(self) -> int:
        return len(self.terrain[0])

    @property
    def height(self) -> int:
        return len(self.terrain)

    @property
    def countries(self) -> tuple[str, ...]:
        """Those with a property or a unit, in turn order: one for each seat."""
        present = {TERRAIN_IDS[number].country for number in set().union(*self.terrain)}
        present.update(unit.country for unit in self.units)
        return tuple(country for country in COUNTRIES if country in present)


def check_terrain(rows: Sequence[Sequence[int]]) -> None:
    if not rows or not rows[0]:
        raise bad_input("map_empty")
    if len(rows) > MAX_SIDE or len(rows[0]) > MAX_SIDE:
        raise bad_input("map_too_large", width=len(rows[0]), height=len(rows), most=MAX_SIDE)
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise bad_input("ragged_grid", y=y, found=len(row), expected=len(rows[0]))
        if not TERRAIN_IDS.keys() >= set(row):
            x = next(x for x, number in enumerate(row) if number not in TERRAIN_IDS)
            raise bad_input("unknown_terrain_at", x=x, y=y, found=quoted(row[x]))
