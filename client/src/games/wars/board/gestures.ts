import type { Camera, Point } from "./camera";
import type { Spot } from "./scene";

export interface BoardInput {
  /** A click or a tap. */
  tap?(spot: Spot, touch: boolean): void;
  /** A right click or a long press; null when off the map. */
  press?(spot: Spot | null): void;
  /** The mouse has entered a tile, or left the map. */
  hover?(spot: Spot | null): void;
  /** If given, the left button or one finger paints, and panning takes another button or two fingers. */
  paint?(spot: Spot, first: boolean): void;
  paintEnd?(): void;
  /** The camera has panned or zoomed. */
  moved?(): void;
}

const DRAG_AFTER_PX = 8;
const LONG_PRESS_MS = 450;
const WHEEL_PER_STEP = 60;

/** Turns mouse, pen and touch on an element into camera moves and tile events. */
export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private start: Point = { x: 0, y: 0 };
  private doing: "tap" | "pan" | "paint" | "nothing" = "nothing";
  private pinch = { spanPx: 1, zoom: 1 };
  private pressTimer = 0;
  private wheeled = 0;
  private hovered = "";

  constructor(
    private readonly element: HTMLElement,
    private readonly camera: Camera,
    private readonly input: () => BoardInput,
    private readonly cameraMoved: () => void,
  ) {
    element.addEventListener("pointerdown", (event) => this.down(event));
    element.addEventListener("pointermove", (event) => this.move(event));
    element.addEventListener("pointerup", (event) => this.up(event));
    element.addEventListener("pointercancel", (event) => this.up(event));
    element.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.hover(null));
    // Or the browser would follow a tap with a click, on whatever the tap has just opened under the finger.
    element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
  }

  private pointOf(event: MouseEvent): Point {
    const box = this.element.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  private spanPx(): number {
    const [a, b] = [...this.pointers.values()];
    return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
  }

  private down(event: PointerEvent): void {
    const point = this.pointOf(event);
    const spot = this.camera.tileAt(point);
    this.element.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, point);
    clearTimeout(this.pressTimer);
    if (this.pointers.size > 1) {
      if (this.doing === "paint") this.input().paintEnd?.();
      this.doing = "pan";
      this.pinch = { spanPx: this.spanPx(), zoom: this.camera.zoom };
      return;
    }
    this.start = point;
    this.doing = event.button === 0 && spot && this.input().paint ? "paint" : "tap";
    if (this.doing === "paint" && spot) this.input().paint?.(spot, true);
    else if (event.pointerType === "touch") {
      this.pressTimer = window.setTimeout(() => {
        this.doing = "nothing";
        this.input().press?.(spot);
      }, LONG_PRESS_MS);
    }
  }

  private move(event: PointerEvent): void {
    const point = this.pointOf(event);
    const spot = this.camera.tileAt(point);
    const last = this.pointers.get(event.pointerId);
    if (!last) {
      if (event.pointerType !== "touch") this.hover(spot);
      return;
    }
    if (this.doing === "tap") {
      if (Math.hypot(point.x - this.start.x, point.y - this.start.y) < DRAG_AFTER_PX) return;
      clearTimeout(this.pressTimer);
      this.doing = "pan";
    }
    this.pointers.set(event.pointerId, point);
    if (this.doing === "paint") this.stroke(last, point);
    else if (this.doing === "pan") {
      const fingers = this.pointers.size;
      this.camera.panBy((point.x - last.x) / fingers, (point.y - last.y) / fingers);
      if (fingers === 2) {
        const [a, b] = [...this.pointers.values()];
        const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
        this.camera.zoomTo((this.pinch.zoom * this.spanPx()) / this.pinch.spanPx, middle);
      }
      this.cameraMoved();
    }
  }

  /** A fast drag skips tiles between two events; this visits them all. */
  private stroke(from: Point, to: Point): void {
    const steps = Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y)) / this.camera.tilePx);
    let previous = String(this.camera.tileAt(from));
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const spot = this.camera.tileAt({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      });
      if (spot && String(spot) !== previous) this.input().paint?.(spot, false);
      previous = String(spot);
    }
    this.hover(this.camera.tileAt(to));
  }

  private up(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId)) return;
    clearTimeout(this.pressTimer);
    if (this.pointers.size > 0) return;
    const done = this.doing;
    this.doing = "nothing";
    if (done === "paint") this.input().paintEnd?.();
    if (done !== "tap" || event.type === "pointercancel") return;
    const spot = this.camera.tileAt(this.start);
    if (event.button === 2 || !spot) this.input().press?.(spot);
    else if (event.button === 0) this.input().tap?.(spot, event.pointerType === "touch");
  }

  private hover(spot: Spot | null): void {
    if (String(spot) === this.hovered) return;
    this.hovered = String(spot);
    this.input().hover?.(spot);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    this.wheeled += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_PER_STEP;
    if (Math.abs(this.wheeled) < WHEEL_PER_STEP) return;
    this.camera.zoomTo(this.camera.zoom - Math.sign(this.wheeled), this.pointOf(event));
    this.wheeled = 0;
    this.cameraMoved();
  }
}
