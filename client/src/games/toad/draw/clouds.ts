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
    glow: 0.5,
  });
}

function tower(palette: Palette, x: number, z: number, widthM: number, seed: number): Parts {
  const baseM = 90 + 90 * scatter(seed, 1);
  const heightM = (TOP_M - baseM) * (0.6 + 0.4 * scatter(seed, 2));
  const count = Math.round((heightM / widthM) * 3.6);
  return Array.from({ length: count }, (_, index) => {
    const up = index / count;
    const girthM = widthM * (1 - 0.5 * up + 0.15 * Math.sin(up * 9 + seed));
    const at = new Vector3().setFromCylindricalCoords(girthM * 0.55, index * 2.4, baseM + up * heightM);
    const radiusM = girthM * (0.55 + 0.3 * scatter(seed, index));
    return billow(palette, at.add({ x, y: 0, z }), radiusM, up * 1.5, index);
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
  for (let seed = 0; seed < 400 && towers.length < 15; seed++) {
    const at = new Vector3().setFromCylindricalCoords(
      120 + towers.length * 26 + 60 * scatter(seed, 3),
      seed * 2.4,
      0,
    );
    const widthM = 26 + at.length() / 16;
    if (!clear(at.x, at.z, widthM + 45) || towers.some((other) => other.distanceTo(at) < 150)) continue;
    towers.push(at);
    group.add(model(tower(palette, at.x, at.z, widthM, seed)));
  }
  const puffs: Parts[] = [];
  for (let seed = 0; seed < 900 && puffs.length < 46; seed++) {
    const at = new Vector3(scatter(seed, 4) - 0.5, 0, scatter(seed, 5) - 0.5).multiplyScalar(440);
    const sizeM = 4 + 6 * scatter(seed, 6);
    if (clear(at.x, at.z, sizeM * 1.5) && !clear(at.x, at.z, 55))
      puffs.push(puff(palette, at.setY(70 + 310 * scatter(seed, 7)), sizeM, seed));
  }
  return group.add(model(puffs));
}
