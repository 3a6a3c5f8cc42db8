/** The frog's model. A posture lists where its joints are, so that postures blend by plain averaging. */
import { ball, box, mirrored, type Parts, type Pose, type Rig, rod, type Triple } from "playhall/scene";
import { Matrix4, type Object3D, Vector3 } from "three";

const SKIN = { tinted: true, mottle: 0.04 };
const BELLY = 0xfff2c4;
const TOES = 0xff9438;

/** A limb is modelled one metre long toward -z, and stretched between its joints. */
const limb = (radius: number): Parts => ball([radius, radius, 0.62], 0xffffff, { ...SKIN, at: [0, 0, -0.5] });

const toes = (length: number, spread: number): Parts =>
  [-1, 0, 1].map((side) => {
    const tip: Triple = [side * spread, 0, -length * (1 - 0.15 * Math.abs(side))];
    return [rod([0, 0, 0], tip, 0.032, TOES), ball(0.062, TOES, { at: tip, detail: 0 })];
  });

const foot = [
  toes(0.5, 0.2),
  box([0.36, 0.4, 0.02], 0xffbe6b, { at: [0, 0, -0.21], turn: [Math.PI / 2, 0, 0], taper: 0.1 }),
];

const body: Parts = [
  ball([0.42, 0.3, 0.54], 0xffffff, { ...SKIN, at: [0, 0.02, 0.06], detail: 2 }),
  ball([0.39, 0.22, 0.32], 0xffffff, { ...SKIN, at: [0, 0.1, -0.36], detail: 2 }),
  ball([0.385, 0.03, 0.32], 0x5a2230, { at: [0, 0.035, -0.372], detail: 2 }),
  ball([0.36, 0.14, 0.3], BELLY, { at: [0, -0.01, -0.36] }),
  ball([0.05, 0.05, 0.42], 0xfff6a8, { at: [0, 0.272, 0.04] }),
  mirrored([
    ball(0.155, 0xffffff, { ...SKIN, at: [0.22, 0.28, -0.34] }),
    ball(0.135, 0xffffff, { at: [0.24, 0.315, -0.39], glow: 0.6 }),
    ball([0.085, 0.085, 0.075], 0x15121c, { at: [0.26, 0.365, -0.455] }),
    ball([0.1, 0.04, 0.12], 0x8c9a8c, { tinted: true, at: [0.19, 0.26, 0], turn: [0, 0, -0.4] }),
    ball([0.07, 0.04, 0.09], 0x8c9a8c, { tinted: true, at: [0.17, 0.235, 0.29], turn: [0.35, 0, -0.4] }),
  ]),
];

const side = <Side extends "L" | "R">(name: Side) =>
  ({
    [`thigh${name}`]: { parts: limb(0.15), parent: "whole" },
    [`shin${name}`]: { parts: limb(0.09), parent: "whole" },
    [`foot${name}`]: { parts: foot, parent: "whole" },
    [`arm${name}`]: { parts: limb(0.08), parent: "whole" },
    [`forearm${name}`]: { parts: limb(0.06), parent: "whole" },
    [`hand${name}`]: { parts: toes(0.2, 0.13), parent: "whole" },
  }) as Record<`${Limb}${Side}`, { parts: Parts; parent: "whole" }>;

type Limb = "thigh" | "shin" | "foot" | "arm" | "forearm" | "hand";
export type FrogBone = "whole" | "body" | "belly" | "throat" | `${Limb}${"L" | "R"}`;

export const FROG: Rig<FrogBone> = {
  whole: { parts: [] },
  body: { parts: body, parent: "whole" },
  belly: { parts: ball([0.38, 0.25, 0.46], BELLY, { at: [0, -0.07, 0.03] }), parent: "body" },
  throat: {
    parts: mirrored(ball(0.13, 0xffd9a0, { at: [0.13, -0.04, -0.44], glow: 0.3 })),
    parent: "body",
    pivot: [0, 0, -0.4],
  },
  ...side("L"),
  ...side("R"),
};

/** The right knee, ankle, toe, elbow and hand. */
export type Posture = readonly [Triple, Triple, Triple, Triple, Triple];

// biome-ignore format: one posture a line
export const POSTURES = {
  sit: [[0.6, -0.02, 0.02], [0.38, -0.33, 0.48], [0.75, -0.36, 0], [0.44, -0.14, -0.2], [0.32, -0.36, -0.38]],
  spread: [[0.74, 0.05, 0.42], [0.56, 0.14, 0.95], [0.95, 0.2, 1.3], [0.62, 0.02, -0.2], [0.82, 0.12, -0.58]],
  streak: [[0.32, -0.08, 0.86], [0.17, -0.1, 1.36], [0.22, -0.1, 1.9], [0.46, -0.12, 0.05], [0.46, -0.1, 0.42]],
  grip: [[0.7, 0, 0.2], [0.5, -0.33, 0.62], [0.9, -0.38, 0.5], [0.56, -0.1, -0.3], [0.5, -0.36, -0.66]],
} as const satisfies Record<string, Posture>;

const HIP: Triple = [0.22, -0.05, 0.38];
const SHOULDER: Triple = [0.28, -0.04, -0.2];
const UP = new Vector3(0, 1, 0);
const turn = new Matrix4();

function span(bone: Object3D, from: Vector3, to: Vector3, stretch: boolean): void {
  bone.position.copy(from);
  bone.quaternion.setFromRotationMatrix(turn.lookAt(from, to, UP));
  if (stretch) bone.scale.z = from.distanceTo(to);
}

/** Sets the limbs on these joints. `flutter` shakes the ends, as wind does. */
export function limbs(
  pose: Pose<FrogBone>,
  joints: readonly Vector3[],
  flutter: number,
  timeS: number,
): void {
  for (const [name, sign] of [
    ["L", -1],
    ["R", 1],
  ] as const) {
    const [hip, shoulder] = [HIP, SHOULDER].map(([x, y, z]) => new Vector3(x * sign, y, z));
    const [knee, ankle, toe, elbow, hand] = joints.map((joint, index) => {
      const beat = timeS * (15 + index * 2.3) + sign * 1.1;
      const loose = flutter * (index === 0 || index === 3 ? 0.4 : 1);
      return new Vector3(
        joint.x * sign,
        joint.y + loose * Math.sin(beat),
        joint.z + loose * Math.cos(beat * 0.7),
      );
    });
    span(pose[`thigh${name}`], hip, knee, true);
    span(pose[`shin${name}`], knee, ankle, true);
    span(pose[`foot${name}`], ankle, toe, false);
    span(pose[`arm${name}`], shoulder, elbow, true);
    span(pose[`forearm${name}`], elbow, hand, true);
    span(pose[`hand${name}`], hand, hand.clone().sub(elbow).setY(0).add(hand), false);
  }
}
