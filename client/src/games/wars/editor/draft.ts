import type { Spot } from "../board/scene";
import type { GameMap, UnitType } from "../protocol";
import { images, rival, type Symmetry } from "./symmetry";
import type { Tileset } from "./tileset";

export type Brush =
  { terrain: string; army: string | null } | { unit: UnitType; army: string; hp: number } | { erase: true };

const PLAIN = 1;
const UNDO_STEPS = 200;
const beside = ([x, y]: Spot): Spot[] => [
  [x + 1, y],
  [x - 1, y],
  [x, y + 1],
  [x, y - 1],
];

export function blankMap(width = 18, height = 18): GameMap {
  const terrain = Array.from({ length: height }, () => Array<number>(width).fill(PLAIN));
  return { name: "", terrain, units: [], teams: [], author: "", description: "" };
}

/** The map being edited, and its history. Changes between two calls of `commit` are undone together. */
export class Draft {
  symmetry: Symmetry = "none";
  private settled: string;
  private readonly past: string[] = [];
  private future: string[] = [];

  constructor(
    public map: GameMap,
    private readonly tileset: Tileset,
    private readonly armies: readonly string[],
  ) {
    this.settled = JSON.stringify(map);
  }

  get width(): number {
    return this.map.terrain[0].length;
  }

  get height(): number {
    return this.map.terrain.length;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  counterparts(spot: Spot): Spot[] {
    return images(this.symmetry, spot, this.width, this.height);
  }

  /** The tiles of one kind that touch this one, and each other. */
  region(start: Spot): Spot[] {
    const kindAt = ([x, y]: Spot) => this.tileset.of(this.map.terrain[y]?.[x])?.kind;
    const found = new Map([[String(start), start]]);
    for (const spot of found.values()) {
      for (const next of beside(spot)) if (kindAt(next) === kindAt(start)) found.set(String(next), next);
    }
    return [...found.values()];
  }

  paint(spots: readonly Spot[], brush: Brush): void {
    const { terrain } = this.map;
    const units = new Map(this.map.units.map((unit) => [`${unit.x},${unit.y}`, unit]));
    const touched: Spot[] = [];
    for (const spot of spots) {
      // The tile itself goes last: on an axis of symmetry it is its own counterpart.
      for (const [nth, [x, y]] of [...this.counterparts(spot).entries()].reverse()) {
        const owner = (army: string) => rival(this.symmetry, this.armies, army, nth);
        if ("terrain" in brush) {
          terrain[y][x] = this.tileset.id(brush.terrain, brush.army && owner(brush.army));
          touched.push([x, y], ...beside([x, y]));
        } else if ("unit" in brush) {
          units.set(`${x},${y}`, { type: brush.unit, x, y, country: owner(brush.army), hp: brush.hp });
        } else units.delete(`${x},${y}`);
      }
    }
    for (const [x, y] of touched) if (terrain[y]?.[x]) terrain[y][x] = this.tileset.joined(terrain, x, y);
    this.map.units = [...units.values()];
  }

  /** Grows or cuts at the right and the bottom. */
  resize(width: number, height: number): void {
    const old = this.map.terrain;
    this.map.terrain = blankMap(width, height).terrain.map((row, y) => row.map((id, x) => old[y]?.[x] ?? id));
    this.map.units = this.map.units.filter((unit) => unit.x < width && unit.y < height);
  }

  commit(): void {
    const owners = this.map.terrain.flat().map((id) => this.tileset.of(id).country);
    const present = new Set([...owners, ...this.map.units.map((unit) => unit.country)].filter(Boolean));
    if (present.size !== this.map.teams.length) this.map.teams = [];
    const now = JSON.stringify(this.map);
    if (now === this.settled) return;
    if (this.past.push(this.settled) > UNDO_STEPS) this.past.shift();
    this.settled = now;
    this.future = [];
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: string[], to: string[]): void {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.settled);
    this.settled = moment;
    this.map = JSON.parse(moment);
  }
}
