/** The twin of world/command.py. */
import { TAU } from "./trig";

export const JUMP = 1;
export const SPRINT = 2;
export const SLIDE = 4;
export const FIRE = 8;
export const AIM = 16;
export const USE = 32;
export const RELOAD = 64;

export const STICK = 127;
export const ANGLE_UNIT_RAD = TAU / 65536;
export const PITCH_LIMIT = 16200;
export const SEEN_PER_TICK = 16;

/** Whole numbers, with keys in the order of the server's struct. */
export interface WalkCommand {
  forward: number;
  right: number;
  yaw: number;
  pitch: number;
  buttons: number;
  slot: number;
  seen: number;
}

/** What a player wants this tick: sticks from -1 to 1, and angles in radians. */
export type Intent = Partial<Omit<WalkCommand, "seen">>;

/** `| 0` also turns NaN and negative zero into the 0 that the server will read. */
const units = (value: number, limit: number) => Math.max(-limit, Math.min(limit, Math.round(value))) | 0;
export const stickUnits = (tilt: number): number => units(tilt * STICK, STICK);
export const yawUnits = (yaw: number): number => Math.round(yaw / ANGLE_UNIT_RAD) & 65535;
export const pitchUnits = (pitch: number): number => units(pitch / ANGLE_UNIT_RAD, PITCH_LIMIT);

export function walkCommand(intent: Intent, seen: number): WalkCommand {
  const { forward = 0, right = 0, yaw = 0, pitch = 0, buttons = 0, slot = 0 } = intent;
  return {
    forward: stickUnits(forward),
    right: stickUnits(right),
    yaw: yawUnits(yaw),
    pitch: pitchUnits(pitch),
    buttons,
    slot,
    seen,
  };
}
