/** The Wars board, for play, the planner and the map editor. It draws a `Scene` and knows no rules. */
import { Container, type Renderer } from "pixi.js";
import { type Art, FRAME_MS, TILE } from "../art";
import { Camera } from "./camera";
import { Effects } from "./effects";
import { Figure } from "./figure";
import { type BoardInput, Gestures } from "./gestures";
import { Ground } from "./ground";
import { type Mark, Marks } from "./marks";
import { createRenderer } from "./renderer";
import type { Scene, Spot } from "./scene";
import { Sheet } from "./sheet";
import { Weather } from "./weather";

export type { BoardInput } from "./gestures";
export type { Mark } from "./marks";
export { distance, type Piece, type Scene, type Spot, sameSpot } from "./scene";

const LARGEST_PIXEL_RATIO = 3;
const TEXT = {
  graphicsLost: "The browser has reset its graphics. If the map does not come back, reload the page.",
};

export class Board {
  readonly camera = new Camera(TILE);
  readonly effects: Effects;
  input: BoardInput = {};
  /** The first view of a map shows all of it, unless its tiles would be smaller than this. */
  smallestTilePx = 0;
  /** Where that view is centred, if it cannot show everything. */
  home: Spot | null = null;

  private readonly sheet = new Sheet();
  private readonly stage = new Container();
  private readonly world = this.stage.addChild(new Container({ isRenderGroup: true }));
  private readonly army = new Container();
  private readonly figures = new Map<string, Figure>();
  private readonly weather = new Weather();
  private readonly ground: Ground;
  private readonly marks: Marks;
  private mapSize = "";
  private steered = false;
  private bookmark: { left: number; top: number } | null = null;
  private frame = 0;
  private request = 0;

  /** Fills `element`, which needs a size of its own. */
  static async create(element: HTMLElement, art: Art): Promise<Board> {
    return new Board(element, art, await createRenderer());
  }

  private constructor(
    readonly element: HTMLElement,
    private readonly art: Art,
    private readonly renderer: Renderer,
  ) {
    this.ground = new Ground(art, this.sheet);
    this.marks = new Marks(art, this.sheet);
    this.effects = new Effects(art, this.sheet, () => this.redraw());
    this.world.addChild(this.ground.layer, this.marks.under, this.army, this.marks.over, this.effects.layer);

    if (getComputedStyle(element).position === "static") element.style.position = "relative";
    Object.assign(element.style, { overflow: "clip", touchAction: "none", userSelect: "none" });
    Object.assign(renderer.canvas.style, { position: "absolute", inset: "0", imageRendering: "pixelated" });
    element.append(renderer.canvas, this.weather.element);
    new Gestures(
      element,
      this.camera,
      () => this.input,
      () => this.steer(() => {}),
    );
    this.reportLostContext();
    new ResizeObserver(() => this.resize()).observe(element);
    this.resize();
    setInterval(() => this.animate(), FRAME_MS);
  }

  /** Cheap to call after every change: only what differs is redrawn. */
  show(scene: Scene): void {
    this.ground.show(scene);
    this.weather.show(scene.weather ?? "clear");
    const gone = new Set(this.figures.keys());
    for (const piece of scene.pieces) {
      const key = String(piece.at);
      const figure = this.figures.get(key) ?? this.army.addChild(new Figure(this.art, this.sheet, piece));
      figure.become(piece, this.frame);
      this.figures.set(key, figure);
      gone.delete(key);
    }
    for (const key of gone) {
      this.figures.get(key)?.destroy({ children: true });
      this.figures.delete(key);
    }
    const size = [scene.terrain[0].length, scene.terrain.length] as const;
    if (String(size) !== this.mapSize) {
      this.mapSize = String(size);
      this.camera.setMap(...size);
      this.fit();
    }
    this.redraw();
  }

  /** Replaces every mark of that kind. */
  mark(name: Mark, spots: readonly Spot[]): void {
    this.marks.set(name, spots);
    this.redraw();
  }

  arrow(path: readonly Spot[]): void {
    this.marks.setArrow(path);
    this.redraw();
  }

  fit(smallestTilePx = this.smallestTilePx): void {
    this.camera.fit(smallestTilePx);
    this.bookmark = null;
    if (this.home) this.camera.centreOn(this.home);
    this.steered = smallestTilePx !== this.smallestTilePx;
    this.aim();
  }

  zoomBy(steps: number): void {
    this.steer((camera) => camera.zoomTo(camera.zoom + steps));
  }

  reveal(spot: Spot, marginTiles = 1): void {
    const { left, top } = this.camera;
    this.camera.reveal(spot, marginTiles);
    if (left !== this.camera.left || top !== this.camera.top) this.steer(() => {});
  }

  /** Reveals what someone else is doing. `comeBack` undoes it, unless the player has steered since. */
  follow(spot: Spot): void {
    const from = this.bookmark ?? { left: this.camera.left, top: this.camera.top };
    this.reveal(spot);
    this.bookmark = from;
  }

  comeBack(): void {
    const to = this.bookmark;
    const [dx, dy] = to ? [to.left - this.camera.left, to.top - this.camera.top] : [0, 0];
    this.bookmark = null;
    if (dx !== 0 || dy !== 0) this.steer((camera) => camera.panBy(dx, dy));
  }

  private reportLostContext(): void {
    const note = Object.assign(document.createElement("p"), {
      role: "alert",
      textContent: TEXT.graphicsLost,
    });
    Object.assign(note.style, { position: "absolute", inset: "40% 10% auto", textAlign: "center" });
    this.renderer.canvas.addEventListener("webglcontextlost", () => this.element.append(note));
    this.renderer.canvas.addEventListener("webglcontextrestored", () => note.remove());
  }

  private steer(change: (camera: Camera) => void): void {
    change(this.camera);
    this.bookmark = null;
    this.steered = true;
    this.aim();
  }

  private aim(): void {
    const { left, top, ratio, zoom, tilePx } = this.camera;
    this.world.position.set(Math.round(left * ratio), Math.round(top * ratio));
    this.world.scale.set(zoom);
    this.ground.cull(this.camera);
    // Where the map lies, for scripts that drive the page.
    Object.assign(this.element.dataset, { left, top, tilePx });
    this.input.moved?.();
    this.redraw();
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.element;
    if (clientWidth === 0 || clientHeight === 0) return;
    const ratio = Math.min(devicePixelRatio, LARGEST_PIXEL_RATIO);
    const [width, height] = [Math.ceil(clientWidth * ratio), Math.ceil(clientHeight * ratio)];
    this.renderer.resize(width, height);
    Object.assign(this.renderer.canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    this.camera.setScreen(clientWidth, clientHeight, ratio);
    if (this.steered) this.aim();
    else this.fit();
  }

  private animate(): void {
    if (document.hidden) return;
    this.frame++;
    this.ground.animate(this.frame);
    this.marks.animate(this.frame);
    for (const figure of this.figures.values()) figure.animate(this.frame);
    this.redraw();
  }

  private redraw(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.sheet.upload();
      this.renderer.render(this.stage);
    });
  }
}
