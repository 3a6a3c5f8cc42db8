/** The camera of a spectator or a replay: behind a player, through their eyes, or free. */
import type { Input } from "playhall/input";
import type { Point, Stage } from "playhall/scene";
import { Vector3 } from "three";
import { button, el, setText } from "./dom";
import { TEXT } from "./text";

export interface Viewpoint {
  id: number;
  name: string;
  /** Where the eyes are. */
  eye: Point;
  yaw: number;
  pitch: number;
}

const FLY_M_PER_S = 16;
const offset = new Vector3();

export class Spectator {
  private readonly name = el("strong");
  private readonly mode = button(TEXT.eyes, () => {
    this.firstPerson = !this.firstPerson;
  });
  readonly element: HTMLElement;
  firstPerson = false;
  /** How far behind a player the camera follows. */
  distance_m = 4.5;
  /** The share of the way from one point to the other that is clear of walls. */
  clearance: (from: Point, to: Point) => number = () => 1;
  /** The id being followed; null flies free, and undefined takes whoever comes first. */
  private chosen: number | null | undefined;
  private viewpoints: readonly Viewpoint[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly input: Input<string>,
  ) {
    const previous = Object.assign(
      button("‹", () => this.cycle(-1)),
      { ariaLabel: TEXT.previous },
    );
    const next = Object.assign(
      button("›", () => this.cycle(1)),
      { ariaLabel: TEXT.next },
    );
    this.element = el("div", "hud-spectator hud-panel hud-row", previous, this.name, next, this.mode);
  }

  cycle(step: number): void {
    const ids = [null, ...this.viewpoints.map(({ id }) => id)];
    this.chosen = ids.at((Math.max(0, ids.indexOf(this.chosen ?? null)) + step) % ids.length);
    this.input.yaw = this.chosen === null ? this.stage.camera.rotation.y : 0;
    this.input.pitch = this.chosen === null ? this.stage.camera.rotation.x : 0;
  }

  /** Places the camera, and returns whom it follows. In first person, do not draw that player. */
  update(dt_s: number, viewpoints: readonly Viewpoint[]): Viewpoint | undefined {
    const { camera } = this.stage;
    const { yaw, pitch, move } = this.input;
    this.viewpoints = viewpoints;
    if (this.chosen === undefined) this.chosen = viewpoints[0]?.id;
    const followed = viewpoints.find(({ id }) => id === this.chosen);
    if (followed) setText(this.name, followed.name);
    else if (typeof this.chosen !== "number") setText(this.name, TEXT.freeCamera);
    setText(this.mode, this.firstPerson ? TEXT.chase : TEXT.eyes);
    this.mode.hidden = !followed;
    if (!followed) {
      // Someone who is waiting to respawn keeps the camera where they fell.
      if (typeof this.chosen === "number") return undefined;
      camera.rotation.set(pitch, yaw, 0);
      camera.position.addScaledVector(
        offset.set(move.x, 0, -move.y).applyEuler(camera.rotation),
        FLY_M_PER_S * dt_s,
      );
    } else if (this.firstPerson) {
      camera.position.copy(followed.eye);
      camera.rotation.set(followed.pitch, followed.yaw, 0);
    } else {
      const turn = followed.yaw + yaw - camera.rotation.y;
      const eased = Math.atan2(Math.sin(turn), Math.cos(turn)) * (1 - Math.exp(-5 * dt_s));
      camera.rotation.set(Math.min(0.2, pitch - 0.25), camera.rotation.y + eased, 0);
      offset.set(0, 0.4, this.distance_m).applyEuler(camera.rotation);
      const clear = this.clearance(followed.eye, camera.position.copy(followed.eye).add(offset));
      camera.position.copy(followed.eye).addScaledVector(offset, clear * 0.92);
    }
    return followed;
  }
}
