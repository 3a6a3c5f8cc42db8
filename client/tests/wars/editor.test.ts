import { describe, expect, it } from "vitest";
import ids from "../../../src/playhall/games/wars/data/terrain_ids.json";
import type { Terrain } from "../../src/games/wars/art";
import type { Spot } from "../../src/games/wars/board/scene";
import { blankMap, Draft } from "../../src/games/wars/editor/draft";
import type { Symmetry } from "../../src/games/wars/editor/symmetry";
import { Tileset } from "../../src/games/wars/editor/tileset";

const rows = Object.entries(ids).map(([id, tile]) => [id, { variant: null, country: null, ...tile }]);
const tileset = new Tileset(Object.fromEntries(rows) as Record<string, Terrain>);

function draft(width: number, height: number, symmetry: Symmetry = "none"): Draft {
  return Object.assign(new Draft(blankMap(width, height), tileset, ["os", "bm", "ge", "yc"]), { symmetry });
}

const lay = (on: Draft, terrain: string, ...spots: Spot[]) => on.paint(spots, { terrain, army: "os" });

describe("the map editor", () => {
  it("gives each of four quarter turns to another army", () => {
    const map = draft(2, 2, "wheel");
    lay(map, "hq", [0, 0]);
    expect(map.map.terrain).toEqual([
      [42, 47],
      [57, 52],
    ]);
  });

  it("keeps a tile on the axis for the army that drew it", () => {
    const map = draft(3, 1, "across");
    lay(map, "city", [0, 0], [1, 0]);
    expect(map.map.terrain).toEqual([[38, 38, 43]]);
  });

  it("caps a pipe at both ends and mends it when a piece is taken out", () => {
    const map = draft(4, 1);
    lay(map, "pipe", [0, 0], [1, 0], [2, 0], [3, 0]);
    expect(map.map.terrain).toEqual([[110, 102, 102, 108]]);
    lay(map, "plain", [3, 0]);
    expect(map.map.terrain).toEqual([[110, 102, 108, 1]]);
  });

  it("lays a bridge across its river and a beach against its land", () => {
    const map = draft(3, 3);
    lay(map, "river", [0, 1], [2, 1]);
    lay(map, "bridge", [1, 1]);
    expect(map.map.terrain[1]).toEqual([4, 27, 4]);
    const coast = draft(1, 3);
    lay(coast, "sea", [0, 2]);
    lay(coast, "shoal", [0, 1]);
    expect(coast.map.terrain).toEqual([[1], [29], [28]]);
  });

  it("undoes a resize that cut off a unit", () => {
    const map = draft(3, 3);
    map.paint([[2, 2]], { unit: "tank", army: "ge", hp: 50 });
    map.commit();
    map.resize(2, 2);
    map.commit();
    expect(map.map.units).toEqual([]);
    map.undo();
    expect([map.width, map.map.units]).toEqual([3, [{ type: "tank", x: 2, y: 2, country: "ge", hp: 50 }]]);
  });
});
