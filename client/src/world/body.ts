/** The fields that world/body.py describes. A game's controller adds its own to the same object. */
export interface Body {
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  yaw: number;
  pitch: number;
  radius: number;
  height: number;
  ground: number;
  active: number;
  life: number;
  stature: number;
  head: number;
  side: number;
  speed_scale: number;
  frozen_ticks: number;
  slide_ticks: number;
  slide_wait_ticks: number;
  ledge_ticks: number;
  jump_ticks: number;
  buttons: number;
}

export interface Anchor {
  x: number;
  y: number;
  z: number;
  yaw: number;
  active: number;
}

export const NO_ANCHOR: Anchor = { x: 0, y: 0, z: 0, yaw: 0, active: 0 };
export const EYE_BELOW_TOP_M = 0.18;

export function roundToWire(body: Body): void {
  for (const field of Object.keys(body) as (keyof Body)[]) body[field] = Math.fround(body[field]);
}
