/** The twin of world/terrain.py, as a plain list: a browser moves one body and needs no tree. */
import type { Level, Solid, Vec } from "./level";

export const BODIES = 1;
export const SHOTS = 2;
const WALL_M = 100;

export interface Block {
  name: string;
  low: Vec;
  high: Vec;
  /** A ramp's top plane, as a normal and an offset; all zeros for a box. */
  slope: [x: number, y: number, z: number, offset: number];
  blocks: number;
  on: boolean;
  tags: number;
}

/** Numbered like `level.solids`, and then come six slabs round the bounds. */
export type Terrain = Block[];

function boundary(level: Level): Solid[] {
  return [0, 1, 2].flatMap((axis) =>
    [true, false].map((below) => {
      const low = level.low.map((value) => value - WALL_M) as Vec;
      const high = level.high.map((value) => value + WALL_M) as Vec;
      if (below) high[axis] = level.low[axis];
      else low[axis] = level.high[axis];
      return { low, high, name: "", tags: ["clear", "no_nav"], data: {}, material: "", rises: null };
    }),
  );
}

function slope({ low, high, rises }: Solid): Block["slope"] {
  if (!rises) return [0, 0, 0, 0];
  const axis = rises[1] === "x" ? 0 : 2;
  const sign = rises[0] === "+" ? 1 : -1;
  const run = high[axis] - low[axis];
  const rise = high[1] - low[1];
  const length = Math.sqrt(run * run + rise * rise);
  const across = (-sign * rise) / length;
  const up = run / length;
  const offset = across * (sign > 0 ? low : high)[axis] + up * low[1];
  return axis === 0 ? [across, up, 0, offset] : [0, up, across, offset];
}

/** Bit n of a block's `tags` says that its solid has the nth of these tags. */
export function buildTerrain(level: Level, tags: readonly string[] = []): Terrain {
  return [...level.solids, ...boundary(level)].map((solid) => ({
    name: solid.name,
    low: solid.low,
    high: solid.high,
    slope: slope(solid),
    blocks: solid.tags.includes("clear") ? BODIES : BODIES | SHOTS,
    on: !solid.tags.includes("off"),
    tags: tags.reduce((bits, tag, bit) => (solid.tags.includes(tag) ? bits | (1 << bit) : bits), 0),
  }));
}

/** The tag bits of a solid, such as `body.ground`; 0 for none. */
export const tagsOf = (terrain: Terrain, solid: number): number => (solid >= 0 ? terrain[solid].tags : 0);
