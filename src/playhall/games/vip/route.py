"""How a bot gets about: following a goal that moves, and picking somewhere to stand."""

import math
from collections.abc import Sequence
from typing import Final

from playhall.kit.dice import Dice
from playhall.world.kernels import Records
from playhall.world.navigation import Navigation, Waypoint
from playhall.world.sweep import ray

Point = Sequence[float]
_DISTRICT_M: Final = 12.0
_NEAR_M: Final = 22.0
_NEAR_FIELD_M: Final = 45.0
_DRIFT_M: Final = 3.0
_HIDEOUT_TRIES: Final = 8
_HIDEOUT_RANGE_M: Final = 14.0


class Route:
    """Far goals share one kept field for each district of the level; a near one gets a small field of its own."""

    def __init__(self, navigation: Navigation) -> None:
        self.navigation = navigation
        self._goal: Point = (math.inf, 0, 0)
        self._near: Records | None = None
        self._far: Records | None = None

    def toward(self, at: Point, goal: Point) -> Waypoint | None:
        navigation = self.navigation
        if math.dist(goal, self._goal) > _DRIFT_M:
            self._goal, self._near, self._far = goal, None, None
        if self._near is None and math.dist(at, goal) < _NEAR_M:
            self._near = navigation.field([goal], _NEAR_FIELD_M)
        if self._near is not None and (waypoint := navigation.waypoint(self._near, at)):
            return waypoint
        if self._far is None:
            x, z = (round(goal[axis] / _DISTRICT_M) * _DISTRICT_M for axis in (0, 2))
            self._far = navigation.field_to((x, 0, z))
        return navigation.waypoint(self._far, at)


def place_near(navigation: Navigation, centre: Point, reach_m: float, dice: Dice) -> Point:
    x, z = (centre[axis] + dice.uniform(-reach_m, reach_m) for axis in (0, 2))
    return navigation.nearest((x, centre[1], z)) or centre


def hideout(navigation: Navigation, at: Point, threats: Sequence[Point], dice: Dice) -> Point:
    """Here or a place nearby, whichever is best hidden from the threats and furthest from them."""
    closest = sorted(threats, key=lambda threat: math.dist(threat, at))[:3]

    def safety(place: Point) -> float:
        x, y, z = place[0], place[1] + 1.5, place[2]
        exposed = sum(
            ray(navigation.graph.terrain, x, y, z, a - x, b + 1.5 - y, c - z)[4] < 0 for a, b, c in closest
        )
        clear_m = min((math.dist(threat, place) for threat in closest), default=0.0)
        return min(clear_m, 30.0) - 20 * exposed - 0.3 * math.dist(at, place)

    return max(
        [at, *(place_near(navigation, at, _HIDEOUT_RANGE_M, dice) for _ in range(_HIDEOUT_TRIES))], key=safety
    )
