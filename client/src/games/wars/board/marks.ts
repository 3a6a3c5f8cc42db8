import { Container, Graphics, Sprite } from "pixi.js";
import { type Art, type Picture, TILE } from "../art";
import type { Spot } from "./scene";
import type { Sheet } from "./sheet";

/** Each wash has a pattern of its own, so that colour is not all that tells them apart. */
const WASHES = {
  threat: { fill: "#ff7a1a30", line: "#d12d0088", on: (x: number, y: number) => (x + y) % 8 === 0 },
  range: { fill: "#ff1f1f78", line: "#ffd9d9aa", on: (x: number, y: number) => (x - y + TILE) % 8 === 0 },
  reach: { fill: "#1d5cffa0", line: "#d6ecffcc", on: (x: number, y: number) => x === 0 || y === 0 },
  choice: { fill: "#ffe14d88", line: "#ffffff", on: (x: number, y: number) => x % 15 === 0 || y % 15 === 0 },
};

export type Wash = keyof typeof WASHES;
export type Mark = Wash | "target" | "cursor" | "pointer";

const POINTER_LIFT_PX = 8;
const ARROW_EDGE = 0x3a1206;
const ARROW_FILL = 0xffd23e;

function washPicture(name: Wash): Picture {
  const { fill, line, on } = WASHES[name];
  const canvas = Object.assign(document.createElement("canvas"), { width: TILE, height: TILE });
  const pen = canvas.getContext("2d");
  for (let i = 0; pen && i < TILE * TILE; i++) {
    const [x, y] = [i % TILE, Math.floor(i / TILE)];
    pen.fillStyle = on(x, y) ? line : fill;
    pen.fillRect(x, y, 1, 1);
  }
  return { key: `wash/${name}`, frames: [canvas] };
}

/** What is drawn on the board for the player's sake: washes and the arrow under units, pointers over them. */
export class Marks {
  readonly under = new Container();
  readonly over = new Container();
  private readonly arrow = new Graphics();
  private readonly sets = new Map<Mark, { layer: Container<Sprite>; picture: Picture }>();

  constructor(
    art: Art,
    private readonly sheet: Sheet,
  ) {
    const add = (name: Mark, parent: Container, picture: Picture) => {
      const set = { layer: parent.addChild(new Container<Sprite>()), picture };
      this.sets.set(name, set);
      return set;
    };
    for (const name of Object.keys(WASHES) as Wash[]) add(name, this.under, washPicture(name));
    this.under.addChild(this.arrow);
    add("target", this.over, art.icon("target"));
    add("cursor", this.over, art.icon("cursor"));
    add("pointer", this.over, art.icon("pointer")).layer.y = -POINTER_LIFT_PX;
  }

  set(name: Mark, spots: readonly Spot[]): void {
    const set = this.sets.get(name);
    if (!set) return;
    const [texture] = this.sheet.frames(set.picture);
    for (const sprite of set.layer.removeChildren()) sprite.destroy();
    for (const [x, y] of spots) set.layer.addChild(new Sprite({ texture, x: x * TILE, y: y * TILE }));
  }

  animate(frame: number): void {
    for (const { layer, picture } of this.sets.values()) {
      const frames = this.sheet.frames(picture);
      if (frames.length > 1)
        for (const sprite of layer.children) sprite.texture = frames[frame % frames.length];
    }
  }

  setArrow(path: readonly Spot[]): void {
    this.arrow.clear();
    if (path.length < 2) return;
    const centres = path.map(([x, y]) => [(x + 0.5) * TILE, (y + 0.5) * TILE]);
    const [[fromX, fromY], [tipX, tipY]] = centres.slice(-2);
    const [dx, dy] = [Math.sign(tipX - fromX), Math.sign(tipY - fromY)];
    for (const [grow, colour] of [
      [1, ARROW_EDGE],
      [0, ARROW_FILL],
    ]) {
      const bar = (x1: number, y1: number, x2: number, y2: number, pad: number) =>
        this.arrow.rect(
          Math.min(x1, x2) - pad,
          Math.min(y1, y2) - pad,
          Math.abs(x2 - x1) + 2 * pad,
          Math.abs(y2 - y1) + 2 * pad,
        );
      for (let i = 1; i < centres.length; i++)
        bar(centres[i - 1][0], centres[i - 1][1], centres[i][0], centres[i][1], 2 + grow);
      for (let step = 0; step < 6; step++) {
        const [along, half] = [step - 2, 6 - step];
        const [x, y] = [tipX + dx * along, tipY + dy * along];
        bar(x - dy * half, y - dx * half, x + dx + dy * half, y + dy + dx * half, grow);
      }
      this.arrow.fill(colour);
    }
  }
}
