/** A camera above and behind an angler, high enough to see into the water. */
import type { Shell } from "playhall/hud";
import { preferences } from "playhall/input";
import type { Point } from "playhall/scene";
import { wrap } from "playhall/world";
import { MathUtils, Vector3 } from "three";

export const RESTING_PITCH = -0.36;
const PITCH_RANGE = [-1.1, -0.1] as const;
const BACK_M = 8.5;
const PIVOT_M = 2.7;
const LENS = 0.8;
const SETTLED = 0.95;
const ASIDE_RAD = 0.45;
const FAR_CAST_M = 16;
/** The share of the field of view that is given up to see the fish at a far float. */
const FAR_ZOOM = 0.24;
const offset = new Vector3();

export class FollowCamera {
  /** How far it has closed in on a float, from 0 to 1. */
  private closeness = 0;
  /** How far off the last float lay, from 0 to 1. */
  private far = 0;

  constructor(private readonly shell: Shell<string>) {
    // Foliage that the camera passes through is cut away.
    shell.stage.camera.near = 2;
    this.face(0);
  }

  face(yaw: number): void {
    Object.assign(this.shell.input, { yaw, pitch: RESTING_PITCH });
  }

  follow(feet: Point, float: { x: number; z: number } | undefined, dt_s: number): void {
    const { input, stage, fieldOfView } = this.shell;
    const { camera } = stage;
    this.closeness = MathUtils.damp(
      this.closeness,
      Number(float !== undefined && preferences.motion),
      2.5,
      dt_s,
    );
    if (float && preferences.motion && this.closeness < SETTLED) {
      // A float to one side would be lost under the HUD, or off a phone's narrow view.
      const turn = wrap(Math.atan2(feet.x - float.x, feet.z - float.z) - input.yaw);
      const allowed = input.device === "touch" ? 0 : ASIDE_RAD;
      input.yaw += (turn - MathUtils.clamp(turn, -allowed, allowed)) * (1 - Math.exp(-1.6 * dt_s));
    }
    if (float) this.far = Math.min(1, Math.hypot(feet.x - float.x, feet.z - float.z) / FAR_CAST_M);
    input.pitch = MathUtils.clamp(input.pitch, ...PITCH_RANGE);
    const upright = MathUtils.clamp(1.25 / camera.aspect, 1, 1.55);
    // A phone held upright sees wide, and so closes in further to show the fish.
    const zoom = Math.max(0.09 * upright ** 2.5, FAR_ZOOM * this.far);
    camera.fov = Math.min(100, fieldOfView * LENS * upright) * (1 - zoom * this.closeness);
    camera.rotation.set(input.pitch, input.yaw, 0);
    offset.set(0, 0, BACK_M).applyEuler(camera.rotation);
    camera.position.set(feet.x, PIVOT_M + feet.y * 0.3, feet.z).add(offset);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
