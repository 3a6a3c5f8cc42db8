"""A lake's set-up: lobby, spawn, fishing area, bonus spot and signs. It is stored on its host's profile."""

import math
from typing import Any, Final, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from playhall.games.fishing.rules.lake import Area, Lake, Spot
from playhall.games.fishing.strings import text
from playhall.kit import Refused

MAX_SIGNS: Final = 8
MIN_SIDE_M: Final = 6.0
_IN_THE_WAY: Final = 5
"""How much farther a spot counts for being ahead or behind, where it would block a camera."""


class Place(NamedTuple):
    x: float
    z: float
    yaw: float = 0.0
    """Radians. For a sign, the way that its reader faces."""


class Sign(Struct, frozen=True):
    kind: Literal["join", "leave"]
    at: Place


class Venue(Struct, frozen=True):
    format: Literal[1]
    lobby: Place
    spawn: Place
    area: Area
    fishspot: Spot
    signs: tuple[Sign, ...]


def own_venue(lake: Lake) -> Venue:
    return msgspec.convert(lake.level.data["venue"], Venue)


def stored_venue(lake: Lake, stored: Any) -> Venue | None:
    """None for a set-up that cannot be played on this lake."""
    try:
        venue = msgspec.convert(stored, Venue)
        return with_area(venue, lake, venue.area[:2], venue.area[2:])
    except (msgspec.ValidationError, Refused):
        return None


def with_area(venue: Venue, lake: Lake, first: Spot, second: Spot) -> Venue:
    """The spawn and the bonus spot move inside the new area if they would be left out."""
    (west, east), (north, south) = sorted((first[0], second[0])), sorted((first[1], second[1]))
    area = Area(west, north, east, south)
    water, land = lake.water_in(area), lake.land_in(area)
    if not water:
        raise Refused(text("area-dry"))
    if min(east - west, south - north) < MIN_SIDE_M:
        raise Refused(text("area-small", metres=MIN_SIDE_M))
    if not land:
        raise Refused(text("area-no-land"))
    spawn, fishspot = venue.spawn, venue.fishspot
    if not area.holds(spawn.x, spawn.z):
        spawn = Place(*min(land, key=lambda spot: math.dist(spot, venue.spawn[:2])), spawn.yaw)
    if not area.holds(*fishspot):
        fishspot = min(water, key=lambda spot: math.dist(spot, venue.fishspot))
    return replace(venue, area=area, spawn=spawn, fishspot=fishspot)


def with_spawn(venue: Venue, lake: Lake, spawn: Place) -> Venue:
    if not (venue.area.holds(spawn.x, spawn.z) and lake.is_land(spawn.x, spawn.z, room_m=0)):
        raise Refused(text("spawn-outside"))
    return replace(venue, spawn=spawn)


def with_sign(venue: Venue, lake: Lake, sign: Sign) -> Venue:
    if len(venue.signs) >= MAX_SIGNS:
        raise Refused(text("too-many-signs", most=MAX_SIGNS))
    if not lake.is_land(sign.at.x, sign.at.z, room_m=0):
        raise Refused(text("sign-not-land"))
    return replace(venue, signs=(*venue.signs, sign))


def fishable(venue: Venue, lake: Lake, spot: Spot) -> Spot:
    """The spot, if a float may lie there."""
    if not lake.is_water(*spot):
        raise Refused(text("not-water"))
    if not venue.area.holds(*spot):
        raise Refused(text("outside-area"))
    return spot


def gathered(lake: Lake, place: Place, within: Area) -> list[Place]:
    """Standing room around a place: the place itself, then the nearest ground, abreast before behind."""
    sine, cosine = math.sin(place.yaw), math.cos(place.yaw)

    def remoteness(spot: Spot) -> float:
        dx, dz = spot[0] - place.x, spot[1] - place.z
        return math.hypot(dx * cosine - dz * sine, _IN_THE_WAY * (dx * sine + dz * cosine))

    near = sorted(lake.land_in(within), key=remoteness)
    return [place, *(Place(x, z, place.yaw) for x, z in near if math.dist((x, z), place[:2]) > 1.5)]
