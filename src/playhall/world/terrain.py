"""A level's solids as one array that kernels search: a tree of bounding boxes, stored depth first."""

import math
from collections.abc import Sequence
from typing import Any, Final, TypeAlias

import numpy as np

from playhall.world.kernels import Records
from playhall.world.level import Level, Solid

Terrain: TypeAlias = Records

BODIES: Final = 1
SHOTS: Final = 2
"""What a solid blocks. SHOTS includes sight."""
_WALL_M: Final = 100.0

NODE: Final = np.dtype(
    [
        *[(name, "f8") for name in ("x0", "y0", "z0", "x1", "y1", "z1")],
        *[(name, "f8") for name in ("slope_x", "slope_y", "slope_z", "slope_offset")],
        ("solid", "i4"),
        ("after", "i4"),
        ("blocks", "i4"),
        ("tags", "i4"),
        ("node", "i4"),
    ],
    align=True,
)
"""`solid` is -1 for a branch, and `after` is the first node outside it. `terrain[solid].node` is where a
solid's own node is. The slope is a ramp's top plane, and all zeros for a box."""


def boundary(level: Level) -> list[Solid]:
    """Six unseen slabs round the level's bounds. They are numbered after its own solids."""
    slabs = []
    for axis in range(3):
        for start in (level.low[axis] - _WALL_M, level.high[axis]):
            low = [start if a == axis else level.low[a] - _WALL_M for a in range(3)]
            high = [value + _WALL_M for value in level.high]
            high[axis] = level.low[axis] if start < level.low[axis] else high[axis]
            corners = (low[0], low[1], low[2]), (high[0], high[1], high[2])
            slabs.append(Solid(*corners, "", ("clear", "no_nav"), {}, "", None))
    return slabs


def blocks(solid: Solid) -> int:
    return BODIES if "clear" in solid.tags else BODIES | SHOTS


def _slope(solid: Solid) -> tuple[float, float, float, float]:
    if solid.rises is None:
        return 0.0, 0.0, 0.0, 0.0
    axis, sign = (0 if solid.rises[1] == "x" else 2), (1 if solid.rises[0] == "+" else -1)
    run, rise = solid.high[axis] - solid.low[axis], solid.high[1] - solid.low[1]
    length = math.sqrt(run * run + rise * rise)
    across, up = -sign * rise / length, run / length
    offset = across * (solid.low if sign > 0 else solid.high)[axis] + up * solid.low[1]
    return (across, up, 0.0, offset) if axis == 0 else (0.0, up, across, offset)


def _split(lows: Records, highs: Records, members: Records) -> tuple[Records, Records]:
    """The cut, among those along each axis and by size, that leaves the least surface to search."""
    low, high = lows[members], highs[members]
    best: tuple[float, Records, int] = (math.inf, members, 1)
    for key in (*(low + high).T, (high - low).max(axis=1)):
        order = np.argsort(key, kind="stable")
        costs = []
        for run in (order, order[::-1]):
            x, y, z = (np.maximum.accumulate(high[run]) - np.minimum.accumulate(low[run])).T
            costs.append(((x * y + y * z + z * x) * np.arange(1, len(run) + 1))[:-1])
        # The last term breaks ties toward the middle, so identical solids cannot make a deep tree.
        total = (costs[0] + costs[1][::-1]) * (1 + 1e-6 * abs(np.linspace(-1, 1, len(order) - 1)))
        if total.min() < best[0]:
            best = total.min(), members[order], int(total.argmin()) + 1
    return best[1][: best[2]], best[1][best[2] :]


def build_terrain(level: Level, tags: Sequence[str] = ()) -> Terrain:
    """Bit n of a node's `tags` says that its solid has the nth of these tags."""
    solids = [*level.solids, *boundary(level)]
    lows, highs = np.array([solid.low for solid in solids]), np.array([solid.high for solid in solids])
    nodes: list[tuple[Any, ...]] = []
    pending = [np.arange(len(solids))]
    while pending:
        members = pending.pop()
        box = (*lows[members].min(axis=0), *highs[members].max(axis=0))
        after = len(nodes) + 2 * len(members) - 1
        if len(members) > 1:
            mask = BODIES | SHOTS if members.min() < len(level.solids) else BODIES
            nodes.append((*box, 0, 0, 0, 0, -1, after, mask, 0, 0))
            pending.extend(_split(lows, highs, members))
        else:
            solid = solids[members[0]]
            bits = sum(1 << bit for bit, tag in enumerate(tags) if tag in solid.tags)
            mask = 0 if "off" in solid.tags else blocks(solid)
            nodes.append((*box, *_slope(solid), members[0], after, mask, bits, 0))
    terrain = np.array(nodes, NODE)
    leaves = np.flatnonzero(terrain["solid"] >= 0)
    terrain["node"][terrain["solid"][leaves]] = leaves
    return terrain
