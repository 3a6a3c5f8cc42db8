/** Where a camera is and what it sees. It has a yaw and a pitch but no roll, so it cannot flip. */
import { Euler, MathUtils, Vector3, type Vector3Like } from "three";

export interface Pose {
  position: Vector3;
  /** About the vertical; 0 looks along -z. */
  yaw: number;
  /** Up is positive; -π/2 looks straight down. */
  pitch: number;
  /** Vertical. */
  fovDeg: number;
}

export const orientation = (yaw: number, pitch: number): Euler => new Euler(pitch, yaw, 0, "YXZ");

/** The same angle between -π and π. */
export const wrapped = (angle: number): number =>
  MathUtils.euclideanModulo(angle + Math.PI, 2 * Math.PI) - Math.PI;

/** Screen position from -1 to 1, with x to the right and y up; z is the depth in metres, negative behind. */
export function onScreen(pose: Pose, aspect: number, point: Vector3Like): Vector3 {
  const local = new Vector3().subVectors(point, pose.position);
  local.applyEuler(new Euler(-pose.pitch, -pose.yaw, 0, "XYZ"));
  const halfHeightM = Math.abs(local.z) * Math.tan(MathUtils.degToRad(pose.fovDeg) / 2) || 1e-9;
  return local.set(local.x / halfHeightM / aspect, local.y / halfHeightM, -local.z);
}

export function inView(pose: Pose, aspect: number, point: Vector3Like): boolean {
  const { x, y, z } = onScreen(pose, aspect, point);
  return z > 0 && Math.abs(x) <= 1 && Math.abs(y) <= 1;
}
