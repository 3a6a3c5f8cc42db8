/** Grey, tiling surfaces that a level's colours are multiplied by. Each tile is 4 m across. */
import { DataArrayTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat, RepeatWrapping } from "three";
import { scatter } from "./parts";

export const TILE_M = 4;
const TEXELS = 256;
type Pattern = (u: number, v: number) => number;

/** Rows of blocks, each its own shade, with joints between; `stagger` shifts each row by a share of a block. */
function courses(across: number, rows: number, stagger: number, vary: number, joint: number): Pattern {
  return (u, v) => {
    const row = Math.floor(v * rows);
    const x = u * across + row * stagger;
    const [fromLeft, fromBelow] = [((x % 1) / across) * TEXELS, (((v * rows) % 1) / rows) * TEXELS];
    if (fromLeft < 1.5 || fromBelow < 1.5) return joint;
    return (fromLeft < 3 || fromBelow < 3 ? 1 : 0.96) - vary * scatter(Math.floor(x) % across, row);
  };
}

function blotches(cells: number, depth: number): Pattern {
  return (u, v) => {
    const [x, y] = [u * cells, v * cells];
    const half = (x % 1) + (y % 1) > 1 ? 1 : 0;
    return 1 - depth * scatter(Math.floor(x), Math.floor(y), half);
  };
}

function cobbles(u: number, v: number): number {
  const CELLS = 8;
  const [x, y] = [u * CELLS, v * CELLS];
  let [nearest, second, shade] = [9, 9, 0];
  for (let i = Math.floor(x) - 1; i <= x + 1; i++)
    for (let j = Math.floor(y) - 1; j <= y + 1; j++) {
      const [a, b] = [(i + CELLS) % CELLS, (j + CELLS) % CELLS];
      const distance = Math.hypot(i + 0.2 + 0.6 * scatter(a, b) - x, j + 0.2 + 0.6 * scatter(b, a, 1) - y);
      if (distance < nearest) [nearest, second, shade] = [distance, nearest, scatter(a, b, 2)];
      else second = Math.min(second, distance);
    }
  return second - nearest < 0.07 ? 0.66 : 1 - 0.18 * shade;
}

const slabs = courses(2, 2, 0, 0.2, 0.45);
const rivet = (along: number) => Math.min((along * 2) % 1, 1 - ((along * 2) % 1)) - 0.07;

const PATTERNS: Record<string, Pattern> = {
  plain: () => 1,
  plaster: blotches(3, 0.06),
  bricks: courses(6, 14, 0.5, 0.22, 0.62),
  stone: courses(3, 6, 0.5, 0.2, 0.6),
  tiles: courses(4, 4, 0, 0.14, 0.68),
  shingles: courses(12, 8, 0.5, 0.28, 0.55),
  planks: courses(2, 12, 0.37, 0.24, 0.5),
  cobbles,
  grass: blotches(5, 0.16),
  sand: blotches(4, 0.08),
  rock: blotches(3, 0.3),
  lava: blotches(5, 0.55),
  plates: (u, v) => (Math.hypot(rivet(u), rivet(v)) < 0.022 ? 0.55 : slabs(u, v)),
  grate: (u, v) => ((u * 16) % 1 < 0.3 || (v * 16) % 1 < 0.3 ? 1 : 0.3),
  ribs: (u) => [1, 0.85, 0.6, 0.85][Math.floor(u * 32) % 4],
  hazard: (u, v) => (((u + v) * 6) % 1 < 0.5 ? 1 : 0.04),
  stripes: (u) => ((u * 5) % 1 < 0.5 ? 1 : 0.55),
  checks: (u, v) => ((Math.floor(u * 4) + Math.floor(v * 4)) % 2 ? 1 : 0.6),
};

export const PATTERN_NAMES = Object.keys(PATTERNS);

/** One layer for each name, in order. */
export function patternTexture(names: readonly string[]): DataArrayTexture {
  const data = new Uint8Array(TEXELS * TEXELS * names.length);
  let at = 0;
  for (const name of names)
    for (let y = 0; y < TEXELS; y++)
      for (let x = 0; x < TEXELS; x++) data[at++] = 255 * PATTERNS[name](x / TEXELS, y / TEXELS);
  const texture = new DataArrayTexture(data, TEXELS, TEXELS, names.length);
  texture.format = RedFormat;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}
