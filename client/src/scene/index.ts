export { type Bone, Crowd, type Member, type Pose, type Rig } from "./crowd";
export { type Burst, Effects } from "./effects";
export { type Gait, HAND, type HumanBone, held, humanoid, type Outfit, walk } from "./humanoid";
export { Markers, type Marking } from "./markers";
export { model, scenery } from "./model";
export * from "./parts";
export { type Atmosphere, DAYLIGHT } from "./sky";
export { openStage, Stage } from "./stage";
