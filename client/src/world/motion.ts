/** The twin of world/motion.py. */
import type { Body } from "./body";
import type { Vec } from "./level";
import { sweep } from "./sweep";
import type { Terrain } from "./terrain";

export const TICKS_PER_S = 60;
export const TICK_S = 1 / TICKS_PER_S;
export const WALKABLE = 0.7;
const SLOPE_LIFT_M = 0.0002;

/** The direction of the line where two surfaces meet; zeros if they are parallel. */
function crease(a: Vec, b: Vec): Vec {
  const [x, y, z] = [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  const length = Math.max(1e-9, Math.sqrt(x * x + y * y + z * z));
  return [x / length, y / length, z / length];
}

/** Moves by this much, along whatever is in the way. Sets `ground`; returns the last solid touched, or -1. */
export function slide(body: Body, terrain: Terrain, dx: number, dy: number, dz: number): number {
  const onFoot = body.ground >= 0 && dy === 0;
  let touched = -1;
  let last: Vec = [0, 0, 0];
  body.ground = -1;
  for (let bump = 0; bump < 4; bump++) {
    let [free, nx, ny, nz, solid] = sweep(
      terrain,
      body.x,
      body.y,
      body.z,
      dx,
      dy,
      dz,
      body.radius,
      body.height,
    );
    body.x += dx * free;
    body.y += dy * free;
    body.z += dz * free;
    if (solid < 0) break;
    touched = solid;
    if (onFoot && ny > 0 && ny < WALKABLE) {
      const level = Math.abs(nx) + Math.abs(nz);
      [nx, ny, nz] = [nx / level, 0, nz / level];
    }
    [dx, dy, dz] = [dx * (1 - free), dy * (1 - free), dz * (1 - free)];
    if (ny >= WALKABLE) {
      body.ground = solid;
      body.vy = 0;
      dy = -(nx * dx + nz * dz) / ny;
    } else {
      let into = nx * dx + ny * dy + nz * dz;
      [dx, dy, dz] = [dx - nx * into, dy - ny * into, dz - nz * into];
      into = nx * body.vx + ny * body.vy + nz * body.vz;
      if (into < 0)
        [body.vx, body.vy, body.vz] = [body.vx - nx * into, body.vy - ny * into, body.vz - nz * into];
      if (last[0] * dx + last[1] * dy + last[2] * dz < -1e-9) {
        const [cx, cy, cz] = crease(last, [nx, ny, nz]);
        const along = cx * dx + cy * dy + cz * dz;
        const speed = cx * body.vx + cy * body.vy + cz * body.vz;
        [dx, dy, dz] = [cx * along, cy * along, cz * along];
        [body.vx, body.vy, body.vz] = [cx * speed, cy * speed, cz * speed];
        if (Math.abs(cy) < WALKABLE && ny + last[1] > 0) [body.ground, body.vy] = [solid, 0];
      }
    }
    last = [nx, ny, nz];
    if (ny > 0 && ny < 1) dy += SLOPE_LIFT_M;
  }
  return touched;
}

/** Stands on ground that is at most this far below, if there is any. */
export function settle(body: Body, terrain: Terrain, reachM: number): boolean {
  const [free, , ny, , solid] = sweep(
    terrain,
    body.x,
    body.y,
    body.z,
    0,
    -reachM,
    0,
    body.radius,
    body.height,
  );
  if (ny < WALKABLE) {
    body.ground = -1;
    return false;
  }
  body.y -= reachM * free;
  body.ground = solid;
  body.vy = 0;
  return true;
}

/** Moves a standing body along the ground, up and down steps. Returns the last solid in the way, or -1. */
export function stride(body: Body, terrain: Terrain, dx: number, dz: number, stepM: number): number {
  const { x, y, z, vx, vz, ground } = body;
  const touched = slide(body, terrain, dx, 0, dz);
  if (touched >= 0) {
    const low = { x: body.x, y: body.y, z: body.z, vx: body.vx, vz: body.vz };
    const lowGain = (body.x - x) * dx + (body.z - z) * dz;
    const lift = (stepM + 0.004) * sweep(terrain, x, y, z, 0, stepM + 0.004, 0, body.radius, body.height)[0];
    Object.assign(body, { x, y: y + lift, z, vx, vz, ground });
    const touchedAbove = slide(body, terrain, dx, 0, dz);
    const gain = (body.x - x) * dx + (body.z - z) * dz;
    if (gain > lowGain + 1e-9 && settle(body, terrain, lift + stepM)) return touchedAbove;
    Object.assign(body, low);
  }
  body.vy = 0;
  settle(body, terrain, stepM + 0.01);
  return touched;
}

/** One tick at the body's velocity. An upward velocity leaves the ground. Returns a solid met, or -1. */
export function travel(body: Body, terrain: Terrain, gravity: number, stepM: number): number {
  if (body.ground >= 0 && body.vy <= 0)
    return stride(body, terrain, body.vx * TICK_S, body.vz * TICK_S, stepM);
  const rise = (body.vy - (gravity * TICK_S) / 2) * TICK_S;
  body.vy -= gravity * TICK_S;
  body.ground = -1;
  return slide(body, terrain, body.vx * TICK_S, rise, body.vz * TICK_S);
}
