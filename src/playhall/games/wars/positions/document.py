"""The shape of position JSON, `wars-position-1`. Matches are stored in it too."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, Struct

from playhall.games.wars.commanders import PowerLevel
from playhall.games.wars.maps.game_map import MAX_NAME, MAX_PLAYERS
from playhall.games.wars.rules.state import DrawStance, Outcome, Site, Stun
from playhall.games.wars.settings import Rules
from playhall.games.wars.tables import FULL_HP, Weather

FORMAT: Final = "wars-position-1"

Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**15)]


class CoDocument(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    meter: Count = 0
    powers_used: Count = 0


class PlayerDocument(Struct, frozen=True, forbid_unknown_fields=True):
    co: CoDocument
    country: str
    team: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
    tag_co: CoDocument | None = None
    funds: Count = 0
    power: PowerLevel | None = None
    out: Count = 0
    draw: DrawStance | None = None
    partly_seen: bool = False


class UnitDocument(Struct, frozen=True, forbid_unknown_fields=True):
    type: str
    seat: int
    hp: Annotated[int, Meta(ge=1, le=FULL_HP)] = FULL_HP
    fuel: Count | None = None
    """None is full, as for ammo."""
    ammo: Count | None = None
    waited: bool = False
    hidden: bool = False
    stun: Stun | None = None
    cargo: tuple["UnitDocument", ...] = ()


class MapDocument(Struct, frozen=True, forbid_unknown_fields=True):
    terrain: list[list[int]]
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""


class Position(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: Literal["wars-position-1"]
    map: MapDocument
    rules: Rules = Rules()
    day: Annotated[int, Meta(ge=1, le=10**9)] = 1
    seat: int = 0
    turn: Count = 1
    weather: Weather | None = None
    """None is the rules' own, as for `day_weather`, which returns when a power's weather ends."""
    day_weather: Weather | None = None
    weather_by: int | None = None
    players: Annotated[list[PlayerDocument], Meta(min_length=2, max_length=MAX_PLAYERS)]
    units: dict[str, UnitDocument] = {}
    sites: dict[str, Site] = {}
    """By "x,y". A site that is left out is neutral and untouched."""
    remembered: dict[str, dict[str, Site]] = {}
    """In fog, by team (-1 for spectators): sites that have changed since it saw them."""
    result: Outcome | None = None
