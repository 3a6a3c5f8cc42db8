export { SHOOTER_ACTIONS, shooterButtons } from "./controls";
export { blocksView, carry, gunBones } from "./figures";
export { FirstPerson, type Stance } from "./first-person";
export { Gunfire } from "./gunfire";
export { GUNS, type Gun, type GunName } from "./guns";
export { type HitKind, Reticle } from "./reticle";
export { SOUNDS } from "./sounds";
export { Trigger } from "./trigger";
