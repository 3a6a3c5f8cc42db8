import type { Spot } from "../board/scene";

export type Symmetry = "none" | "turn" | "across" | "down" | "diagonal" | "quarters" | "wheel";

/** A tile and its counterparts, the tile itself first. */
export function images(symmetry: Symmetry, [x, y]: Spot, width: number, height: number): Spot[] {
  const [farX, farY] = [width - 1 - x, height - 1 - y];
  const square = width === height;
  const others: Record<Symmetry, Spot[]> = {
    none: [],
    turn: [[farX, farY]],
    across: [[farX, y]],
    down: [[x, farY]],
    diagonal: square ? [[y, x]] : [],
    quarters: [
      [farX, y],
      [x, farY],
      [farX, farY],
    ],
    wheel: square
      ? [
          [farY, x],
          [farX, farY],
          [y, farX],
        ]
      : [],
  };
  return [[x, y], ...others[symmetry]];
}

/** Whose the nth image is. Armies are grouped in twos or fours, in turn order, and each image goes to another. */
export function rival(symmetry: Symmetry, armies: readonly string[], army: string, nth: number): string {
  const index = armies.indexOf(army);
  return armies[symmetry === "wheel" ? (index & ~3) + ((index + nth) & 3) : index ^ nth];
}
