import { Container, Sprite, type Texture } from "pixi.js";
import { type Art, type Grid, OVERHANG, TILE } from "../art";
import type { Camera } from "./camera";
import type { Scene } from "./scene";
import type { Sheet } from "./sheet";

const CHUNK_TILES = 10;
const FOG_TINT = 0x6f7496;

interface Cell {
  sprite: Sprite;
  frames: Texture[];
  look: string;
}

/** The terrain, in chunks so that what is off screen costs nothing. */
export class Ground {
  readonly layer = new Container();
  private cells: Cell[][] = [];
  private chunks = new Map<Container, Cell[]>();
  private drawn: Grid = [];
  private frame = 0;

  constructor(
    private readonly art: Art,
    private readonly sheet: Sheet,
  ) {}

  show(scene: Scene): void {
    const { terrain, weather } = scene;
    if (terrain.length !== this.cells.length || terrain[0].length !== this.cells[0].length) this.lay(terrain);
    terrain.forEach((row, y) => {
      row.forEach((id, x) => {
        if (id !== this.drawn[y]?.[x]) this.forgetAround(x, y);
      });
    });
    this.drawn = terrain.map((row) => [...row]);
    this.cells.forEach((row, y) => {
      row.forEach((cell, x) => {
        const change = scene.lookAt?.(x, y);
        const look = `${weather}/${change?.country}/${change?.kind}`;
        if (look !== cell.look) {
          cell.look = look;
          cell.frames = this.sheet.frames(this.art.tile(terrain, x, y, { ...change, weather }));
          cell.sprite.texture = cell.frames[this.frame % cell.frames.length];
        }
        cell.sprite.tint = scene.inSight?.(x, y) === false ? FOG_TINT : 0xffffff;
      });
    });
  }

  animate(frame: number): void {
    this.frame = frame;
    for (const [chunk, cells] of this.chunks) {
      if (!chunk.visible) continue;
      for (const { sprite, frames } of cells) sprite.texture = frames[frame % frames.length];
    }
  }

  cull(camera: Camera): void {
    const sidePx = (CHUNK_TILES + 1) * camera.tilePx;
    for (const chunk of this.chunks.keys()) {
      const { x, y } = camera.cornerOf([chunk.x / TILE - 1, chunk.y / TILE - 1]);
      chunk.visible = x < camera.width && y < camera.height && x + sidePx > 0 && y + sidePx > 0;
    }
  }

  /** A tile's picture depends on its eight neighbours. */
  private forgetAround(x: number, y: number): void {
    for (const row of this.cells.slice(Math.max(0, y - 1), y + 2))
      for (const cell of row.slice(Math.max(0, x - 1), x + 2)) cell.look = "";
  }

  private lay(terrain: Grid): void {
    for (const chunk of this.layer.removeChildren()) chunk.destroy({ children: true });
    this.chunks = new Map();
    this.drawn = [];
    this.cells = terrain.map((row, y) =>
      row.map((_, x) => {
        const sprite = new Sprite({ x: (x % CHUNK_TILES) * TILE, y: (y % CHUNK_TILES) * TILE - OVERHANG });
        return { sprite, frames: [], look: "" };
      }),
    );
    for (let top = 0; top < terrain.length; top += CHUNK_TILES) {
      for (let left = 0; left < terrain[0].length; left += CHUNK_TILES) {
        const cells = this.cells
          .slice(top, top + CHUNK_TILES)
          .flatMap((row) => row.slice(left, left + CHUNK_TILES));
        const children = cells.map((cell) => cell.sprite);
        this.chunks.set(
          this.layer.addChild(new Container({ x: left * TILE, y: top * TILE, children })),
          cells,
        );
      }
    }
  }
}
