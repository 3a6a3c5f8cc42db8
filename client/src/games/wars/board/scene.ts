import type { Grid, Icon, TileLook } from "../art";

export type Spot = readonly [x: number, y: number];

export const sameSpot = (a: Spot | null | undefined, b: Spot | null | undefined): boolean =>
  !!a && !!b && a[0] === b[0] && a[1] === b[1];

export const distance = (a: Spot, b: Spot): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

export interface Piece {
  at: Spot;
  type: string;
  country: string;
  /** Shown HP, 1 to 10; null when the viewer is not told. */
  hp: number | null;
  waited?: boolean;
  facesLeft?: boolean;
  /** Glows, as under a CO power. */
  charged?: boolean;
  /** Shown in turn when there are several. */
  badges?: readonly Icon[];
}

/** Everything that stands on the board. */
export interface Scene {
  /** AWBW terrain ids, by row. */
  terrain: Grid;
  pieces: readonly Piece[];
  weather?: string;
  /** How a tile differs from its terrain id: a new owner, a spent silo. */
  lookAt?(x: number, y: number): TileLook | undefined;
  /** Tiles for which this is false are shaded as fog. */
  inSight?(x: number, y: number): boolean;
}
