/** The twin of `playhall.games.toad.motion.state`, which describes the fields. */
import { type Anchor, atan2, type Body, TICK_S, TICKS_PER_S } from "playhall/world";
import { legal, Mode } from "./modes";

export const CENTRE_M = 0.4;

/** Whole numbers, with keys in the order of the server's struct. */
export interface Command {
  forward: number;
  right: number;
  yaw: number;
  buttons: number;
  target: number;
  seen: number;
}

export interface Frog extends Body {
  mode: number;
  ticks: number;
  target: number;
  dash_wait: number;
  lunge_wait: number;
  croak_wait: number;
  croak_ticks: number;
  breath_spent: number;
  rest_ticks: number;
  queued: number;
  queued_ticks: number;
  home_x: number;
  home_y: number;
  home_z: number;
  grip_x: number;
  grip_z: number;
}

export interface Near extends Anchor {
  pitch: number;
  roll: number;
  radius: number;
  grip: number;
  lotus_x: number;
  lotus_z: number;
  apex_x: number;
  apex_y: number;
  apex_z: number;
  draft_x: number;
  draft_z: number;
  draft_radius: number;
  draft_bottom: number;
  draft_top: number;
}

export const ticksIn = (seconds: number): number => Math.floor(seconds * TICKS_PER_S + 0.5);

export function enter(frog: Frog, mode: number): boolean {
  if (!legal(frog.mode, mode)) return false;
  frog.mode = mode;
  frog.ticks = 0;
  return true;
}

export function press(frog: Frog, buttons: number, mode: number): boolean {
  if (!(frog.queued & buttons && enter(frog, mode))) return false;
  frog.queued &= ~buttons;
  return true;
}

export function adrift(frog: Frog): void {
  enter(frog, frog.target > 0 ? Mode.HOVER : Mode.FALL);
}

export function setVelocity(frog: Frog, vx: number, vy: number, vz: number): void {
  frog.vx = vx;
  frog.vy = vy;
  frog.vz = vz;
}

export function bounce(frog: Frog, upMps: number, keptShare: number): void {
  if (enter(frog, Mode.BOUNCE)) setVelocity(frog, frog.vx * keptShare, upMps, frog.vz * keptShare);
}

export function eased(value: number, goal: number, perS: number): number {
  return Math.abs(goal - value) < 0.01 ? goal : value + (goal - value) * (perS * TICK_S);
}

export function face(frog: Frog, dx: number, dz: number): void {
  if (dx * dx + dz * dz > 0.0001) frog.yaw = atan2(-dx, -dz);
}

export function reachM(frog: Frog, near: Pick<Near, "x" | "y" | "z">): number {
  const [dx, dy, dz] = [near.x - frog.x, near.y - frog.y - CENTRE_M, near.z - frog.z];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}
