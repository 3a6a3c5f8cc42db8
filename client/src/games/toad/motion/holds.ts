/** The twin of `playhall.games.toad.motion.holds`. */
import { atan2, cos, sin, TICK_S, type Vec, wrap } from "playhall/world";
import type { MotionTuning } from "../tuning";
import { Button, Grip, Mode } from "./modes";
import { bounce, type Command, eased, enter, type Frog, type Near, setVelocity, ticksIn } from "./state";

export const BACK_M = 1.5;
const LEAST_HOLD_TICKS = 12;
const DEGREE_RAD = 0.017453292519943295;

type Carrier = Pick<Near, "x" | "y" | "z" | "yaw" | "pitch" | "roll">;

export function takeHold(frog: Frog, near: Near): boolean {
  if (near.grip === Grip.KICK) return false;
  if (near.grip === Grip.RIDE) enter(frog, Mode.RIDE);
  else if (near.grip === Grip.SWING) enter(frog, Mode.SWING);
  else enter(frog, near.grip === Grip.CLING ? Mode.CLING : Mode.CLIMB);
  setVelocity(frog, frog.vx / 4, 0, frog.vz / 4);
  [frog.grip_x, frog.grip_z] = [0, 1];
  return true;
}

function released(frog: Frog, buttons: number): boolean {
  if (frog.ticks < LEAST_HOLD_TICKS || !(frog.queued & buttons)) return false;
  frog.queued = 0;
  return true;
}

export function ride(frog: Frog, command: Command, tuning: MotionTuning, x: number, z: number): void {
  if (released(frog, Button.DASH) || frog.ticks >= ticksIn(tuning.ride_limit_s)) {
    bounce(frog, tuning.kick_off_mps, 0.5);
    return;
  }
  if (x !== 0 || z !== 0) {
    const most = tuning.ride_turn_deg_per_s * DEGREE_RAD * TICK_S;
    frog.yaw = wrap(frog.yaw + Math.max(-most, Math.min(most, wrap(atan2(-x, -z) - frog.yaw) / 12)));
  }
  const rise = command.buttons & Button.DIVE ? -tuning.fall_mps : tuning.ride_climb_mps;
  frog.vx = eased(frog.vx, -sin(frog.yaw) * tuning.ride_mps, 6);
  frog.vy = eased(frog.vy, rise, 4);
  frog.vz = eased(frog.vz, -cos(frog.yaw) * tuning.ride_mps, 6);
}

export function swing(frog: Frog, tuning: MotionTuning, x: number, z: number): void {
  const hurled = released(frog, Button.TONGUE | Button.LASH | Button.DASH);
  if (hurled || frog.ticks >= ticksIn(tuning.swing_limit_s)) {
    bounce(frog, tuning.lunge_bounce_mps, 1);
    return;
  }
  frog.vx = eased(frog.vx, x * tuning.hover_mps, tuning.lean_ease_per_s);
  frog.vy = -tuning.swing_sink_mps;
  frog.vz = eased(frog.vz, z * tuning.hover_mps, tuning.lean_ease_per_s);
}

/** A point of the carrier's own frame, in the world. */
export function carried(carrier: Carrier, [x, y, z]: Vec): Vec {
  const { yaw, pitch, roll } = carrier;
  [x, y] = [x * cos(roll) - y * sin(roll), x * sin(roll) + y * cos(roll)];
  [y, z] = [y * cos(pitch) - z * sin(pitch), y * sin(pitch) + z * cos(pitch)];
  [x, z] = [x * cos(yaw) + z * sin(yaw), z * cos(yaw) - x * sin(yaw)];
  return [carrier.x + x, carrier.y + y, carrier.z + z];
}

/** Where a clinging or climbing frog's feet are, in its carrier's frame. */
export function perch(frog: Pick<Frog, "mode" | "grip_x" | "grip_z">, radiusM: number): Vec {
  return frog.mode === Mode.CLING ? [0, radiusM * 0.6, radiusM + 2.8] : [frog.grip_x, BACK_M, frog.grip_z];
}

const onBack = (x: number, z: number) =>
  (Math.abs(x) <= 1.7 && Math.abs(z) <= 6.8) || (Math.abs(x) <= 9 && Math.abs(z) <= 2.2);

export function cling(frog: Frog, command: Command, tuning: MotionTuning, near: Near): void {
  const holding = (command.buttons & Button.TONGUE) !== 0;
  const shaken =
    frog.mode === Mode.CLING
      ? near.grip !== Grip.CLING
      : near.grip === Grip.BUCKING && !holding && frog.ticks >= LEAST_HOLD_TICKS;
  if (shaken || released(frog, Button.DASH)) {
    bounce(frog, tuning.let_go_mps, 0);
    return;
  }
  if (frog.mode === Mode.CLING) frog.yaw = wrap(near.yaw);
  else {
    if (!holding) {
      const step = (tuning.climb_mps * TICK_S) / 127;
      if (onBack(frog.grip_x + command.right * step, frog.grip_z)) frog.grip_x += command.right * step;
      if (onBack(frog.grip_x, frog.grip_z - command.forward * step)) frog.grip_z -= command.forward * step;
    }
    if (command.right !== 0 || command.forward !== 0)
      frog.yaw = wrap(near.yaw + atan2(0 - command.right, command.forward));
  }
  [frog.x, frog.y, frog.z] = carried(near, perch(frog, near.radius));
  setVelocity(frog, 0, 0, 0);
}
