/** The twin of `playhall.games.toad.motion.controller`. */
import {
  ANGLE_UNIT_RAD,
  type Controller,
  cos,
  STICK,
  sin,
  slide,
  type Terrain,
  TICK_S,
} from "playhall/world";
import type { MotionTuning } from "../tuning";
import * as air from "./air";
import * as ground from "./ground";
import * as holds from "./holds";
import { attached, Button, committed, Grip, Mode } from "./modes";
import { adrift, bounce, type Command, type Frog, type Near, reachM, ticksIn } from "./state";

function count(frog: Frog, command: Command, tuning: MotionTuning): void {
  const pressed = command.buttons & ~frog.buttons;
  frog.buttons = command.buttons;
  frog.queued_ticks = pressed ? ticksIn(tuning.press_buffer_s) + 1 : Math.max(0, frog.queued_ticks - 1);
  frog.queued = frog.queued_ticks > 0 ? frog.queued | pressed : 0;
  for (const timer of ["dash_wait", "lunge_wait", "croak_wait", "croak_ticks"] as const)
    frog[timer] = Math.max(0, frog[timer] - 1);
  if (frog.queued & Button.CROAK && frog.croak_wait === 0 && frog.mode !== Mode.TUMBLE) {
    frog.queued &= ~Button.CROAK;
    frog.croak_ticks = ticksIn(tuning.croak_s);
    frog.croak_wait = ticksIn(tuning.croak_cooldown_s);
  }
}

function breathe(frog: Frog, tuning: MotionTuning): void {
  if (frog.mode === Mode.LASH) {
    frog.breath_spent = tuning.breath_limited ? frog.breath_spent + 1 : 0;
    frog.rest_ticks = ticksIn(tuning.breath_rest_s);
  } else if (frog.rest_ticks > 0) frog.rest_ticks -= 1;
  else frog.breath_spent = Math.max(0, frog.breath_spent - tuning.breath_s / tuning.breath_refill_s);
}

export const lockRangeM = (frog: Frog, tuning: MotionTuning): number =>
  tuning.lock_range_m + (frog.croak_ticks > 0 ? tuning.croak_range_m : 0);

function lock(frog: Frog, command: Command, tuning: MotionTuning, near: Near): void {
  let rangeM = lockRangeM(frog, tuning);
  if (command.target === frog.target) rangeM = attached(frog.mode) ? Infinity : rangeM + tuning.lock_slack_m;
  const target = near.grip !== Grip.ABSENT && reachM(frog, near) <= rangeM ? command.target : 0;
  if (target === frog.target) return;
  frog.target = target;
  if (attached(frog.mode)) bounce(frog, tuning.let_go_mps, 0);
  else if (committed(frog.mode)) adrift(frog);
}

function fly(
  frog: Frog,
  command: Command,
  tuning: MotionTuning,
  near: Near,
  terrain: Terrain,
  x: number,
  z: number,
) {
  if (frog.mode === Mode.RIDE) holds.ride(frog, command, tuning, x, z);
  else if (frog.mode === Mode.SWING) holds.swing(frog, tuning, x, z);
  else {
    lock(frog, command, tuning, near);
    air.finish(frog, command, tuning);
    air.begin(frog, command, tuning, near, x, z);
    if (attached(frog.mode)) holds.cling(frog, command, tuning, near);
    else if (frog.mode >= Mode.LUNGE && frog.mode <= Mode.SLAM) air.homeIn(frog, tuning, near);
    else if (frog.mode !== Mode.DASH) air.drift(frog, tuning, near, x, z);
  }
  if (!attached(frog.mode) && frog.mode !== Mode.LASH) {
    slide(frog, terrain, frog.vx * TICK_S, frog.vy * TICK_S, frog.vz * TICK_S);
    ground.touch(frog, terrain);
  }
}

function step(frog: Frog, command: Command, tuning: MotionTuning, near: Near, terrain: Terrain): void {
  count(frog, command, tuning);
  const [forward, right] = [command.forward / STICK, command.right / STICK];
  const tilt = Math.max(1, Math.sqrt(forward * forward + right * right));
  const [sine, cosine] = [sin(command.yaw * ANGLE_UNIT_RAD), cos(command.yaw * ANGLE_UNIT_RAD)];
  const [x, z] = [(right * cosine - forward * sine) / tilt, (-right * sine - forward * cosine) / tilt];
  if (frog.mode <= Mode.DROP) ground.hop(frog, tuning, near, terrain, x, z);
  else if (frog.mode === Mode.TUMBLE) ground.tumble(frog, tuning, terrain);
  else if (frog.mode === Mode.LAUNCH) ground.launch(frog, tuning, near);
  else fly(frog, command, tuning, near, terrain, x, z);
  breathe(frog, tuning);
  frog.ticks = Math.min(frog.ticks + 1, frog.mode === Mode.STAND ? 60 : 1e6);
}

export const FROG_CONTROLLER: Controller<Frog, Command> = {
  step: (frog, command, tuning, near, terrain) =>
    step(frog, command, tuning as unknown as MotionTuning, near as Near, terrain),
  tags: ground.TAGS,
};
