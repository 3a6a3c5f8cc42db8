/** Drawing the other players of a first-person game. */
import { held, type Point, type Rig, type Stage } from "playhall/scene";
import { GUNS, type GunName } from "./guns";

const NAMES = Object.keys(GUNS) as GunName[];
const HEAD_M = 1.5;
const TOO_NEAR_M = 1.3;

/** Bones to add to a `humanoid`: every gun, in its right hand. */
export function gunBones(): Rig<GunName> {
  const bones = NAMES.map((name) => [name, { parent: "armR", parts: held(GUNS[name].parts) }]);
  return Object.fromEntries(bones);
}

/** Shows one of them, or none. */
export function carry(pose: Record<GunName, { visible: boolean }>, gun: GunName | null): void {
  for (const name of NAMES) pose[name].visible = name === gun;
}

/** Players pass through each other, and a head this near the camera would fill the screen. */
export function blocksView({ camera }: Stage, feet: Point): boolean {
  return camera.position.distanceTo({ x: feet.x, y: feet.y + HEAD_M, z: feet.z }) < TOO_NEAR_M;
}
