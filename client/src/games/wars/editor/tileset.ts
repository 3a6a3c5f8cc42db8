import type { Grid, Terrain } from "../art";

const SIDES = [
  ["N", 0, -1],
  ["E", 1, 0],
  ["S", 0, 1],
  ["W", -1, 0],
] as const;
const PAVED = ["road", "bridge"];
const PIPES = ["pipe", "pipe_seam", "pipe_rubble"];
const WATER = ["sea", "reef", "river"];
const JOINS: Record<string, string[]> = {
  road: PAVED,
  bridge: PAVED,
  river: [...WATER, "bridge", "shoal"],
  pipe: PIPES,
  pipe_seam: PIPES,
  pipe_rubble: PIPES,
};
/** AWBW's shoals, by the side on which the land lies. */
const SHOALS: Record<string, string> = { N: "H", S: "HN", E: "V", W: "VE" };

/** AWBW has an id for each bend of a road. This finds the right one, so that exports look right there too. */
export class Tileset {
  private readonly ids = new Map<string, number>();

  constructor(private readonly terrain: Record<string, Terrain>) {
    for (const [id, { kind, variant, country }] of Object.entries(terrain)) {
      this.ids.set(`${kind}/${variant ?? country}`, Number(id));
      if (!country && !this.ids.has(kind)) this.ids.set(kind, Number(id));
    }
  }

  of(id: number): Terrain {
    return this.terrain[id];
  }

  /** `sort` is a country or a variant; one that this kind does not come in gives its plainest tile. */
  id(kind: string, sort: string | null): number {
    return this.ids.get(`${kind}/${sort}`) ?? this.ids.get(kind) ?? this.id(kind, "os");
  }

  /** The id that suits the tile's neighbours. */
  joined(grid: Grid, x: number, y: number): number {
    const { kind, variant } = this.of(grid[y][x]);
    if (!variant) return grid[y][x];
    const sides = (accept: (neighbour: Terrain) => boolean) =>
      SIDES.filter(([, dx, dy]) => grid[y + dy]?.[x + dx] && accept(this.of(grid[y + dy][x + dx])))
        .map(([side]) => side)
        .join("");
    if (kind === "shoal") {
      return this.id(kind, SHOALS[sides((other) => ![...WATER, "shoal"].includes(other.kind))[0]]);
    }
    const arms = sides((other) => JOINS[kind].includes(other.kind));
    const crossed = kind === "bridge" && !arms ? sides((other) => !WATER.includes(other.kind)) : arms;
    const straight = /[NS]/.test(crossed) && !/[EW]/.test(crossed) ? "NS" : "EW";
    // A pipe's end is named for the side that is capped.
    const capped = `${"SWNE"["NESW".indexOf(arms)]}_end`;
    return (
      this.ids.get(`${kind}/${arms.length === 1 ? capped : arms}`) ??
      this.id(kind, arms === "NES" || arms === "NSW" ? "NS" : straight)
    );
  }
}
