"""What a host chooses for a match, and what each player chooses for a seat."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct

from playhall.games.wars.commanders import COS, Tier
from playhall.games.wars.maps import DEFAULT_MAP, MAX_PLAYERS, GameMap, bundled_maps, check_map
from playhall.games.wars.maps.checks import holdings
from playhall.games.wars.messages import bad_input, quoted, refusal
from playhall.games.wars.tables import COUNTRIES, TERRAIN, UNITS
from playhall.kit.game import Json

MAX_FUNDS: Final = 999_999_999
DEFAULT_CO: Final = "sami"

_Limit = Annotated[int, Meta(ge=1, le=10_000)]


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The settings that matter once play has begun."""

    fog: Annotated[bool, Meta(title="Fog of war")] = False
    weather: Annotated[Literal["clear", "rain", "snow", "random"], Meta(title="Weather")] = "clear"
    funds_per_property: Annotated[int, Meta(ge=0, le=100_000, title="Income per property")] = 1000
    starting_funds: Annotated[int, Meta(ge=0, le=1_000_000, title="Starting funds")] = 0
    powers: Annotated[bool, Meta(title="CO powers")] = True
    tags: Annotated[bool, Meta(title="Tag COs")] = False
    capture_limit: Annotated[_Limit | None, Meta(title="Capture limit")] = None
    day_limit: Annotated[_Limit | None, Meta(title="Day limit")] = None
    unit_cap: Annotated[_Limit | None, Meta(title="Unit cap")] = None
    banned_units: Annotated[tuple[str, ...], Meta(title="Banned units", max_length=len(UNITS))] = ()
    lab_units: Annotated[tuple[str, ...], Meta(title="Lab units", max_length=len(UNITS))] = ()

    def __post_init__(self) -> None:
        for name in (*self.banned_units, *self.lab_units):
            if name not in UNITS:
                raise bad_input("unknown_unit", name=quoted(name))


class WarsSettings(Rules, frozen=True, kw_only=True, forbid_unknown_fields=True):
    map: Annotated[str | GameMap, Meta(title="Map")] = ""
    """A map's id or the map itself; empty for the default. The site puts library maps in whole."""
    tiers: Annotated[tuple[Tier, ...], Meta(title="Allowed CO tiers", max_length=6)] = ()
    """Empty allows all."""
    position: Annotated[str, Meta(title="Starting position", max_length=2 * 1024 * 1024)] = ""
    """Position JSON or notation to play on from. It brings its own map, rules, COs, colours and teams."""

    @property
    def rules(self) -> Rules:
        return Rules(**{name: getattr(self, name) for name in Rules.__struct_fields__})

    @property
    def game_map(self) -> GameMap:
        if isinstance(self.map, GameMap):
            return self.map
        found = bundled_maps().get(self.map or DEFAULT_MAP)
        if found is None:
            raise bad_input("unknown_map", name=quoted(self.map), known=", ".join(bundled_maps()))
        return found


class SeatOptions(Struct, frozen=True, forbid_unknown_fields=True):
    co: str | None = None
    tag_co: str | None = None
    country: str | None = None
    team: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] | None = None


def check_settings(settings: WarsSettings) -> None:
    """Raise BadInput if this map, under these rules, would be won or lost before anyone moves."""
    game_map = settings.game_map
    check_map(game_map)
    fielded = {unit.country for unit in game_map.units}
    for country, kinds in holdings(game_map).items():
        name = COUNTRIES[country].name
        paying = sum(count for kind, count in kinds.items() if TERRAIN[kind].income)
        if settings.capture_limit is not None and paying >= settings.capture_limit:
            raise bad_input("limit_already_met", country=name, found=paying, limit=settings.capture_limit)
        locked = settings.banned_units + (() if kinds["lab"] else settings.lab_units)
        prices = [unit.cost for unit in UNITS.values() if kinds[unit.built_at] and unit.id not in locked]
        can_build = prices and (settings.funds_per_property or settings.starting_funds >= min(prices))
        if country not in fielded and not can_build:
            raise bad_input("cannot_build", country=name)


def admit(settings: WarsSettings, taken: Mapping[int, Json], seat: int, wanted: Json) -> Json:
    """A joiner's choices, checked, with whatever they left out filled in."""
    try:
        options = msgspec.convert(wanted, SeatOptions, strict=False)
    except msgspec.ValidationError as error:
        raise bad_input("seat_options", problem=error) from None
    others = [chosen for other, chosen in taken.items() if other != seat]
    if options.tag_co and not settings.tags:
        raise refusal("no_tags")
    in_use = {other["co"] for other in others}
    co = _commander(settings, options.co, options.tag_co if not options.co else None, in_use)
    return {
        "co": co,
        "tag_co": _commander(settings, options.tag_co, co, in_use) if settings.tags else None,
        "country": _country(settings.game_map, seat, options.country, {other["country"] for other in others}),
        "team": _team(settings.game_map, seat, options.team, [other["team"] for other in others]),
    }


def _commander(settings: WarsSettings, wanted: str | None, partner: str | None, in_use: set[str]) -> str:
    allowed = [co.id for co in COS.values() if not settings.tiers or co.tier in settings.tiers]
    if not wanted:
        offered = [co for co in (DEFAULT_CO, *allowed) if co in allowed and co != partner]
        return min(offered, key=in_use.__contains__)
    if wanted not in COS:
        raise bad_input("unknown_co", name=quoted(wanted))
    if wanted not in allowed:
        raise refusal(
            "tier_banned", co=COS[wanted].name, tier=COS[wanted].tier, tiers=", ".join(settings.tiers)
        )
    if wanted == partner:
        raise refusal("same_co")
    return wanted


def _country(game_map: GameMap, seat: int, wanted: str | None, taken: set[str]) -> str:
    if not wanted:
        return next(country for country in (*game_map.countries[seat:], *COUNTRIES) if country not in taken)
    if wanted not in COUNTRIES:
        raise bad_input("unknown_country", name=quoted(wanted))
    if wanted in taken:
        raise refusal("country_taken", country=COUNTRIES[wanted].name)
    return wanted


def _team(game_map: GameMap, seat: int, wanted: int | None, taken: list[int]) -> int:
    last = len(taken) == len(game_map.countries) - 1
    team = wanted if wanted is not None else game_map.teams[seat] if game_map.teams else seat
    unopposed = last and set(taken) == {team}
    if wanted is not None:
        if unopposed:
            raise refusal("no_opponent")
    elif unopposed or (not game_map.teams and team in taken):
        return min(set(range(MAX_PLAYERS)) - set(taken))
    return team
