"""Units, terrain, countries and constants, read from `data/` and checked as they load."""

import tomllib
from pathlib import Path
from typing import Any, Final, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T")

Weather: TypeAlias = Literal["clear", "rain", "snow"]
MoveType: TypeAlias = Literal["foot", "boots", "treads", "tires", "air", "sea", "lander", "pipe"]
Domain: TypeAlias = Literal["ground", "air", "sea"]

DATA: Final = Path(__file__).parent / "data"
NAMES: Final = tomllib.loads((DATA / "names.toml").read_text(encoding="utf-8"))
FULL_HP: Final = 100


class UnitType(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    id: str
    index: int
    name: str
    description: str
    awbw_id: int
    cost: int
    move: int
    move_type: MoveType
    fuel: int
    daily_fuel: int
    ammo: int
    vision: int
    range: tuple[int, int] | None
    domain: Domain
    built_at: Literal["base", "airport", "port"]
    daily_fuel_hidden: int | None = None
    hit_hidden_by: tuple[str, ...] = ()
    captures: bool = False
    capacity: int = 0
    carries: tuple[str, ...] = ()
    refills_cargo: bool = False
    supplies: bool = False
    repair_hp: int = 0
    explodes: bool = False
    primary: dict[str, int] = {}
    """Base damage by target; a shot spends 1 ammo."""
    secondary: dict[str, int] = {}

    @property
    def indirect(self) -> bool:
        return self.range is not None and self.range[0] > 1


class Terrain(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    id: str
    index: int
    name: str
    description: str
    letter: str
    stars: int
    cost: dict[Weather, dict[MoveType, int]]
    """A move type that is not listed cannot enter."""
    capturable: bool = False
    income: bool = False
    repairs: Domain | None = None
    hides_in_fog: bool = False


class TerrainId(Struct, frozen=True, forbid_unknown_fields=True):
    """What one of AWBW's terrain numbers stands for."""

    kind: str
    variant: str | None = None
    """The sides that a river, road, bridge or pipe joins, or a shoal's picture."""
    country: str | None = None


class Country(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    index: int
    """Its place in the turn order."""
    name: str
    awbw_id: int
    letter: str


class Blast(Struct, frozen=True, forbid_unknown_fields=True):
    radius: int
    damage: int


class Constants(Struct, frozen=True, forbid_unknown_fields=True):
    capture_points: int
    seam_hp: int
    seam_armour: str
    meter_per_star: int
    price_rise_percent: int
    most_price_rises: int
    power_bonus: int
    mountain_vision: int
    rain_vision: int
    silo: Blast
    bomb: Blast
    random_weather: dict[Weather, int]
    """The weight of each weather in a day's draw."""


def read_table(name: str, table_type: type[T]) -> T:
    return msgspec.json.decode((DATA / f"{name}.json").read_bytes(), type=table_type)


def _named_rows(name: str, row_type: type[T]) -> dict[str, T]:
    rows = read_table(name, dict[str, dict[str, Any]])
    return {
        key: msgspec.convert({"id": key, "index": index, **NAMES[name][key], **row}, row_type)
        for index, (key, row) in enumerate(rows.items())
    }


UNITS: Final = _named_rows("units", UnitType)
TERRAIN: Final = _named_rows("terrain", Terrain)
COUNTRIES: Final = _named_rows("countries", Country)
TERRAIN_IDS: Final = read_table("terrain_ids", dict[int, TerrainId])
CONSTANTS: Final = read_table("constants", Constants)

_NUMBERS: Final = {meaning: number for number, meaning in TERRAIN_IDS.items()}
_FIRST_NUMBERS: Final = {meaning.kind: number for number, meaning in reversed(TERRAIN_IDS.items())}


def terrain_id(kind: str, variant: str | None = None, country: str | None = None) -> int:
    """The AWBW number of that terrain, or of the first of its kind if there is no such variant or owner."""
    return _NUMBERS.get(TerrainId(kind, variant, country)) or _FIRST_NUMBERS[kind]


def shown(hp: int) -> int:
    """The 1 to 10 that players see for an exact 1 to 100."""
    return (hp + 9) // 10
