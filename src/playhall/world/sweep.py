"""An upright box, or a ray, against boxes and ramps. The twin is world/sweep.ts."""

from typing import Final, TypeAlias

from playhall.world.kernels import Record, kernel
from playhall.world.terrain import BODIES, SHOTS, Terrain

SKIN_M: Final = 0.002
"""A body stops this far short of a surface, and one that rounding has sunk no deeper is still outside."""
MISS: Final = 2.0

Contact: TypeAlias = tuple[float, float, float, float, int]
"""The fraction of the move that was free, the surface's normal, and the solid's number or -1."""


@kernel
def enter(
    node: Record, x: float, y: float, z: float, dx: float, dy: float, dz: float, radius: float, height: float
) -> tuple[float, float, float, float]:
    """When a move first touches one solid, or MISS, and the normal there. A body inside may walk out."""
    first, last = -1e30, 1.0
    hit_x = hit_y = hit_z = 0.0
    for face in range(7):
        if face == 0:
            nx, ny, nz, gap = 0.0, 1.0, 0.0, y - node.y1
        elif face == 1:
            nx, ny, nz, gap = 0.0, -1.0, 0.0, node.y0 - height - y
        elif face == 2:
            nx, ny, nz, gap = 1.0, 0.0, 0.0, x - radius - node.x1
        elif face == 3:
            nx, ny, nz, gap = -1.0, 0.0, 0.0, node.x0 - radius - x
        elif face == 4:
            nx, ny, nz, gap = 0.0, 0.0, 1.0, z - radius - node.z1
        elif face == 5:
            nx, ny, nz, gap = 0.0, 0.0, -1.0, node.z0 - radius - z
        elif node.slope_y > 0:
            nx, ny, nz = node.slope_x, node.slope_y, node.slope_z
            gap = nx * x + ny * y + nz * z - node.slope_offset - radius * (abs(nx) + abs(nz))
        else:
            break
        closing = -(nx * dx + ny * dy + nz * dz)
        # A ray has no skin: it would slip through the seam between two solids.
        if gap > (-SKIN_M if radius > 0 else 0.0):
            if closing <= 1e-12 or closing < gap:
                return MISS, 0.0, 0.0, 0.0
            if gap / closing > first:
                first, hit_x, hit_y, hit_z = gap / closing, nx, ny, nz
        elif closing < 0:
            last = min(last, gap / closing)
    if first == -1e30 or first > last:
        return MISS, 0.0, 0.0, 0.0
    return first, hit_x, hit_y, hit_z


@kernel
def cast(
    terrain: Terrain,
    x: float,
    y: float,
    z: float,
    dx: float,
    dy: float,
    dz: float,
    radius: float,
    height: float,
) -> Contact:
    """The first solid in the way. Of two met at once the lower number wins, whatever the tree's order."""
    mask = BODIES if radius > 0 else SHOTS
    best, best_x, best_y, best_z, solid = MISS, 0.0, 0.0, 0.0, -1
    per_x, per_y, per_z = 1 / (dx or 1e-30), 1 / (dy or 1e-30), 1 / (dz or 1e-30)
    wide, tall, index = radius + 0.01, height + 0.01, 0
    while index < len(terrain):
        node = terrain[index]
        ax, bx = (node.x0 - wide - x) * per_x, (node.x1 + wide - x) * per_x
        ay, by = (node.y0 - tall - y) * per_y, (node.y1 + 0.01 - y) * per_y
        az, bz = (node.z0 - wide - z) * per_z, (node.z1 + wide - z) * per_z
        near = max(min(ax, bx), min(ay, by), min(az, bz))
        far = min(max(ax, bx), max(ay, by), max(az, bz))
        if far < 0 or near > min(far, max(best, 0.0), 1.0) or not node.blocks & mask:
            index = node.after
            continue
        index += 1
        if node.solid >= 0:
            when, nx, ny, nz = enter(node, x, y, z, dx, dy, dz, radius, height)
            if when < best or (when == best and node.solid < solid):
                best, best_x, best_y, best_z, solid = when, nx, ny, nz, node.solid
    return min(best, 1.0), best_x, best_y, best_z, solid


@kernel
def sweep(
    terrain: Terrain,
    x: float,
    y: float,
    z: float,
    dx: float,
    dy: float,
    dz: float,
    radius: float,
    height: float,
) -> Contact:
    """Move a box that stands on (x, y, z) and reaches `radius` to each side."""
    when, nx, ny, nz, solid = cast(terrain, x, y, z, dx, dy, dz, radius, height)
    if solid >= 0:
        when = max(0.0, when + SKIN_M / (nx * dx + ny * dy + nz * dz))
    return when, nx, ny, nz, solid


@kernel
def ray(terrain: Terrain, x: float, y: float, z: float, dx: float, dy: float, dz: float) -> Contact:
    """A shot or a line of sight, which passes through solids tagged "clear"."""
    return cast(terrain, x, y, z, dx, dy, dz, 0.0, 0.0)


@kernel
def overlaps(terrain: Terrain, x: float, y: float, z: float, radius: float, height: float) -> int:
    """A solid that such a box would be inside, or -1."""
    wide, index = radius - SKIN_M, 0
    while index < len(terrain):
        node = terrain[index]
        within = node.x0 - wide < x < node.x1 + wide and node.z0 - wide < z < node.z1 + wide
        if not (within and node.y0 - height + SKIN_M < y < node.y1 - SKIN_M and node.blocks & BODIES):
            index = node.after
            continue
        index += 1
        above = node.slope_x * x + node.slope_y * y + node.slope_z * z - node.slope_offset
        above -= radius * (abs(node.slope_x) + abs(node.slope_z))
        if node.solid >= 0 and (node.slope_y == 0 or above < -SKIN_M):
            return int(node.solid)
    return -1


@kernel
def tags_of(terrain: Terrain, solid: float) -> int:
    """The tag bits of a solid, such as `body.ground`; 0 for none."""
    return int(terrain[terrain[int(solid)].node].tags) if solid >= 0 else 0
