/** Page elements that follow points in the world, and so show through walls. */
import { Vector3 } from "three";
import type { Point } from "./parts";
import type { Stage } from "./stage";

export interface Marking {
  className?: string;
  text?: string;
  /** A CSS colour, given to the element as `color`. */
  colour?: string;
  /** Out of view, it stays at the screen's edge with class `at-edge` and `--toward`, an angle clockwise from up. */
  keepOnScreen?: boolean;
}

interface Marker {
  element: HTMLElement;
  point: Vector3;
  keepOnScreen: boolean;
  fresh: boolean;
}

const EDGE = 0.88;
const FLOAT_S = 1.1;
const MAX_FLOATS = 40;
const seen = new Vector3();

export class Markers {
  private readonly layer = Object.assign(document.createElement("div"), { className: "markers" });
  private readonly markers = new Map<string, Marker>();
  private floats: { key: string; at: Vector3; marking: Marking; age_s: number }[] = [];
  private floated = 0;

  constructor(private readonly stage: Stage) {
    stage.canvas.after(this.layer);
    stage.beforeDraw((dt_s) => this.advance(dt_s));
  }

  /** Shows a marker in this frame, its bottom centre on the point. The same key keeps the same element. */
  place(key: string, at: Point, marking: Marking = {}): HTMLElement {
    let marker = this.markers.get(key);
    if (!marker) {
      const element = this.layer.appendChild(document.createElement("div"));
      marker = { element, point: new Vector3(), keepOnScreen: false, fresh: true };
      this.markers.set(key, marker);
    }
    const { element } = marker;
    const className = `marker ${marking.className ?? ""}`;
    if (element.dataset.kind !== className) element.dataset.kind = element.className = className;
    if (marking.text !== undefined && element.textContent !== marking.text)
      element.textContent = marking.text;
    if (marking.colour) element.style.color = marking.colour;
    marker.point.copy(at);
    marker.keepOnScreen = marking.keepOnScreen ?? false;
    marker.fresh = true;
    return element;
  }

  /** Text that rises from a point and fades, such as points earned. */
  float(at: Point, text: string, marking: Marking = {}): void {
    if (document.hidden) return;
    const className = `floating ${marking.className ?? ""}`;
    const key = `float ${this.floated++}`;
    this.floats.push({ key, at: new Vector3().copy(at), marking: { ...marking, className, text }, age_s: 0 });
    if (this.floats.length > MAX_FLOATS) this.floats.shift();
  }

  private advance(dt_s: number): void {
    for (const float of this.floats) {
      const progress = float.age_s / FLOAT_S;
      const { style } = this.place(float.key, float.at, float.marking);
      style.opacity = String(Math.min(1, 3 - 3 * progress));
      style.marginTop = `${-48 * Math.sqrt(progress)}px`;
      float.age_s += Math.min(dt_s, 0.1);
    }
    this.floats = this.floats.filter((float) => float.age_s < FLOAT_S);
    // While a slow picture is being drawn, markers stay where the last one has their points.
    const { busy } = this.stage;
    for (const [key, marker] of this.markers) {
      if (!marker.fresh) {
        marker.element.remove();
        this.markers.delete(key);
      } else if (!busy || !marker.element.style.transform) this.project(marker);
      marker.fresh = false;
    }
  }

  private project({ element, point, keepOnScreen }: Marker): void {
    const { camera, size } = this.stage;
    seen.copy(point).applyMatrix4(camera.matrixWorldInverse);
    const behind = seen.z > -camera.near;
    seen.z = -Math.max(Math.abs(seen.z), camera.near);
    let { x, y } = seen.applyMatrix4(camera.projectionMatrix);
    if (behind && Math.abs(x) < 1) y = -1;
    const reach = Math.max(Math.abs(x), Math.abs(y));
    const atEdge = keepOnScreen && (behind || reach > EDGE);
    element.hidden = !keepOnScreen && (behind || reach > 1.2);
    element.classList.toggle("at-edge", atEdge);
    if (atEdge) {
      [x, y] = [(x * EDGE) / reach, (y * EDGE) / reach];
      element.style.setProperty("--toward", `${Math.atan2(x * camera.aspect, y)}rad`);
    }
    const [left, top] = [((x + 1) / 2) * size.width, ((1 - y) / 2) * size.height];
    element.style.transform = `translate(${left.toFixed(1)}px, ${top.toFixed(1)}px) translate(-50%, -100%)`;
  }
}
