/** The crosshair, the hit marker and the signs of being hurt. */
import { audio } from "playhall/audio";
import { el, replay } from "playhall/hud";
import type { Point } from "playhall/scene";
import { SOUNDS } from "./sounds";
import "./reticle.css";

export type HitKind = "hit" | "head" | "kill" | "blocked";

const ARC_S = 1.2;
const MAX_ARCS = 6;
const fourBars = (className: string) => el("div", className, el("i"), el("i"), el("i"), el("i"));

/** Append `element` to the shell's HUD. */
export class Reticle {
  private readonly cross = fourBars("reticle-cross");
  private readonly marker = fourBars("reticle-hit");
  private readonly wound = el("div", "reticle-wound");
  readonly element = el("div", "reticle", this.wound, this.cross, this.marker);
  private arcs: { element: HTMLElement; from: Point; left_s: number }[] = [];
  private bloom = 0;
  private pain = 0;

  /** Opens the crosshair for a moment, as a shot does. */
  kick(strength = 1): void {
    this.bloom = Math.min(14, this.bloom + 4 * strength);
  }

  hit(kind: HitKind): void {
    this.marker.dataset.kind = kind;
    replay(this.marker);
    audio.play(SOUNDS[kind]);
  }

  /** An arc points at `from` for a second, however the player turns. */
  hurt(from: Point | null): void {
    this.pain = Math.min(1, this.pain + 0.5);
    audio.play(SOUNDS.hurt);
    if (from) this.point(from, "reticle-arc");
  }

  /** A thinner arc toward a threat: the visual twin of a warning sound. */
  warn(from: Point): void {
    this.point(from, "reticle-arc warning");
  }

  /** `health` runs from 0 to 1, and `aim` from 0 at the hip to 1 down the sights. */
  update(dt_s: number, eye: Point, yaw: number, health: number, aim = 0): void {
    this.bloom *= Math.exp(-9 * dt_s);
    this.pain = Math.max(0, this.pain - 1.5 * dt_s);
    this.cross.style.setProperty("--gap", `${(5 - 3 * aim + this.bloom).toFixed(1)}px`);
    this.cross.style.opacity = (1 - 0.7 * aim).toFixed(1);
    const redness = Math.max(this.pain, 1 - health / 0.45);
    this.wound.hidden = redness < 0.02;
    this.wound.style.opacity = redness.toFixed(2);
    for (const arc of this.arcs) {
      arc.left_s -= dt_s;
      arc.element.style.rotate = `${yaw - Math.atan2(eye.x - arc.from.x, eye.z - arc.from.z)}rad`;
      arc.element.style.opacity = String(Math.min(1, 2 * arc.left_s));
      if (arc.left_s <= 0) arc.element.remove();
    }
    this.arcs = this.arcs.filter((arc) => arc.left_s > 0);
  }

  private point(from: Point, className: string): void {
    this.arcs.push({ element: this.element.appendChild(el("div", className)), from, left_s: ARC_S });
    if (this.arcs.length > MAX_ARCS) this.arcs.shift()?.element.remove();
  }
}
