import type { Solid } from "playhall/world";
import type { Point } from "./parts";

const CELL_M = 8;
/** Drawn positions are rounded and interpolated, so feet may be a little under the floor they stand on. */
const SUNK_M = 0.5;

function topAt({ low, high, rises }: Solid, x: number, z: number): number {
  if (!rises) return high[1];
  const along = rises[1] === "x" ? (x - low[0]) / (high[0] - low[0]) : (z - low[2]) / (high[2] - low[2]);
  return low[1] + (high[1] - low[1]) * (rises[0] === "+" ? along : 1 - along);
}

/** Finds the top of the highest solid under a point. */
export function groundFinder(solids: readonly Solid[]): (point: Point) => number | null {
  const cells = new Map<number, Solid[]>();
  const cell = (metres: number) => Math.floor(metres / CELL_M);
  const key = (column: number, row: number) => column * 65536 + row;
  for (const solid of solids)
    for (let column = cell(solid.low[0]); column <= cell(solid.high[0]); column++)
      for (let row = cell(solid.low[2]); row <= cell(solid.high[2]); row++) {
        const here = cells.get(key(column, row)) ?? [];
        here.push(solid);
        cells.set(key(column, row), here);
      }
  return ({ x, y, z }) => {
    let ground: number | null = null;
    for (const solid of cells.get(key(cell(x), cell(z))) ?? []) {
      if (x < solid.low[0] || x > solid.high[0] || z < solid.low[2] || z > solid.high[2]) continue;
      const top = topAt(solid, x, z);
      if (top <= y + SUNK_M && (ground === null || top > ground)) ground = top;
    }
    return ground;
  };
}
