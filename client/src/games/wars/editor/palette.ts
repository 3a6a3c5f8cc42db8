import type { Art, Picture } from "../art";
import type { Spot } from "../board/scene";
import type { GameMap, UnitType } from "../protocol";
import type { Brush } from "./draft";
import type { Tileset } from "./tileset";

const FIRST_ARMY = "os";

export const byId = <T extends HTMLElement = HTMLInputElement>(id: string) =>
  document.getElementById(id) as T;
const brushInputs = () => [...document.querySelectorAll<HTMLInputElement>("input[name=brush]")];

/** The choice of what to draw with. */
export class Palette {
  private readonly army = byId<HTMLSelectElement>("army");
  private readonly hp = byId("unit-hp");

  constructor(
    private readonly art: Art,
    private readonly tileset: Tileset,
  ) {
    const tiles = Object.values(art.atlas.terrain);
    for (const [kind, name] of new Map(tiles.map((tile) => [tile.kind, tile.name]))) {
      const label = Object.assign(document.createElement("label"), { className: "choice", title: name });
      const input = { type: "radio", name: "brush", value: `terrain:${kind}`, ariaLabel: name };
      label.append(Object.assign(document.createElement("input"), input));
      const owned = tiles.some((tile) => tile.kind === kind && tile.country);
      byId(owned ? "brushes-properties" : "brushes-terrain").append(label);
    }
    this.choose("terrain:wood", FIRST_ARMY);
    this.army.addEventListener("change", () => this.drawIcons());
  }

  get brush(): Brush {
    const [sort, name] = (brushInputs().find((input) => input.checked)?.value ?? "erase").split(":");
    if (sort === "terrain") return { terrain: name, army: this.army.value || null };
    const hp = Math.round(Math.min(10, Math.max(1, Number(this.hp.value) || 10)) * 10);
    return sort === "unit"
      ? { unit: name as UnitType, army: this.army.value || FIRST_ARMY, hp }
      : { erase: true };
  }

  pickUp(map: GameMap, [x, y]: Spot): void {
    const unit = map.units.find((other) => other.x === x && other.y === y);
    const { kind, country } = this.tileset.of(map.terrain[y][x]);
    const ownable = this.tileset.of(this.tileset.id(kind, FIRST_ARMY)).country;
    if (unit) this.choose(`unit:${unit.type}`, unit.country);
    else this.choose(`terrain:${kind}`, ownable ? (country ?? "") : this.army.value);
  }

  private choose(brush: string, army: string): void {
    for (const input of brushInputs()) input.checked = input.value === brush;
    this.army.value = army;
    this.drawIcons();
  }

  private drawIcons(): void {
    for (const input of brushInputs()) {
      const [sort, name] = input.value.split(":");
      if (sort === "unit") showPicture(input, this.art.unit(name, this.army.value || FIRST_ARMY));
      if (sort === "terrain")
        showPicture(input, this.art.tile([[this.tileset.id(name, this.army.value)]], 0, 0));
    }
  }
}

function showPicture(input: HTMLInputElement, { frames: [frame] }: Picture): void {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: frame.width,
    height: frame.height,
  });
  canvas.getContext("2d")?.drawImage(frame, 0, 0);
  input.nextElementSibling?.remove();
  input.after(canvas);
}
