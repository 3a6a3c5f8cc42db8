/** The twin of `playhall.games.toad.motion.ground`. */
import { approach, settle, slide, type Terrain, TICK_S, TICKS_PER_S, tagsOf } from "playhall/world";
import type { MotionTuning } from "../tuning";
import { Button, Mode } from "./modes";
import { eased, enter, type Frog, face, type Near, press, setVelocity, ticksIn } from "./state";

export const TAGS = ["ground"];
const SUNK_M = -0.3;

export function touch(frog: Frog, terrain: Terrain): void {
  if (frog.ground >= 0 && tagsOf(terrain, frog.ground)) {
    enter(frog, Mode.STAND);
    const { low, high } = terrain[frog.ground];
    [frog.home_x, frog.home_y, frog.home_z] = [(low[0] + high[0]) / 2, frog.y, (low[2] + high[2]) / 2];
  } else if (frog.ground >= 0 || frog.y < SUNK_M) enter(frog, Mode.TUMBLE);
  else return;
  setVelocity(frog, 0, 0, 0);
  frog.target = 0;
}

export function hop(
  frog: Frog,
  tuning: MotionTuning,
  near: Near,
  terrain: Terrain,
  x: number,
  z: number,
): void {
  const [dx, dz] = [near.lotus_x - frog.x, near.lotus_z - frog.z];
  const atLotus = dx * dx + dz * dz <= tuning.lotus_reach_m * tuning.lotus_reach_m;
  if (atLotus && press(frog, Button.TONGUE | Button.DASH, Mode.LAUNCH)) {
    setVelocity(frog, 0, 0, 0);
    return;
  }
  const speed = tuning.leap_distance_m / tuning.leap_s;
  if (frog.mode === Mode.STAND) {
    if (frog.ticks < ticksIn(tuning.leap_rest_s)) return;
    if (!(press(frog, Button.DASH, Mode.LEAP) || ((x !== 0 || z !== 0) && enter(frog, Mode.LEAP)))) return;
    setVelocity(frog, x * speed, (4 * tuning.leap_height_m) / tuning.leap_s, z * speed);
  } else if (frog.mode === Mode.LEAP && frog.ticks >= 1.5 * ticksIn(tuning.leap_s)) enter(frog, Mode.DROP);
  else if (frog.mode === Mode.DROP && frog.ticks >= ticksIn(tuning.drop_limit_s)) {
    enter(frog, Mode.TUMBLE);
    setVelocity(frog, 0, 0, 0);
    return;
  }

  approach(frog, x * speed, z * speed, tuning.leap_control_mps2 * TICK_S);
  face(frog, x, z);
  const pull = ((8 * tuning.leap_height_m) / (tuning.leap_s * tuning.leap_s)) * TICK_S;
  const rise = (frog.vy - pull / 2) * TICK_S;
  frog.vy -= pull;
  slide(frog, terrain, frog.vx * TICK_S, rise, frog.vz * TICK_S);
  if (frog.ground < 0 && frog.vy < 0) settle(frog, terrain, 0.02);
  touch(frog, terrain);
}

export function tumble(frog: Frog, tuning: MotionTuning, terrain: Terrain): void {
  if (frog.ticks >= ticksIn(tuning.tumble_s) && enter(frog, Mode.STAND)) {
    [frog.x, frog.y, frog.z] = [frog.home_x, frog.home_y + 0.01, frog.home_z];
    frog.life += 1;
    settle(frog, terrain, 0.05);
  }
}

const heightLeft = (share: number) => (1 - share) * (1 - share) * (1 - share) * (1 + 3 * share);
const wayLeft = (share: number) => (1 - share) * (1 - share) * (1 + 2 * share);

export function launch(frog: Frog, tuning: MotionTuning, near: Near): void {
  const crouch = ticksIn(tuning.launch_crouch_s);
  const flight = ticksIn(tuning.launch_s) - crouch;
  if (frog.ticks < crouch) {
    [frog.x, frog.z] = [eased(frog.x, near.lotus_x, 12), eased(frog.z, near.lotus_z, 12)];
    return;
  }
  const before = Math.min(frog.ticks - crouch, flight - 1) / flight;
  const after = Math.min(frog.ticks - crouch + 1, flight) / flight;
  const [up, along] = [1 - heightLeft(after) / heightLeft(before), 1 - wayLeft(after) / wayLeft(before)];
  const [dx, dy, dz] = [
    (near.apex_x - frog.x) * along,
    (near.apex_y - frog.y) * up,
    (near.apex_z - frog.z) * along,
  ];
  [frog.x, frog.y, frog.z, frog.ground] = [frog.x + dx, frog.y + dy, frog.z + dz, -1];
  setVelocity(frog, dx * TICKS_PER_S, dy * TICKS_PER_S, dz * TICKS_PER_S);
  if (after === 1) enter(frog, Mode.FALL);
}
