/** Where a line of fire ends in the picture. The server alone decides what was hit. */
import { EYE_BELOW_TOP_M, heading, ray } from "playhall/world";
import { Box3, Ray, Vector3 } from "three";
import { type Fiesta, type PlayerRow, SLIDING } from "./protocol";

const RADIUS_M = 0.35;
const HEIGHT_M = 1.8;
const RANGE_M = 200;

export const statureOf = (world: Fiesta, row: PlayerRow) =>
  HEIGHT_M * (row.flags & SLIDING ? world.tuning.slide_stature : 1);
export const eyeOf = (world: Fiesta, row: PlayerRow) =>
  new Vector3(row.x, row.y + statureOf(world, row) - EYE_BELOW_TOP_M, row.z);

export interface Sighting {
  point: Vector3;
  /** The seat that is in the way, if any. */
  seat: number | null;
  solid: boolean;
}

export function sight(world: Fiesta, shooter: number, eye: Vector3, yaw: number, pitch: number): Sighting {
  const line = new Ray(eye, new Vector3(...heading(yaw, pitch)));
  const reach = line.direction.clone().multiplyScalar(RANGE_M);
  const [free, , , , solid] = ray(world.terrain, eye.x, eye.y, eye.z, reach.x, reach.y, reach.z);
  let nearest: Sighting = { point: line.at(free * RANGE_M, new Vector3()), seat: null, solid: solid >= 0 };
  const hull = new Box3();
  for (const [seat, row] of world.rows<PlayerRow>("players")) {
    hull.min.set(row.x - RADIUS_M, row.y, row.z - RADIUS_M);
    hull.max.set(row.x + RADIUS_M, row.y + statureOf(world, row), row.z + RADIUS_M);
    const point = seat !== shooter && line.intersectBox(hull, reach);
    if (point && eye.distanceTo(point) < eye.distanceTo(nearest.point))
      nearest = { point: point.clone(), seat, solid: false };
  }
  return nearest;
}
