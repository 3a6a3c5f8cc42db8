"""What a program can work out from a seat's view. Bots and the training controls share it."""

import math
from functools import lru_cache
from typing import Final

from playhall.games.fishing.rules.bubbles import Patch
from playhall.games.fishing.rules.items import CHEST_M
from playhall.games.fishing.rules.lake import Area, Spot, the_lake
from playhall.kit import TICKS_PER_S, Json
from playhall.world.body import EYE_BELOW_TOP_M
from playhall.world.command import pitch_units, yaw_units
from playhall.world.level_file import Vec
from playhall.world.trig import bearing
from playhall.world.world import PERSON

_EYE_M: Final = PERSON.height_m - EYE_BELOW_TOP_M
_SPARE_RANGE_M: Final = 1.5
_ELBOWS_M: Final = 1.3


@lru_cache(maxsize=32)
def survey(area: Area) -> tuple[list[Spot], list[Spot]]:
    """The water and the land in an area."""
    return the_lake().water_in(area), the_lake().land_in(area)


class Outlook:
    """Only for a seat that is in a running contest."""

    def __init__(self, view: Json) -> None:
        self.view, self.key = view, str(view["seat"])
        self.tick: int = view["tick"]
        self.own: Json = view["angler"]
        self.contest: Json = view["contest"]
        self.settings: Json = view["settings"]
        self.standing: Json = self.contest["anglers"][self.key]
        self.line: Json | None = view["lines"].get(self.key)
        self.area = Area(*view["venue"]["area"])
        self.x, self.y, self.z = view["bodies"][self.key]
        self.here: Spot = self.x, self.z
        self.reach_m: float = self.settings["cast"]["range-metres"] - _SPARE_RANGE_M

    @property
    def is_helpless(self) -> bool:
        return bool(self.tick < max(self.standing["blind_until"], self.standing["frozen_until"]))

    @property
    def seconds_left(self) -> float:
        return float(self.view["until"] - self.tick) / TICKS_PER_S

    def bubbles(self) -> list[Spot]:
        """Those that will still be there when a float lands."""
        patches = (Patch(p["start"], p["end"], p["since"], p["until"]) for p in self.contest["bubbles"])
        return [patch.at(self.tick) for patch in patches if patch.until > self.tick + TICKS_PER_S]

    def bonus_spot(self) -> Spot:
        x, z = self.view["venue"]["fishspot"]
        return x, z

    def beacons(self) -> list[Spot]:
        return [(beacon["x"], beacon["z"]) for beacon in self.contest["beacons"]]

    def water_near(self, spot: Spot) -> Spot:
        """The spot itself if a float can lie there, or else the nearest that it can."""
        if self.area.holds(*spot) and the_lake().is_water(*spot):
            return spot
        return min(survey(self.area)[0], key=lambda water: math.dist(water, spot))

    def away_m(self, spot: Spot) -> float:
        return math.dist(self.here, spot)

    def is_taken(self, spot: Spot) -> bool:
        """Whether someone else stands there."""
        others = (body for key, body in self.view["bodies"].items() if key != self.key)
        return any(math.dist(spot, (x, z)) < _ELBOWS_M for x, _, z in others)

    def exposed_rivals(self) -> dict[str, Vec]:
        """The chests of the opponents who are in sight and not immune, leader first."""
        bodies = self.view["bodies"]
        return {
            key: (bodies[key][0], bodies[key][1] + CHEST_M, bodies[key][2])
            for key, rival in sorted(self.contest["anglers"].items(), key=lambda entry: entry[1]["place"])
            if key != self.key and key in bodies and self.tick >= rival["immune_until"]
        }

    def toward(self, point: Vec) -> tuple[int, int]:
        """The yaw and pitch of a command that looks at a point."""
        yaw, pitch = bearing(point[0] - self.x, point[1] - self.y - _EYE_M, point[2] - self.z)
        return yaw_units(yaw), pitch_units(pitch)


def afloat(spot: Spot) -> Vec:
    return spot[0], the_lake().surface_y, spot[1]
