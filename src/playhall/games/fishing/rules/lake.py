"""Where the water is, and where a look meets it."""

import math
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple, TypeAlias

from playhall.world.level import Level, load_level

LEVEL_FILE: Final = Path(__file__).parents[1] / "static" / "levels" / "lake.json"
BANK_M: Final = 0.7
"""Water this close to land or to a pier is too shallow for a float."""
_GRID_M: Final = 2
_ELBOW_ROOM_M: Final = 0.6

Spot: TypeAlias = tuple[float, float]
"""x and z."""


class Area(NamedTuple):
    west: float
    north: float
    east: float
    south: float

    def holds(self, x: float, z: float, margin_m: float = 0.0) -> bool:
        west, north, east, south = self
        return west + margin_m <= x <= east - margin_m and north + margin_m <= z <= south - margin_m

    def nearest(self, x: float, z: float) -> Spot:
        return min(max(x, self.west), self.east), min(max(z, self.north), self.south)


class Aim(NamedTuple):
    """An eye and the unit direction in which it looks."""

    x: float
    y: float
    z: float
    dx: float
    dy: float
    dz: float

    def heading(self) -> Spot:
        level = math.hypot(self.dx, self.dz)
        return (self.dx / level, self.dz / level) if level else (0.0, -1.0)

    def meets(self, height: float, range_m: float) -> Spot:
        """Where the look falls to that height, or the end of the range if that comes first."""
        falls_m = (height - self.y) / self.dy * math.hypot(self.dx, self.dz) if self.dy < 0 else range_m
        reach_m, (dx, dz) = min(falls_m, range_m), self.heading()
        return round(self.x + dx * reach_m, 2), round(self.z + dz * reach_m, 2)

    def miss_m(self, x: float, y: float, z: float) -> float:
        """How far the look passes from a point."""
        along = max(0.0, (x - self.x) * self.dx + (y - self.y) * self.dy + (z - self.z) * self.dz)
        nearest = self.x + self.dx * along, self.y + self.dy * along, self.z + self.dz * along
        return math.dist(nearest, (x, y, z))


class Lake:
    """Water is the footprint of the level's solids tagged "water", which also keep people out of it."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.surface_y = float(level.data["surface"])
        self.bounds = Area(level.low[0], level.low[2], level.high[0], level.high[2])
        footprints = [(s, Area(s.low[0], s.low[2], s.high[0], s.high[2])) for s in level.solids]
        self._pools = [area for solid, area in footprints if "water" in solid.tags]
        self._obstacles = [area for solid, area in footprints if solid.high[1] > 0]
        self._water = [spot for spot in self._grid() if self.is_water(*spot)]
        self._land = [spot for spot in self._grid() if self.is_land(*spot)]

    def is_water(self, x: float, z: float) -> bool:
        if any(pool.holds(x, z, BANK_M) for pool in self._pools):
            return True
        corners = ((x + dx, z + dz) for dx in (-BANK_M, BANK_M) for dz in (-BANK_M, BANK_M))
        return all(any(pool.holds(*corner) for pool in self._pools) for corner in corners)

    def is_land(self, x: float, z: float, room_m: float = _ELBOW_ROOM_M) -> bool:
        blocked = any(obstacle.holds(x, z, -room_m) for obstacle in self._obstacles)
        return not blocked and self.bounds.holds(x, z, room_m)

    def water_in(self, area: Area) -> list[Spot]:
        return [spot for spot in self._water if area.holds(*spot)]

    def land_in(self, area: Area) -> list[Spot]:
        return [spot for spot in self._land if area.holds(*spot, _ELBOW_ROOM_M)]

    def _grid(self) -> Iterator[Spot]:
        for x in range(math.ceil(self.bounds.west), math.floor(self.bounds.east), _GRID_M):
            for z in range(math.ceil(self.bounds.north), math.floor(self.bounds.south), _GRID_M):
                yield float(x), float(z)


@cache
def the_lake() -> Lake:
    return Lake(load_level(LEVEL_FILE))
