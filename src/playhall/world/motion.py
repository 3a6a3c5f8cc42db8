"""How any body gets about: along walls, up steps and through the air. The twin is world/motion.ts."""

import math
from typing import Final

from playhall.kit.tick import TICKS_PER_S
from playhall.world.kernels import Record, kernel
from playhall.world.level_file import Vec
from playhall.world.sweep import sweep
from playhall.world.terrain import Terrain

TICK_S: Final = 1 / TICKS_PER_S
WALKABLE: Final = 0.7
"""The least upward part of a normal that can be stood on: a slope of 45 degrees."""
_SLOPE_LIFT_M: Final = 0.0002
"""Rounding would otherwise sink a body, little by little, into a slope that it slides along."""


@kernel
def _crease(a: Vec, b: Vec) -> Vec:
    """The direction of the line where two surfaces meet; zeros if they are parallel."""
    x, y, z = a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    length = max(1e-9, math.sqrt(x * x + y * y + z * z))
    return x / length, y / length, z / length


@kernel
def slide(body: Record, terrain: Terrain, dx: float, dy: float, dz: float) -> int:
    """Move by this much, along whatever is in the way, and take what was blocked out of the velocity.

    Sets `ground` if the body lands, and to -1 if not. Returns the last solid touched, or -1.
    """
    on_foot = body.ground >= 0 and dy == 0
    body.ground = touched = -1
    last = 0.0, 0.0, 0.0
    for _ in range(4):
        free, nx, ny, nz, solid = sweep(terrain, body.x, body.y, body.z, dx, dy, dz, body.radius, body.height)
        body.x += dx * free
        body.y += dy * free
        body.z += dz * free
        if solid < 0:
            break
        touched = solid
        if on_foot and 0 < ny < WALKABLE:
            nx, ny, nz = nx / (abs(nx) + abs(nz)), 0.0, nz / (abs(nx) + abs(nz))
        dx, dy, dz = dx * (1 - free), dy * (1 - free), dz * (1 - free)
        if ny >= WALKABLE:
            body.ground, body.vy = solid, 0.0
            dy = -(nx * dx + nz * dz) / ny
        else:
            into = nx * dx + ny * dy + nz * dz
            dx, dy, dz = dx - nx * into, dy - ny * into, dz - nz * into
            into = nx * body.vx + ny * body.vy + nz * body.vz
            if into < 0:
                body.vx, body.vy, body.vz = body.vx - nx * into, body.vy - ny * into, body.vz - nz * into
            if last[0] * dx + last[1] * dy + last[2] * dz < -1e-9:
                cx, cy, cz = _crease(last, (nx, ny, nz))
                along, speed = cx * dx + cy * dy + cz * dz, cx * body.vx + cy * body.vy + cz * body.vz
                dx, dy, dz = cx * along, cy * along, cz * along
                body.vx, body.vy, body.vz = cx * speed, cy * speed, cz * speed
                # A groove between steep faces holds a body up, so it must be able to jump out.
                if abs(cy) < WALKABLE and ny + last[1] > 0:
                    body.ground, body.vy = solid, 0.0
        last = nx, ny, nz
        if 0 < ny < 1:
            dy += _SLOPE_LIFT_M
    return touched


@kernel
def settle(body: Record, terrain: Terrain, reach_m: float) -> bool:
    """Stand on ground that is at most this far below, if there is any."""
    free, _, ny, _, solid = sweep(
        terrain, body.x, body.y, body.z, 0.0, -reach_m, 0.0, body.radius, body.height
    )
    if ny < WALKABLE:
        body.ground = -1
        return False
    body.y -= reach_m * free
    body.ground, body.vy = solid, 0.0
    return True


@kernel
def stride(body: Record, terrain: Terrain, dx: float, dz: float, step_m: float) -> int:
    """Move a standing body along the ground, up and down steps. Returns the last solid in the way, or -1."""
    x, y, z, vx, vz, ground = body.x, body.y, body.z, body.vx, body.vz, body.ground
    touched = slide(body, terrain, dx, 0.0, dz)
    if touched >= 0:
        low = body.x, body.y, body.z, body.vx, body.vz
        low_gain = (body.x - x) * dx + (body.z - z) * dz
        lift = (step_m + 0.004) * sweep(terrain, x, y, z, 0.0, step_m + 0.004, 0.0, body.radius, body.height)[
            0
        ]
        body.x, body.y, body.z, body.vx, body.vz, body.ground = x, y + lift, z, vx, vz, ground
        touched_above = slide(body, terrain, dx, 0.0, dz)
        gain = (body.x - x) * dx + (body.z - z) * dz
        if gain > low_gain + 1e-9 and settle(body, terrain, lift + step_m):
            return touched_above
        body.x, body.y, body.z, body.vx, body.vz = low
    body.vy = 0.0
    settle(body, terrain, step_m + 0.01)
    return touched


@kernel
def travel(body: Record, terrain: Terrain, gravity: float, step_m: float) -> int:
    """One tick at the body's velocity. An upward velocity leaves the ground. Returns a solid met, or -1."""
    if body.ground >= 0 and body.vy <= 0:
        return stride(body, terrain, body.vx * TICK_S, body.vz * TICK_S, step_m)
    rise = (body.vy - gravity * TICK_S / 2) * TICK_S
    body.vy -= gravity * TICK_S
    body.ground = -1
    return slide(body, terrain, body.vx * TICK_S, rise, body.vz * TICK_S)
