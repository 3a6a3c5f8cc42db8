"""Routes through a level, over all its floors, derived from its solids alone."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

import numpy as np
from msgspec import Struct

from playhall.world import flow, survey
from playhall.world.body import BODY
from playhall.world.flow import NO_WAY, Graph
from playhall.world.kernels import Records
from playhall.world.level import Level
from playhall.world.level_file import Vec
from playhall.world.terrain import Terrain, blocks, build_terrain
from playhall.world.walker import WalkTuning
from playhall.world.world import PERSON, Shape

_CRAMPED_COST: Final = 5
"""Added beside walls and ledges, so that routes keep to the open."""
_GOAL_REACH_CELLS: Final = 24
_KEPT_FIELDS: Final = 384


class Waypoint(Struct, frozen=True):
    at: Vec
    jump: bool
    left_m: float
    """About how far the goal still is."""


class _Survey:
    """Links are tried with every named solid on, and with every one off; a gate picks between the two."""

    def __init__(self, level: Level, shape: Shape, climb_m: float, cell_m: float) -> None:
        self.level = level
        self._terrain = build_terrain(level, ("no_nav",))
        across, along = (math.ceil((level.high[axis] - level.low[axis]) / cell_m) for axis in (0, 2))
        corner = level.low[0] + cell_m / 2, level.low[2] + cell_m / 2
        self.grid = np.array([(*corner, cell_m, across, along)], survey.GRID)[0]
        body = np.zeros(1, BODY)[0]
        body["radius"], body["height"] = shape.radius_m, shape.height_m
        names = frozenset(solid.name for solid in level.solids if solid.name)
        terrains = [self.terrain(off) for off in dict.fromkeys([frozenset[str](), names])]
        found = []
        for terrain in terrains:
            scene = terrain, self.grid, body, level.high[1]
            found.append(np.zeros(survey.find_places(*scene, np.zeros(0, survey.PLACE)), survey.PLACE))
            survey.find_places(*scene, found[-1])
        places = np.concatenate(found)
        for zone in level.zones_tagged("no_nav"):
            places = places[~_within(places, zone.low, zone.high, 0.01)]
        keys = places["cell"] * 2**20 + np.rint((places["y"] - level.low[1]) * 100).astype("i8")
        self.places = places[np.unique(keys, return_index=True)[1]]
        self.first = np.searchsorted(self.places["cell"], np.arange(across * along + 1))
        self._links = [np.zeros((len(self.places), 8), survey.LINK) for _ in terrains]
        for terrain, links in zip(terrains, self._links, strict=True):
            survey.find_links(
                terrain, self.grid, body, self.places, self.first, WalkTuning().step_m, climb_m, links
            )
        self._near: dict[str, Records] = {name: np.zeros(len(self.places), np.bool_) for name in names}
        for solid in level.solids:
            if solid.name:
                low = solid.low[0], solid.low[1] - shape.height_m, solid.low[2]
                self._near[solid.name] |= _within(self.places, low, solid.high, cell_m + shape.radius_m)

    def terrain(self, off: frozenset[str]) -> Terrain:
        terrain = self._terrain.copy()
        for number, solid in enumerate(self.level.solids):
            if solid.name:
                terrain["blocks"][terrain["node"][number]] = 0 if solid.name in off else blocks(solid)
        return terrain

    def graph(self, off: frozenset[str]) -> Graph:
        opened = np.zeros(len(self.places), np.bool_)
        for name in off & self._near.keys():
            opened |= self._near[name]
        links = self._links[0].copy()
        links[opened] = self._links[-1][opened]
        roomy = ((links["to"] >= 0) & (links["kind"] == survey.WALK)).all(axis=1)
        links["cost"] += np.where(roomy[links["to"]], 0, _CRAMPED_COST).astype("i2")
        return Graph(self.terrain(off), self.grid, self.first, self.places, links, roomy)


def _within(places: Records, low: Vec, high: Vec, margin_m: float) -> Records:
    inside = [
        (low[i] - margin_m <= places[a]) & (places[a] <= high[i] + margin_m) for i, a in enumerate("xyz")
    ]
    return np.array(inside[0] & inside[1] & inside[2])


def _rows(sources: Records, targets: Records, steps: Records, count: int) -> tuple[Records, Records, Records]:
    order = np.argsort(sources, kind="stable")
    starts = np.concatenate(([0], np.cumsum(np.bincount(sources, minlength=count))))
    return starts.astype("i4"), targets[order].astype("i4"), steps[order].astype("u1")


class Navigation:
    """For one shape of body and one state of the gates. It never changes, so matches and bots share it."""

    def __init__(self, surveyed: _Survey, off: frozenset[str]) -> None:
        self.graph = graph = surveyed.graph(off)
        count = len(graph.places)
        sources, ways = np.nonzero(graph.links["to"] >= 0)
        targets, steps = graph.links["to"][sources, ways], graph.links["cost"][sources, ways]
        self._forward, self._backward = (
            _rows(sources, targets, steps, count),
            _rows(targets, sources, steps, count),
        )
        self._reached: Records = np.zeros(count, np.uint16)
        if surveyed.level.spawns:
            self._reached = self.costs_from(spawn.at for spawn in surveyed.level.spawns)
        reached = graph.places[self._reached != NO_WAY]
        self.points: Records = np.column_stack([reached[axis] for axis in "xyz"])
        """Every standing place that can be reached from a spawn, as rows of x, y and z."""
        self._field_at = lru_cache(_KEPT_FIELDS)(self._field_of)

    def _place(self, point: Iterable[float]) -> int:
        x, y, z = map(float, point)
        return flow.nearest(self.graph, self._reached, x, y, z, _GOAL_REACH_CELLS)

    def _field_of(self, *places: int, limit: int = NO_WAY) -> Records:
        return flow.spread(
            *self._backward, np.array([place for place in places if place >= 0], np.int64), limit
        )

    def nearest(self, point: Iterable[float]) -> Vec | None:
        """The closest standing place that can be reached from a spawn, if one is near."""
        place = self._place(point)
        if place < 0:
            return None
        x, y, z, _ = self.graph.places.item(place)
        return x, y, z

    def field(self, goals: Iterable[Iterable[float]], within_m: float = NO_WAY / 10) -> Records:
        """A flow field to whichever goal is closest. One that need reach only `within_m` is made sooner."""
        return self._field_of(*map(self._place, goals), limit=min(NO_WAY, round(within_m * 10)))

    def field_to(self, goal: Iterable[float]) -> Records:
        """A flow field to one goal. Recent ones are kept."""
        return self._field_at(self._place(goal))

    def costs_from(self, starts: Iterable[Iterable[float]]) -> Records:
        """For each place, the cost of getting there from the closest start, or NO_WAY."""
        places = [place for place in map(self._place, starts) if place >= 0]
        return flow.spread(*self._forward, np.array(places, np.int64), NO_WAY)

    def waypoint(self, field: Records, at: Iterable[float]) -> Waypoint | None:
        """Where to head from here, or None if the goal cannot be reached."""
        x, y, z = map(float, at)
        x, y, z, jump, left_m = flow.waypoint(self.graph, field, x, y, z)
        return Waypoint((x, y, z), jump, left_m) if left_m >= 0 else None


_surveyed: Final = lru_cache(16)(_Survey)
_navigation: Final = lru_cache(64)(Navigation)


def navigation(
    level: Level,
    switched_off: frozenset[str] | None = None,
    shape: Shape = PERSON,
    climb_m: float = 1.05,
    cell_m: float = 1.0,
) -> Navigation:
    """Pass `world.switched_off` to follow the gates. `climb_m` is the highest ledge to jump onto; 0 for none.

    The first call for a level and shape is slow, so make it in the game's `warm`, and load each level once.
    """
    if switched_off is None:
        switched_off = frozenset(solid.name for solid in level.solids if "off" in solid.tags)
    return _navigation(_surveyed(level, shape, float(climb_m), float(cell_m)), switched_off)
