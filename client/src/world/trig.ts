/** The twin of world/trig.py. `Math.sin` differs from the server's in its last bits. */
import type { Vec } from "./level";

export const TAU = 2 * Math.PI;

/** The same direction, from -pi up to pi. */
export const wrap = (angle: number): number => angle - TAU * Math.floor(angle / TAU + 0.5);

export function sin(angle: number): number {
  let x = wrap(angle);
  if (x > Math.PI / 2) x = Math.PI - x;
  else if (x < -Math.PI / 2) x = -Math.PI - x;
  const s = x * x;
  return (
    x * (1 - (s / 6) * (1 - (s / 20) * (1 - (s / 42) * (1 - (s / 72) * (1 - (s / 110) * (1 - s / 156))))))
  );
}

export const cos = (angle: number): number => sin(angle + Math.PI / 2);

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  let t = Math.min(Math.abs(x), Math.abs(y)) / Math.max(Math.abs(x), Math.abs(y));
  t = t / (1 + Math.sqrt(1 + t * t));
  t = t / (1 + Math.sqrt(1 + t * t));
  const s = t * t;
  let angle = 4 * t * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s / 11)))));
  if (Math.abs(y) > Math.abs(x)) angle = Math.PI / 2 - angle;
  if (x < 0) angle = Math.PI - angle;
  return y < 0 ? -angle : angle;
}

/** The unit vector of a look. */
export function heading(yaw: number, pitch: number): Vec {
  const flat = cos(pitch);
  return [-sin(yaw) * flat, sin(pitch), -cos(yaw) * flat];
}

/** The yaw and pitch that look along a vector. */
export function bearing(dx: number, dy: number, dz: number): [yaw: number, pitch: number] {
  return [atan2(-dx, -dz), atan2(dy, Math.sqrt(dx * dx + dz * dz))];
}
