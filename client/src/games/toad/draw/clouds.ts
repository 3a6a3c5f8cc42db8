/** Towers of cloud round the course, and loose puffs near it that rush past a falling frog. */
import { ball, model, type Parts, scatter } from "playhall/scene";
import { Color, Group, Vector3 } from "three";
import type { Palette } from "./palettes";

export interface Clearing {
  x: number;
  z: number;
  radiusM: number;
}

const TOP_M = 560;

function billow(palette: Palette, at: Vector3, radiusM: number, height: number, seed: number): Parts {
  const colour = new Color(palette.cloudBase).lerp(new Color(palette.cloudTop), Math.min(1, height));
  return ball([radiusM, radiusM * 0.8, radiusM], colour.getHex(), {
    at: at.toArray(),
    turn: [0, seed, 0],
    glow: 0.68,
  });
}

/** A cumulus: a broad skirt, a leaning column of large billows, and small ones boiling off its sides. */
function tower(palette: Palette, x: number, z: number, widthM: number, seed: number): Parts {
  const baseM = 70 + 70 * scatter(seed, 1);
  const heightM = (TOP_M - baseM) * (0.5 + 0.5 * scatter(seed, 2));
  const count = Math.round((heightM / widthM) * 5.5);
  return Array.from({ length: count }, (_, index) => {
    const up = (index / count) ** 1.35;
    const girthM = widthM * (1.35 - 0.85 * up ** 0.6 + 0.12 * Math.sin(up * 8 + seed));
    const core = index % 3 === 0;
    const at = new Vector3().setFromCylindricalCoords(
      girthM * (core ? 0.25 : 0.8),
      index * 2.4,
      baseM + up * heightM,
    );
    const radiusM = girthM * ((core ? 0.72 : 0.32) + 0.22 * scatter(seed, index));
    const lean = { x: x + up * 35 * Math.sin(seed), y: 0, z: z + up * 35 * Math.cos(seed) };
    return billow(palette, at.add(lean), radiusM, up * 2, index);
  });
}

function puff(palette: Palette, centre: Vector3, sizeM: number, seed: number): Parts {
  return [0, 1, 2, 3].map((index) => {
    const at = new Vector3().setFromCylindricalCoords(
      index ? sizeM * 0.85 : 0,
      seed + index * 1.9,
      index ? -sizeM * 0.2 : 0,
    );
    const radiusM = sizeM * (index ? 0.5 + 0.25 * scatter(seed, index) : 1);
    return billow(palette, at.add(centre), radiusM, index ? 0.75 : 1, index);
  });
}

/** No cloud stands over a clearing, so none hides a swarm or an island from above. */
export function clouds(palette: Palette, clearings: readonly Clearing[]): Group {
  const clear = (x: number, z: number, marginM: number) =>
    clearings.every((spot) => Math.hypot(x - spot.x, z - spot.z) > spot.radiusM + marginM);
  const group = new Group();
  const towers: Vector3[] = [];
  for (let seed = 0; seed < 400 && towers.length < 13; seed++) {
    const at = new Vector3().setFromCylindricalCoords(
      170 + towers.length * 36 + 90 * scatter(seed, 3),
      seed * 2.4,
      0,
    );
    const widthM = 34 + at.length() / 11;
    if (!clear(at.x, at.z, widthM * 1.7 + 20) || towers.some((other) => other.distanceTo(at) < 220)) continue;
    towers.push(at);
    group.add(model(tower(palette, at.x, at.z, widthM, seed)));
  }
  const puffs: Parts[] = [];
  for (let seed = 0; seed < 900 && puffs.length < 22; seed++) {
    const at = new Vector3(scatter(seed, 4) - 0.5, 0, scatter(seed, 5) - 0.5).multiplyScalar(440);
    const sizeM = 6 + 7 * scatter(seed, 6);
    if (clear(at.x, at.z, sizeM * 1.5) && !clear(at.x, at.z, 55))
      puffs.push(puff(palette, at.setY(130 + 250 * scatter(seed, 7)), sizeM, seed));
  }
  return group.add(model(puffs));
}
