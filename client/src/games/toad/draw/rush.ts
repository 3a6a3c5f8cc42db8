/** The sense of speed: wisps and motes that hang still in the air, while the frog tears past them. */
import { audio } from "playhall/audio";
import { type Effects, type Stage, scatter } from "playhall/scene";
import { DataTexture, LinearFilter, MathUtils, Sprite, SpriteMaterial, Vector3 } from "three";
import type { Figure } from "../cast";
import { Mode } from "../motion/modes";
import { SOUNDS } from "../sounds";

const CELL = new Vector3(26, 50, 26);
const MOTES = Array.from({ length: 130 }, (_, index) =>
  new Vector3(scatter(index, 1), scatter(index, 2), scatter(index, 3)).multiply(CELL),
);
const EXPOSURE_S = 0.14;
const GUST_S = 0.45;

const WISPS = 18;
const WISP_CELL = new Vector3(70, 150, 70);
const { euclideanModulo, smoothstep } = MathUtils;

/** Of all the copies of a point that repeats in every cell, the one nearest to `centre`. */
function tiled(point: Vector3, cell: Vector3, centre: Vector3): Vector3 {
  const at = point.clone().sub(centre);
  for (const axis of ["x", "y", "z"] as const)
    at[axis] = euclideanModulo(at[axis], cell[axis]) - cell[axis] / 2;
  return at.add(centre);
}

function mist(): DataTexture {
  const size = 64;
  const pixels = new Uint8Array(size * size * 4).fill(255);
  const lobes = [
    [0.5, 0.5, 0.3],
    [0.28, 0.46, 0.22],
    [0.72, 0.55, 0.24],
    [0.52, 0.33, 0.18],
  ];
  for (let pixel = 0; pixel < size * size; pixel++) {
    const [u, v] = [(pixel % size) / size, Math.floor(pixel / size) / size];
    const clear = lobes.reduce(
      (share, [x, y, radius]) => share * (0.2 + 0.8 * smoothstep(Math.hypot(u - x, v - y), 0, radius)),
      1,
    );
    pixels[pixel * 4 + 3] = 255 * (1 - clear);
  }
  return Object.assign(new DataTexture(pixels, size, size), { magFilter: LinearFilter, needsUpdate: true });
}

export class Rush {
  private readonly wisps: Sprite[];
  private readonly velocity = new Vector3();
  private last: Vector3 | null = null;
  private gustS = 0;

  constructor(
    stage: Stage,
    private readonly effects: Effects,
  ) {
    const map = mist();
    this.wisps = Array.from(
      { length: WISPS },
      (_, index) => new Sprite(new SpriteMaterial({ map, depthWrite: false, rotation: index })),
    );
    stage.scene.add(...this.wisps);
  }

  /** Wisps of cloud fade in at a distance and out again before they would fill the screen. */
  drift(eye: Vector3): void {
    this.wisps.forEach((wisp, index) => {
      const home = new Vector3(scatter(index, 4), index / WISPS, scatter(index, 5)).multiply(WISP_CELL);
      wisp.position.copy(tiled(home, WISP_CELL, eye));
      wisp.scale.setScalar(12 + 12 * scatter(index, 6));
      const awayM = wisp.position.distanceTo(eye);
      const acrossM = Math.max(Math.abs(wisp.position.x - eye.x), Math.abs(wisp.position.z - eye.z));
      const inCell = 1 - smoothstep(acrossM, WISP_CELL.x / 2 - 9, WISP_CELL.x / 2);
      const aloft = smoothstep(wisp.position.y, 50, 90);
      wisp.material.opacity =
        0.55 * aloft * inCell * smoothstep(awayM, 9, 22) * (1 - smoothstep(awayM, 35, 70));
      wisp.visible = wisp.material.opacity > 0.02;
    });
  }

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
    const smear = this.velocity.clone().multiplyScalar(EXPOSURE_S).clampLength(0.06, 10);
    const shown = MathUtils.mapLinear(Math.min(speed, 32), 0, 32, 40, MOTES.length);
    for (const mote of MOTES.slice(0, shown)) {
      const at = tiled(mote, CELL, frog.position);
      const widthM = 0.036 * smoothstep(at.distanceTo(eye), 2, 9);
      if (widthM > 0) this.effects.line(at, at.clone().sub(smear), 0xffffff, widthM);
    }
    this.gustS -= dtS;
    if (this.gustS > 0 || speed < 4) return;
    this.gustS = GUST_S;
    audio.play(SOUNDS.wind, { volume: Math.min(1, speed / 40), pitch: 0.8 + Math.min(speed, 60) / 70 });
  }
}
