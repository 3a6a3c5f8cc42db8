/** The sense of speed: motes that hang still in the air, drawn as streaks as the frog tears past them. */
import { audio } from "playhall/audio";
import { type Effects, scatter } from "playhall/scene";
import { MathUtils, Vector3 } from "three";
import type { Figure } from "../cast";
import { Mode } from "../motion/modes";
import { SOUNDS } from "../sounds";

const CELL = new Vector3(30, 64, 30);
const MOTES = Array.from({ length: 130 }, (_, index) =>
  new Vector3(scatter(index, 1), scatter(index, 2), scatter(index, 3)).multiply(CELL),
);
const EXPOSURE_S = 0.075;
const GUST_S = 0.45;

export class Rush {
  private readonly velocity = new Vector3();
  private last: Vector3 | null = null;
  private gustS = 0;

  constructor(private readonly effects: Effects) {}

  draw(frog: Figure, eye: Vector3, dtS: number): void {
    // Measured, because a frog that is carried has no velocity of its own.
    const measured = frog.position
      .clone()
      .sub(this.last ?? frog.position)
      .divideScalar(dtS || 1);
    this.last = frog.position;
    this.velocity.lerp(frog.mode >= Mode.LAUNCH ? measured : new Vector3(), 1 - Math.exp(-14 * dtS));
    const speed = this.velocity.length();
    if (frog.position.y < 3) return;
    const smear = this.velocity.clone().multiplyScalar(EXPOSURE_S).clampLength(0.06, 14);
    const shown = MathUtils.mapLinear(Math.min(speed, 32), 0, 32, 40, MOTES.length);
    for (const mote of MOTES.slice(0, shown)) {
      const at = mote.clone().sub(frog.position);
      for (const axis of ["x", "y", "z"] as const)
        at[axis] = MathUtils.euclideanModulo(at[axis], CELL[axis]) - CELL[axis] / 2;
      at.add(frog.position);
      const widthM = 0.028 * MathUtils.smoothstep(at.distanceTo(eye), 2, 9);
      if (widthM > 0) this.effects.line(at, at.clone().sub(smear), 0xffffff, widthM);
    }
    this.gustS -= dtS;
    if (this.gustS > 0 || speed < 4) return;
    this.gustS = GUST_S;
    audio.play(SOUNDS.wind, { volume: Math.min(1, speed / 40), pitch: 0.8 + Math.min(speed, 60) / 70 });
  }
}
