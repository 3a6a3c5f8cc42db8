/** What `games/wars/art/atlas.py` serves: every picture as palette letters, and which one a tile shows. */

export interface Drawing {
  width: number;
  height: number;
  /** One palette letter a pixel, row by row; "." is clear. */
  frames: string[];
}

export interface Layer {
  /** For each of the eight neighbours, clockwise from north, the kinds that count as joined. */
  joins: string[][];
  /** The drawing for each bit mask of joined neighbours, or -1 for none. */
  picks: number[];
}

export interface Country {
  name: string;
  /** CSS colours. `ink` reads on `main` with AA contrast. */
  light: string;
  main: string;
  dark: string;
  ink: string;
  /** What the army's letters stand for on units, and on properties. */
  livery: Record<string, string>;
  masonry: Record<string, string>;
}

export interface Terrain {
  name: string;
  kind: string;
  /** The sides that a river, road, bridge or pipe runs to, such as "NE". */
  variant: string | null;
  country: string | null;
  layers: number[];
}

export interface Atlas {
  drawings: Drawing[];
  layers: Layer[];
  terrain: Record<string, Terrain>;
  units: Record<string, number>;
  icons: Record<string, number>;
  weather: Record<string, Record<string, string>>;
  countries: Record<string, Country>;
  neutral: Country;
}

const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

export type Grid = readonly (readonly number[])[];

/** The drawings of one tile, bottom first. The server has already decided how every neighbourhood joins. */
export function pick(atlas: Atlas, grid: Grid, x: number, y: number, id = grid[y][x]): number[] {
  const around = AROUND.map(([dx, dy]) => atlas.terrain[grid[y + dy]?.[x + dx]]?.kind ?? "edge");
  return atlas.terrain[id].layers
    .map((index) => {
      const { joins, picks } = atlas.layers[index];
      return picks[joins.reduce((mask, kinds, i) => (kinds.includes(around[i]) ? mask | (1 << i) : mask), 0)];
    })
    .filter((drawing) => drawing >= 0);
}
