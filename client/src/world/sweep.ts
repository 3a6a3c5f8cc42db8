/** The twin of world/sweep.py. */
import { type Block, BODIES, SHOTS, type Terrain } from "./terrain";

export const SKIN_M = 0.002;
const MISS = 2;

/** The fraction of the move that was free, the surface's normal, and the solid's number or -1. */
export type Contact = [free: number, nx: number, ny: number, nz: number, solid: number];
type Move = [x: number, y: number, z: number, dx: number, dy: number, dz: number];
type Face = [nx: number, ny: number, nz: number, gap: number];

function enter(
  { low, high, slope }: Block,
  [x, y, z, dx, dy, dz]: Move,
  radius: number,
  height: number,
): Face | null {
  const faces: Face[] = [
    [0, 1, 0, y - high[1]],
    [0, -1, 0, low[1] - height - y],
    [1, 0, 0, x - radius - high[0]],
    [-1, 0, 0, low[0] - radius - x],
    [0, 0, 1, z - radius - high[2]],
    [0, 0, -1, low[2] - radius - z],
  ];
  if (slope[1] > 0) {
    const [nx, ny, nz, offset] = slope;
    faces.push([nx, ny, nz, nx * x + ny * y + nz * z - offset - radius * (Math.abs(nx) + Math.abs(nz))]);
  }
  let first: Face | null = null;
  let last = 1;
  for (const [nx, ny, nz, gap] of faces) {
    const closing = -(nx * dx + ny * dy + nz * dz);
    if (gap > (radius > 0 ? -SKIN_M : 0)) {
      if (closing <= 1e-12 || closing < gap) return null;
      if (!first || gap / closing > first[3]) first = [nx, ny, nz, gap / closing];
    } else if (closing < 0) last = Math.min(last, gap / closing);
  }
  return first && first[3] <= last ? first : null;
}

function cast(terrain: Terrain, move: Move, radius: number, height: number): Contact {
  const [x, y, z, dx, dy, dz] = move;
  const mask = radius > 0 ? BODIES : SHOTS;
  const wide = radius + 0.01;
  const [x0, x1] = [Math.min(x, x + dx) - wide, Math.max(x, x + dx) + wide];
  const [y0, y1] = [Math.min(y, y + dy) - 0.01, Math.max(y, y + dy) + height + 0.01];
  const [z0, z1] = [Math.min(z, z + dz) - wide, Math.max(z, z + dz) + wide];
  let best: Contact = [MISS, 0, 0, 0, -1];
  for (let solid = 0; solid < terrain.length; solid++) {
    const block = terrain[solid];
    const { low, high } = block;
    if (low[0] > x1 || high[0] < x0 || low[2] > z1 || high[2] < z0 || low[1] > y1 || high[1] < y0) continue;
    const face = block.on && block.blocks & mask ? enter(block, move, radius, height) : null;
    if (face && face[3] < best[0]) best = [face[3], face[0], face[1], face[2], solid];
  }
  best[0] = Math.min(best[0], 1);
  return best;
}

/** Moves a box that stands on (x, y, z) and reaches `radius` to each side. */
export function sweep(
  terrain: Terrain,
  ...[x, y, z, dx, dy, dz, radius, height]: [...Move, radius: number, height: number]
): Contact {
  const contact = cast(terrain, [x, y, z, dx, dy, dz], radius, height);
  const [when, nx, ny, nz, solid] = contact;
  if (solid >= 0) contact[0] = Math.max(0, when + SKIN_M / (nx * dx + ny * dy + nz * dz));
  return contact;
}

/** A shot or a line of sight, which passes through solids tagged "clear". */
export function ray(terrain: Terrain, ...move: Move): Contact {
  return cast(terrain, move, 0, 0);
}

type Point = Readonly<Record<"x" | "y" | "z", number>>;

/** The share of the way from one point to the other that is clear of walls. */
export function clearance(terrain: Terrain, from: Point, to: Point): number {
  return ray(terrain, from.x, from.y, from.z, to.x - from.x, to.y - from.y, to.z - from.z)[0];
}
