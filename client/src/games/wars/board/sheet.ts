import { CanvasSource, Rectangle, Texture } from "pixi.js";
import type { Picture } from "../art";

const PAGE_PX = 1024;
const CELL = { width: 18, height: 26 };
const COLUMNS = Math.floor(PAGE_PX / CELL.width);
const CELLS = COLUMNS * Math.floor(PAGE_PX / CELL.height);

/** Packs pictures onto shared pages as they are first used, so that a whole map is a few draw calls. */
export class Sheet {
  private readonly packed = new Map<string, Texture[]>();
  private readonly pages: CanvasSource[] = [];
  private readonly stale = new Set<CanvasSource>();
  private used = 0;

  frames(picture: Picture): Texture[] {
    let textures = this.packed.get(picture.key);
    if (!textures) {
      textures = picture.frames.map((frame) => this.pack(frame));
      this.packed.set(picture.key, textures);
    }
    return textures;
  }

  upload(): void {
    for (const page of this.stale) page.update();
    this.stale.clear();
  }

  private pack(frame: HTMLCanvasElement): Texture {
    const cell = this.used++ % CELLS;
    if (cell === 0)
      this.pages.push(new CanvasSource({ width: PAGE_PX, height: PAGE_PX, scaleMode: "nearest" }));
    const source = this.pages[this.pages.length - 1];
    const x = (cell % COLUMNS) * CELL.width + 1;
    const y = Math.floor(cell / COLUMNS) * CELL.height + 1;
    source.context2D.drawImage(frame, x, y);
    this.stale.add(source);
    return new Texture({ source, frame: new Rectangle(x, y, frame.width, frame.height) });
  }
}
