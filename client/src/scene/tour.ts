import { preferences } from "playhall/input";
import type { Stage } from "./stage";

const START_RAD = 2.6;
const RAD_PER_S = 0.04;

/** Circles the middle of a level and looks down on it, as a backdrop for a panel. */
export function tour({ camera }: Stage, reach_m: number, height_m: number, now_s: number): void {
  const turn = START_RAD + (preferences.motion ? now_s * RAD_PER_S : 0);
  camera.position.set(Math.sin(turn) * reach_m, height_m, Math.cos(turn) * reach_m);
  camera.rotation.set(-0.34, turn, 0);
}
