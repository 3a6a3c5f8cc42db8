/** Page elements that follow points in the world, and so show through walls. */
import { MathUtils, Vector3 } from "three";
import { haveRoom, type Rect, slidClear } from "./labels";
import type { Point } from "./parts";
import type { Stage } from "./stage";

export interface Marking {
  className?: string;
  text?: string;
  /** A CSS colour, given to the element as `color`. */
  colour?: string;
  /** Out of view or under the HUD, it stays in sight with class `at-edge` and `--toward`, an angle clockwise from up. */
  keepOnScreen?: boolean;
  /** It hides while it would cover the HUD, a marker that does not give way, or a nearer one that does. */
  givesWay?: boolean;
}

interface Marker {
  element: HTMLElement;
  point: Vector3;
  keepOnScreen: boolean;
  givesWay: boolean;
  fresh: boolean;
  /** Where it is on the page. Its size is 0 until the browser has laid it out. */
  box: Rect;
}

const EDGE = 0.88;
const PANELS_MEASURED_S = 0.2;
const FLOAT_S = 1.1;
const MAX_FLOATS = 40;
const seen = new Vector3();

export class Markers {
  private readonly layer = Object.assign(document.createElement("div"), { className: "markers" });
  private readonly markers = new Map<string, Marker>();
  private floats: { key: string; at: Vector3; marking: Marking; age_s: number }[] = [];
  private floated = 0;
  private panels: Rect[] = [];
  private panelsAge_s = PANELS_MEASURED_S;
  private readonly boxes = new WeakMap<Element, Rect>();
  // Reading an element's size in the frame would have the page laid out again for each marker.
  private readonly sizes = new ResizeObserver((entries) => {
    for (const {
      target,
      borderBoxSize: [{ inlineSize: width, blockSize: height }],
    } of entries)
      if (width) Object.assign(this.boxes.get(target) ?? {}, { width, height });
  });

  /** `covers` lists the parts of the page that lie over the picture. */
  constructor(
    private readonly stage: Stage,
    private readonly covers: () => Iterable<Element> = () => [],
  ) {
    stage.canvas.after(this.layer);
    stage.beforeDraw((dt_s) => this.advance(dt_s));
  }

  /** Shows a marker in this frame, its bottom centre on the point. The same key keeps the same element. */
  place(key: string, at: Point, marking: Marking = {}): HTMLElement {
    let marker = this.markers.get(key);
    if (!marker) {
      const element = this.layer.appendChild(document.createElement("div"));
      const box = { left: 0, top: 0, width: 0, height: 0 };
      marker = { element, box, point: new Vector3(), keepOnScreen: false, givesWay: false, fresh: true };
      this.boxes.set(element, box);
      this.sizes.observe(element);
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
    marker.givesWay = marking.givesWay ?? false;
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
    this.measurePanels(dt_s);
    // While a slow picture is being drawn, markers stay where the last one has their points.
    const { busy } = this.stage;
    for (const [key, marker] of this.markers) {
      if (!marker.fresh) {
        this.sizes.unobserve(marker.element);
        marker.element.remove();
        this.markers.delete(key);
      } else if (!busy || !marker.element.style.transform) this.project(marker);
      marker.fresh = false;
    }
    this.makeRoom();
  }

  private measurePanels(dt_s: number): void {
    this.panelsAge_s += dt_s;
    if (this.panelsAge_s < PANELS_MEASURED_S) return;
    this.panelsAge_s = 0;
    const { left, top } = this.layer.getBoundingClientRect();
    this.panels = Array.from(this.covers(), (cover) => {
      const { x, y, width, height } = cover.getBoundingClientRect();
      return { left: x - left, top: y - top, width, height };
    });
  }

  private makeRoom(): void {
    const { position: eye } = this.stage.camera;
    const inView = [...this.markers.values()].filter(({ element }) => !element.hidden);
    const firm = inView.filter(({ givesWay }) => !givesWay);
    const yielding = inView
      .filter(({ givesWay }) => givesWay)
      .sort((a, b) => a.point.distanceToSquared(eye) - b.point.distanceToSquared(eye));
    const room = haveRoom(
      yielding.map(({ box }) => box),
      [...this.panels, ...firm.map(({ box }) => box)],
    );
    for (const { element } of firm) element.classList.toggle("crowded", false);
    for (const [index, { element }] of yielding.entries()) element.classList.toggle("crowded", !room[index]);
  }

  private project({ element, point, keepOnScreen, box }: Marker): void {
    const { camera, size } = this.stage;
    seen.copy(point).applyMatrix4(camera.matrixWorldInverse);
    const behind = seen.z > -camera.near;
    seen.z = -Math.max(Math.abs(seen.z), camera.near);
    let { x, y } = seen.applyMatrix4(camera.projectionMatrix);
    if (behind && Math.abs(x) < 1) y = -1;
    const reach = Math.max(Math.abs(x), Math.abs(y));
    const outside = keepOnScreen && (behind || reach > EDGE);
    if (outside) [x, y] = [(x * EDGE) / reach, (y * EDGE) / reach];
    const middle = { x: size.width / 2, y: size.height / 2 };
    box.left = (x + 1) * middle.x - box.width / 2;
    box.top = (1 - y) * middle.y - box.height;
    if (outside) box.left = MathUtils.clamp(box.left, 0, size.width - box.width);
    const clear = keepOnScreen ? slidClear(box, this.panels, middle) : box;
    const atEdge = outside || clear !== box;
    Object.assign(box, clear);
    element.hidden = !keepOnScreen && (behind || reach > 1.2);
    element.classList.toggle("at-edge", atEdge);
    if (atEdge) element.style.setProperty("--toward", `${Math.atan2(x * camera.aspect, y)}rad`);
    const [left, top] = [box.left + box.width / 2, box.top + box.height];
    element.style.transform = `translate(${left.toFixed(1)}px, ${top.toFixed(1)}px) translate(-50%, -100%)`;
  }
}
