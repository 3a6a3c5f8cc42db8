"""Who can see whom: exactly, for bots, and generously, for choosing what a browser is sent."""

import math
from typing import Final

import numpy as np

from playhall.world.body import EYE_BELOW_TOP_M
from playhall.world.kernels import Record, Records, kernel
from playhall.world.sweep import MISS, enter, ray
from playhall.world.terrain import SHOTS, Terrain
from playhall.world.trig import cos, heading
from playhall.world.world import World

FIELD_OF_VIEW_RAD: Final = math.radians(120)
_EARSHOT_M: Final = 12.0
_RECHECK_TICKS: Final = 8
_LINGER_TICKS: Final = 45
_LEAD_S: Final = 0.4
_PROBES: Final = ((0.0, 0.0, 0.0), (0.0, 0.0, _LEAD_S), (1.5, 0.0, 0.0), (-1.5, 0.0, 0.0), (0.0, 1.2, 0.0))
"""Both ends of a line of sight are moved aside, up and ahead in time, to where they may soon be."""


@kernel
def _in_view(
    terrain: Terrain, bodies: Records, viewer: int, angle_rad: float, range_m: float, seen: Records
) -> None:
    me = bodies[viewer]
    eye = me.y + me.stature - EYE_BELOW_TOP_M
    ahead_x, _, ahead_z = heading(me.yaw, 0.0)
    for index in range(len(bodies)):
        other = bodies[index]
        dx, dy, dz = other.x - me.x, other.y - eye, other.z - me.z
        flat = math.sqrt(dx * dx + dz * dz)
        if not other.active or index == viewer or flat > range_m:
            continue
        if flat > 2 and dx * ahead_x + dz * ahead_z < flat * cos(angle_rad / 2):
            continue
        seen[index] = ray(terrain, me.x, eye, me.z, dx, dy + other.stature * 0.85, dz)[4] < 0


def in_view(
    world: World, viewer: int, range_m: float = 150, angle_rad: float = FIELD_OF_VIEW_RAD
) -> list[int]:
    """The bodies whose tops a body can see from where it stands, the way it faces."""
    seen = np.zeros(len(world.bodies), np.bool_)
    _in_view(world.terrain, world.bodies, viewer, float(angle_rad), float(range_m), seen)
    return [*seen.nonzero()[0].tolist()]


@kernel
def _may_see(terrain: Terrain, a: Record, b: Record, blockers: Records) -> bool:
    """What blocked a probe last time usually still does, which saves searching the terrain."""
    flat = math.sqrt((b.x - a.x) ** 2 + (b.z - a.z) ** 2)
    if flat < _EARSHOT_M:
        return True
    side_x, side_z = (a.z - b.z) / flat, (b.x - a.x) / flat
    for probe in range(len(_PROBES)):
        aside, up, lead = _PROBES[probe]
        x, y, z = a.x + a.vx * lead + side_x * aside, a.y + a.height + up, a.z + a.vz * lead + side_z * aside
        dx, dz = b.x - a.x + (b.vx - a.vx) * lead, b.z - a.z + (b.vz - a.vz) * lead
        dy = b.y + b.height - a.y - a.height
        last = terrain[terrain[blockers[probe]].node]
        if last.blocks & SHOTS and enter(last, x, y, z, dx, dy, dz, 0.0, 0.0)[0] != MISS:
            continue
        solid = ray(terrain, x, y, z, dx, dy, dz)[4]
        if solid < 0:
            return True
        blockers[probe] = solid
    return False


@kernel
def _refresh(
    terrain: Terrain, bodies: Records, viewer: int, tick: int, pairs: Records, known: Records, mask: Records
) -> None:
    for other in range(len(mask)):
        low, high = min(viewer, other), max(viewer, other)
        pair = pairs[low, high]
        if bodies[other].active and not known[other] and pair.due <= tick:
            pair.due = tick + _RECHECK_TICKS - (tick + viewer + other) % _RECHECK_TICKS
            if _may_see(terrain, bodies[low], bodies[high], pair.blockers):
                pair.until = tick + _LINGER_TICKS
                pair.due += _LINGER_TICKS // 2
        mask[other] = known[other] or pair.until > tick


class Sightlines:
    """Which of the first `count` bodies could see or hear each other soon. A wall hack shows no others."""

    def __init__(self, world: World, count: int) -> None:
        self._world = world
        self._pairs = np.zeros(
            (count, count), [("due", "i4"), ("until", "i4"), ("blockers", "i4", len(_PROBES))]
        )
        self._nobody: Records = np.zeros(count, np.bool_)
        self._mask: Records = np.zeros(count, np.bool_)

    def mask(self, viewer: int, known: Records | None = None) -> Records:
        """Includes the bodies in `known`, wherever they are. The next call overwrites the answer."""
        world, mask = self._world, self._mask
        known = self._nobody if known is None else known
        _refresh(world.terrain, world.bodies, viewer, world.tick, self._pairs, known, mask)
        return mask
