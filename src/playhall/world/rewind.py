"""Where bodies were a moment ago, and rays against them there."""

import math
from typing import Final

from playhall.world.command import SEEN_PER_TICK
from playhall.world.kernels import Records, kernel, record_type
from playhall.world.sweep import ray
from playhall.world.terrain import Terrain

REWIND_TICKS: Final = 21
HISTORY_TICKS: Final = REWIND_TICKS + 2
POSE: Final = record_type(("x", "y", "z", "yaw", "stature", "life"))
"""`life` is -1 for a body that was out of play."""
NOBODY: Final = -1


@kernel
def remember(history: Records, tick: int, bodies: Records) -> None:
    for index in range(len(bodies)):
        body, pose = bodies[index], history[tick % HISTORY_TICKS, index]
        pose.x, pose.y, pose.z, pose.yaw, pose.stature = body.x, body.y, body.z, body.yaw, body.stature
        pose.life = body.life if body.active else -1


@kernel
def recall(
    history: Records, tick: int, bodies: Records, index: int, seen: int
) -> tuple[float, float, float, float, float]:
    """A body's x, y, z, yaw and stature at the moment `seen`. The stature is 0 if it was not there."""
    body = bodies[index]
    if not body.active:
        return body.x, body.y, body.z, body.yaw, 0.0
    moment = max(seen / SEEN_PER_TICK, tick - REWIND_TICKS)
    if seen == 0 or moment >= tick:
        return body.x, body.y, body.z, body.yaw, body.stature
    whole = int(moment)
    part = moment - whole
    a, b = history[whole % HISTORY_TICKS, index], history[(whole + 1) % HISTORY_TICKS, index]
    if a.life != body.life or b.life != body.life:
        return body.x, body.y, body.z, body.yaw, 0.0
    return a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part, a.z + (b.z - a.z) * part, a.yaw, a.stature


@kernel
def _span(start: float, direction: float, low: float, high: float) -> tuple[float, float]:
    a, b = (low - start) / (direction or 1e-30), (high - start) / (direction or 1e-30)
    return min(a, b), max(a, b)


@kernel
def trace(
    terrain: Terrain,
    history: Records,
    tick: int,
    bodies: Records,
    origin: tuple[float, float, float],
    direction: tuple[float, float, float],
    range_m: float,
    seen: int,
    shooter: int,
    spared_side: int,
    margin_m: float,
) -> tuple[float, int, bool, int, float, float, float]:
    """Distance, body, whether it was the head, solid and normal. A body is a box under a ball."""
    (ox, oy, oz), (dx, dy, dz) = origin, direction
    free, nx, ny, nz, solid = ray(terrain, ox, oy, oz, dx * range_m, dy * range_m, dz * range_m)
    nearest, struck, head = free * range_m, NOBODY, False
    for index in range(len(bodies)):
        body = bodies[index]
        if not body.active or index == shooter or (spared_side >= 0 and body.side == spared_side):
            continue
        x, y, z, _, stature = recall(history, tick, bodies, index, seen)
        if stature <= 0:
            continue
        wide = body.radius + margin_m
        x_in, x_out = _span(ox, dx, x - wide, x + wide)
        y_in, y_out = _span(oy, dy, y - margin_m, y + stature - 1.8 * body.head + margin_m)
        z_in, z_out = _span(oz, dz, z - wide, z + wide)
        entry = max(x_in, y_in, z_in, 0.0)
        if entry <= min(x_out, y_out, z_out) and entry < nearest:
            nearest, struck, head = entry, index, False
        to_x, to_y, to_z = x - ox, y + stature - body.head - oy, z - oz
        along = to_x * dx + to_y * dy + to_z * dz
        depth = body.head * body.head - (to_x * to_x + to_y * to_y + to_z * to_z - along * along)
        if body.head > 0 and depth > 0 and along > 0 and along - math.sqrt(depth) < nearest:
            nearest, struck, head = max(0.0, along - math.sqrt(depth)), index, True
    if struck != NOBODY:
        return nearest, struck, head, -1, -dx, -dy, -dz
    return nearest, NOBODY, False, solid, nx, ny, nz
