/** The twin of `playhall.games.toad.motion.air`. */
import { ANGLE_UNIT_RAD, cos, sin, TICK_S } from "playhall/world";
import type { MotionTuning } from "../tuning";
import { takeHold } from "./holds";
import { Button, Mode } from "./modes";
import {
  adrift,
  bounce,
  CENTRE_M,
  type Command,
  eased,
  enter,
  type Frog,
  face,
  type Near,
  press,
  reachM,
  setVelocity,
  ticksIn,
} from "./state";

const CONTACT_M = 0.9;
const UPDRAFT_FADE_M = 25;
const LEAST_BREATH_TICKS = 20;

export function finish(frog: Frog, command: Command, tuning: MotionTuning): void {
  const { mode, ticks, target } = frog;
  const timedOut =
    (mode === Mode.DASH && ticks >= ticksIn(tuning.dash_s)) ||
    (mode === Mode.LUNGE && ticks >= ticksIn(tuning.lunge_s)) ||
    (mode === Mode.REEL && ticks >= ticksIn(tuning.reel_limit_s)) ||
    (mode === Mode.SLAM && ticks >= ticksIn(tuning.slam_limit_s));
  if (timedOut) setVelocity(frog, frog.vx / 4, frog.vy / 4, frog.vz / 4);
  const breathless = frog.breath_spent >= ticksIn(tuning.breath_s);
  if (
    timedOut ||
    mode === Mode.FALL ||
    mode === Mode.HOVER ||
    (mode === Mode.DIVE && (target > 0 || !(command.buttons & Button.DIVE))) ||
    (mode === Mode.LASH && (target === 0 || breathless || !(command.buttons & Button.LASH))) ||
    (mode === Mode.BOUNCE && frog.vy <= 0)
  )
    adrift(frog);
}

export function begin(
  frog: Frog,
  command: Command,
  tuning: MotionTuning,
  near: Near,
  x: number,
  z: number,
): void {
  if (frog.mode === Mode.BOUNCE && frog.ticks < ticksIn(tuning.bounce_commit_s)) return;
  if (frog.target === 0) {
    if (frog.dash_wait === 0 && press(frog, Button.DASH, Mode.DASH)) {
      frog.dash_wait = ticksIn(tuning.dash_cooldown_s);
      if (x === 0 && z === 0)
        [x, z] = [-sin(command.yaw * ANGLE_UNIT_RAD), -cos(command.yaw * ANGLE_UNIT_RAD)];
      const scale = tuning.dash_m / (ticksIn(tuning.dash_s) * TICK_S) / Math.sqrt(x * x + z * z);
      setVelocity(frog, x * scale, 0, z * scale);
      face(frog, x, z);
    } else if (command.buttons & Button.DIVE) enter(frog, Mode.DIVE);
  } else if (frog.lunge_wait === 0 && press(frog, Button.DASH, Mode.LUNGE))
    frog.lunge_wait = ticksIn(tuning.lunge_cooldown_s);
  else if (
    !(
      (reachM(frog, near) <= tuning.tongue_range_m && press(frog, Button.TONGUE, Mode.REEL)) ||
      (near.y < frog.y + 2 && press(frog, Button.DIVE, Mode.SLAM))
    )
  ) {
    const hasBreath =
      frog.breath_spent + LEAST_BREATH_TICKS <= ticksIn(tuning.breath_s) || frog.breath_spent === 0;
    if (command.buttons & Button.LASH && hasBreath) enter(frog, Mode.LASH);
  }
}

function lift(frog: Frog, near: Near): number {
  const [dx, dz] = [frog.x - near.draft_x, frog.z - near.draft_z];
  if (dx * dx + dz * dz >= near.draft_radius * near.draft_radius || frog.y < near.draft_bottom) return 0;
  return Math.max(0, Math.min(1, (near.draft_top - frog.y) / UPDRAFT_FADE_M));
}

export function drift(frog: Frog, tuning: MotionTuning, near: Near, x: number, z: number): void {
  frog.vx = eased(frog.vx, x * tuning.lean_mps, tuning.lean_ease_per_s);
  frog.vz = eased(frog.vz, z * tuning.lean_mps, tuning.lean_ease_per_s);
  const locked = frog.target > 0;
  if (frog.mode === Mode.BOUNCE) frog.vy -= tuning.bounce_gravity_mps2 * TICK_S;
  else if (frog.mode === Mode.DIVE) frog.vy = eased(frog.vy, -tuning.dive_mps, tuning.dive_ease_per_s);
  else {
    const sink = locked ? tuning.hover_mps : tuning.fall_mps;
    const goal = (tuning.updraft_mps + sink) * lift(frog, near) - sink;
    frog.vy = eased(frog.vy, goal, locked ? tuning.hover_ease_per_s : tuning.fall_ease_per_s);
  }
  if (locked) face(frog, near.x - frog.x, near.z - frog.z);
  else face(frog, x, z);
}

export function homeIn(frog: Frog, tuning: MotionTuning, near: Near): void {
  let speed = 0;
  if (frog.mode === Mode.LUNGE) speed = tuning.lunge_mps;
  else if (frog.mode === Mode.REEL && frog.ticks >= ticksIn(tuning.tongue_flight_s)) speed = tuning.reel_mps;
  else if (frog.mode === Mode.SLAM && frog.ticks >= ticksIn(tuning.slam_windup_s)) speed = tuning.slam_mps;
  const distance = reachM(frog, near);
  const [dx, dy, dz] = [near.x - frog.x, near.y - frog.y - CENTRE_M, near.z - frog.z];
  face(frog, dx, dz);
  if (speed === 0 || frog.ticks === 0 || distance > near.radius + CONTACT_M) {
    const scale = speed / Math.max(distance, CONTACT_M);
    setVelocity(frog, dx * scale, dy * scale, dz * scale);
  } else if (frog.mode === Mode.SLAM) bounce(frog, tuning.slam_bounce_mps, 0);
  else if (frog.mode === Mode.LUNGE || !takeHold(frog, near)) bounce(frog, tuning.lunge_bounce_mps, -0.3);
}
