/** Wars pictures for the browser: `const art = await loadArt()`, then ask it for canvases. */
import { type Atlas, type Country, type Drawing, type Grid, pick } from "./atlas";

export type { Country, Grid, Terrain } from "./atlas";

export const TILE = 16;
/** A tile's canvas is this much taller than the tile: peaks and roofs reach into the row above. */
export const OVERHANG = 8;
export const FRAME_MS = 280;

export interface Picture {
  /** Equal keys mean equal pixels. */
  key: string;
  frames: HTMLCanvasElement[];
}

export interface TileLook {
  weather?: string;
  /** The present owner, null for neutral. Left out, the terrain id's own country. */
  country?: string | null;
  /** What the tile has become, if not what the map says: "silo_empty" or "pipe_rubble". */
  kind?: string;
}

export type Icon =
  | `hp${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`
  | "hp_unknown"
  | "pointer"
  | "fuel"
  | "ammo"
  | "capture"
  | "cargo"
  | "hidden"
  | "stunned"
  | "star"
  | "cursor"
  | "target"
  | "explosion";

/** From static/games/wars/built/, where this code is served. */
const ART = "../../../../games/wars/art/";
const artUrl = (path: string) => new URL(ART + path, import.meta.url).href;

/** A square head and shoulders. */
export const coPortraitUrl = (co: string): string => artUrl(`cos/${co}/portrait.svg`);
/** The whole figure, 3 wide by 5 high, on a clear background. */
export const coFullUrl = (co: string): string => artUrl(`cos/${co}/full.svg`);

const RUBBLE_OF_SEAM: Record<number, number> = { 113: 115, 114: 116 };
const EMPTY_SILO = 112;
const OUTLINE = "6";
const GLOW = "#ffe14a";

export class Art {
  private readonly painted = new Map<string, Picture>();

  constructor(readonly atlas: Atlas) {}

  country(code: string | null): Country {
    return (code && this.atlas.countries[code]) || this.atlas.neutral;
  }

  /** 16 x 16 and facing right, 2 to 4 frames. A waited unit is dimmed; a charged one has a golden outline. */
  unit(type: string, country: string, waited = false, charged = false): Picture {
    return this.paint([this.atlas.units[type]], TILE, "clear", country, waited, charged);
  }

  /** 16 x 24, drawn at (x * TILE, y * TILE - OVERHANG), top row first. `grid` holds AWBW ids. */
  tile(grid: Grid, x: number, y: number, look: TileLook = {}): Picture {
    let id = grid[y][x];
    if (look.kind === "silo_empty") id = EMPTY_SILO;
    if (look.kind === "pipe_rubble") id = RUBBLE_OF_SEAM[id] ?? id;
    const country = look.country === undefined ? this.atlas.terrain[id].country : look.country;
    return this.paint(pick(this.atlas, grid, x, y, id), TILE + OVERHANG, look.weather ?? "clear", country);
  }

  /** Badges are 8 x 8; cursor, pointer, target and explosion are 16 x 16 and have several frames. */
  icon(name: Icon, country: string | null = null): Picture {
    const index = this.atlas.icons[name];
    return this.paint([index], this.atlas.drawings[index].height, "clear", country);
  }

  private paint(
    stack: number[],
    height: number,
    weather: string,
    country: string | null,
    dim = false,
    glow = false,
  ) {
    const key = `${stack.join("+")}/${weather}/${country}/${dim}/${glow}`;
    let picture = this.painted.get(key);
    if (!picture) {
      const drawings = stack.map((index) => this.atlas.drawings[index]);
      const { livery, masonry } = this.country(country);
      const palette = { ...this.atlas.weather[weather], ...(height > TILE ? masonry : livery) };
      if (glow) palette[OUTLINE] = GLOW;
      const length = Math.max(...drawings.map((drawing) => drawing.frames.length));
      const frames = Array.from({ length }, (_, i) => paintFrame(drawings, i, height, palette, dim));
      picture = { key, frames };
      this.painted.set(key, picture);
    }
    return picture;
  }
}

function paintFrame(
  stack: Drawing[],
  frame: number,
  rows: number,
  palette: Record<string, string>,
  dim: boolean,
) {
  const image = new ImageData(stack[0].width, rows);
  for (const { width, height, frames } of stack) {
    const letters = frames[frame % frames.length];
    for (let i = 0; i < letters.length; i++) {
      if (letters[i] === ".") continue;
      const rgb = Number.parseInt(palette[letters[i]].slice(1), 16);
      const channels = [rgb >> 16, (rgb >> 8) & 255, rgb & 255].map((c) => (dim ? c * 0.5 + 18 : c));
      image.data.set([...channels, 255], ((rows - height) * width + i) * 4);
    }
  }
  const canvas = document.createElement("canvas");
  canvas.width = image.width;
  canvas.height = rows;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

let loading: Promise<Art> | undefined;

export function loadArt(): Promise<Art> {
  loading ??= fetch(artUrl("atlas.json")).then(async (reply) => {
    if (!reply.ok) throw new Error(`The Wars art did not load (${reply.status}).`);
    return new Art(await reply.json());
  });
  return loading;
}
