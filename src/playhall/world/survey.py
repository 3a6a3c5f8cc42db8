"""Finds where a body can stand, and where it can get to from there, by trying the real motion."""

from typing import Final

import numpy as np

from playhall.world.kernels import Record, Records, kernel
from playhall.world.motion import WALKABLE, settle, stride
from playhall.world.sweep import overlaps, sweep, tags_of
from playhall.world.terrain import Terrain

WAYS: Final = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
GRID: Final = np.dtype([("x", "f8"), ("z", "f8"), ("cell_m", "f8"), ("across", "i8"), ("along", "i8")])
"""The centre of the first cell, and the number of cells along x and along z."""
PLACE: Final = np.dtype([("x", "f8"), ("y", "f8"), ("z", "f8"), ("cell", "i8")])
LINK: Final = np.dtype([("to", "i4"), ("cost", "i2"), ("kind", "i2")])
"""`to` is -1 where there is no way. A cost is about a tenth of a metre."""
WALK: Final = 0
DROP: Final = 1
CLIMB: Final = 2
_DROP_LIMIT_M: Final = 8.0
_SUBSTEPS: Final = 3


@kernel
def find_places(terrain: Terrain, grid: Record, body: Record, top_m: float, places: Records) -> int:
    """Counts the standing places, and stores those there is room for. Tag bit 0 marks forbidden ground."""
    count = 0
    for cell in range(grid.across * grid.along):
        x, z = grid.x + cell % grid.across * grid.cell_m, grid.z + cell // grid.across * grid.cell_m
        y = top_m - body.height - 0.01
        while True:
            free, _, ny, _, solid = sweep(terrain, x, y, z, 0.0, -4000.0, 0.0, body.radius, body.height)
            if solid < 0:
                break
            y -= 4000 * free
            allowed = ny >= WALKABLE and not tags_of(terrain, float(solid)) & 1
            if allowed and overlaps(terrain, x, y, z, body.radius, body.height) < 0:
                if count < len(places):
                    places[count].x, places[count].y, places[count].z, places[count].cell = x, y, z, cell
                count += 1
            y -= 0.05
    return count


@kernel
def _attempt(
    terrain: Terrain, body: Record, start: Record, dx: float, dz: float, lift: float, step_m: float
) -> int:
    """Leaves the body where the move ends, and returns the kind of link, or -1 if it cannot be made."""
    body.x, body.y, body.z = start.x, start.y, start.z
    if not settle(body, terrain, 0.05):
        return -1
    if lift > 0:
        body.y += lift * sweep(terrain, body.x, body.y, body.z, 0.0, lift, 0.0, body.radius, body.height)[0]
        if sweep(terrain, body.x, body.y, body.z, dx, 0.0, dz, body.radius, body.height)[4] >= 0:
            return -1
        body.x, body.z = start.x + dx, start.z + dz
        return CLIMB if settle(body, terrain, lift) and body.y > start.y + step_m else -1
    kind = WALK
    for _ in range(_SUBSTEPS):
        stride(body, terrain, dx / _SUBSTEPS, dz / _SUBSTEPS, step_m)
        kind = DROP if body.ground < 0 else kind
    if abs(body.x - start.x - dx) + abs(body.z - start.z - dz) > 0.02:
        return -1
    return kind if body.ground >= 0 or settle(body, terrain, _DROP_LIMIT_M) else -1


@kernel
def find_links(
    terrain: Terrain,
    grid: Record,
    body: Record,
    places: Records,
    first: Records,
    step_m: float,
    climb_m: float,
    links: Records,
) -> None:
    """A cell's places are `first[cell]` up to `first[cell + 1]`."""
    for index in range(len(places)):
        start = places[index]
        free = overlaps(terrain, start.x, start.y, start.z, body.radius, body.height) < 0
        for way in range(8):
            link, (across, along) = links[index, way], WAYS[way]
            link.to = -1
            column, row = start.cell % grid.across + across, start.cell // grid.across + along
            if not (free and 0 <= column < grid.across and 0 <= row < grid.along):
                continue
            dx, dz, cell = across * grid.cell_m, along * grid.cell_m, row * grid.across + column
            kind = _attempt(terrain, body, start, dx, dz, 0.0, step_m)
            if kind < 0 and way < 4 and climb_m > 0:
                kind = _attempt(terrain, body, start, dx, dz, climb_m, step_m)
            for other in range(first[cell], first[cell + 1]):
                if kind >= 0 and abs(places[other].y - body.y) < 0.03:
                    link.to, link.kind = other, kind
                    link.cost = max(1, int(grid.cell_m * (10 if way < 4 else 14))) + 25 * kind
