"""How a bot gets about: following a goal that moves, and picking somewhere to stand."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Final

import numpy as np

from playhall.kit.dice import Dice
from playhall.world.kernels import Records
from playhall.world.level import Level
from playhall.world.navigation import Navigation, Waypoint, navigation
from playhall.world.sweep import ray

Point = Sequence[float]
_DISTRICT_M: Final = 12.0
_NEAR_M: Final = 15.0
_NEAR_FIELD_M: Final = 26.0
_DRIFT_M: Final = 3.0
_ROOF_M: Final = 2.5
_HIDEOUT_TRIES: Final = 8
_HIDEOUT_RANGE_M: Final = 14.0


class Route:
    """Far goals share a kept field for each district of the level; a near one gets a small field."""

    def __init__(self, routes: Navigation) -> None:
        self.routes = routes
        self._goal: Point = (math.inf, 0, 0)
        self._near: Records | None = None
        self._far: Records | None = None

    def toward(self, at: Point, goal: Point) -> Waypoint | None:
        routes = self.routes
        if math.dist(goal, self._goal) > _DRIFT_M:
            self._goal, self._near, self._far = goal, None, None
        if self._near is None and math.dist(at, goal) < _NEAR_M:
            self._near = routes.field([goal], _NEAR_FIELD_M)
        if self._near is not None and (waypoint := routes.waypoint(self._near, at)):
            return waypoint
        if self._far is None:
            self._far = _district_field(routes, goal[0], goal[2])
        waypoint = routes.waypoint(self._far, at)
        if waypoint and waypoint.left_m < _DRIFT_M:
            # In the right district and still far by foot: the goal is behind a wall or on a roof.
            self._near = routes.field([goal], 4 * _NEAR_FIELD_M)
            return routes.waypoint(self._near, at)
        return waypoint


def _district_field(routes: Navigation, x: float, z: float) -> Records:
    return routes.field_to((round(x / _DISTRICT_M) * _DISTRICT_M, 0, round(z / _DISTRICT_M) * _DISTRICT_M))


def chart(level: Level) -> None:
    """Make every district's field now, so that no step has to."""
    routes = navigation(level)
    for x, z in product(*(range(int(level.low[axis]), int(level.high[axis]) + 1, 4) for axis in (0, 2))):
        _district_field(routes, x, z)


def place_near(routes: Navigation, centre: Point, reach_m: float, dice: Dice) -> Point:
    x, z = (centre[axis] + dice.uniform(-reach_m, reach_m) for axis in (0, 2))
    return routes.nearest((x, centre[1], z)) or centre


@cache
def _roofs(routes: Navigation) -> Records:
    roofs: Records = routes.points[routes.points[:, 1] > _ROOF_M]
    return roofs


def roof_near(routes: Navigation, centre: Point, reach_m: float, dice: Dice) -> Point:
    roofs = _roofs(routes)
    near = roofs[np.abs(roofs - centre).max(axis=1) < reach_m]
    return near[dice.below(len(near))].tolist() if len(near) else centre


def hideout(routes: Navigation, at: Point, threats: Sequence[Point], dice: Dice) -> Point:
    """Here or a place nearby, whichever is best hidden and far from the threats, but not in a corner."""
    closest = sorted(threats, key=lambda threat: math.dist(threat, at))[:3]

    def safety(place: Point) -> float:
        x, y, z = place[0], place[1] + 1.5, place[2]
        exposed = sum(
            ray(routes.graph.terrain, x, y, z, a - x, b + 1.5 - y, c - z)[4] < 0 for a, b, c in closest
        )
        clear_m = min((math.dist(threat, place) for threat in closest), default=0.0)
        return min(clear_m, 30.0) - 20 * exposed - 0.3 * math.dist(at, place) - 0.5 * math.hypot(x, z)

    return max(
        [at, *(place_near(routes, at, _HIDEOUT_RANGE_M, dice) for _ in range(_HIDEOUT_TRIES))], key=safety
    )
