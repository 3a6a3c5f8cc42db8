/** A 1.8 m person, and how one moves. */
import type { Pose, Rig } from "./crowd";
import { ball, box, type Colour, mirrored, type Parts, placed, type Triple } from "./parts";

export type HumanBone = "hips" | "torso" | "head" | "armL" | "armR" | "thighL" | "thighR" | "shinL" | "shinR";

export interface Outfit {
  skin?: Colour;
  /** Left out, the shirt takes each member's tint. */
  shirt?: Colour;
  trousers?: Colour;
  boots?: Colour;
  /** Replaces the face, hair and cap. The head's centre is at y = 1.6. */
  head?: Parts;
  /** More parts on the torso, such as a pack. */
  gear?: Parts;
}

export interface Gait {
  /** Metres walked so far, or time multiplied by speed: it drives the stride. */
  stride_m: number;
  /** Metres a second over the ground. */
  speed: number;
  /** Where it looks, up positive. */
  pitch?: number;
  airborne?: boolean;
  sliding?: boolean;
  /** Both arms reach along the look, as with a gun or a rod. */
  aiming?: boolean;
  /** From 0, upright, to 1, flat on its back. */
  fallen?: number;
}

/** Where something held goes. Build it pointing at -z, place it with `held`, and make it a child of `armR`. */
export const HAND: Triple = [0.29, 0.86, 0];
const SHOULDER_Y = 1.36;
const STRIDE_M = 2.9;

/** Parts whose grip is at the origin, put in the right hand so that they point forward when it aims. */
export function held(parts: Parts): Parts {
  return placed(placed(parts, { turn: [0, -0.3, 0] }), { at: HAND, turn: [-Math.PI / 2, 0, 0] });
}

export function humanoid(outfit: Outfit = {}): Rig<HumanBone> {
  const { skin = 0xe2a878, trousers = 0x39425a, boots = 0x2a2320, shirt = 0xffffff } = outfit;
  const tinted = outfit.shirt === undefined;
  const head = outfit.head ?? [
    box([0.29, 0.3, 0.29], skin, { at: [0, 1.6, 0] }),
    mirrored(box([0.045, 0.06, 0.02], 0x201a1a, { at: [0.07, 1.61, -0.145] })),
    box([0.31, 0.15, 0.1], 0x4a3020, { at: [0, 1.63, 0.11] }),
    box([0.33, 0.12, 0.33], shirt, { at: [0, 1.75, 0], taper: 0.8, tinted }),
    box([0.3, 0.03, 0.16], shirt, { at: [0, 1.7, -0.22], tinted }),
  ];
  const arm = (x: number) => ({
    parent: "torso" as const,
    pivot: [x, SHOULDER_Y, 0] as const,
    parts: [
      box([0.13, 0.32, 0.15], shirt, { at: [x, 1.27, 0], taper: 1.25, tinted }),
      box([0.1, 0.24, 0.11], skin, { at: [x, 1.01, 0] }),
      ball(0.08, skin, { at: [x, HAND[1], 0], detail: 0 }),
    ],
  });
  const thigh = (x: number) => ({
    parent: "hips" as const,
    pivot: [x, 0.88, 0] as const,
    parts: box([0.16, 0.44, 0.18], trousers, { at: [x, 0.67, 0], taper: 1.2 }),
  });
  const shin = (x: number, parent: HumanBone) => ({
    parent,
    pivot: [x, 0.47, 0] as const,
    parts: [
      box([0.14, 0.36, 0.15], trousers, { at: [x, 0.3, 0], taper: 1.12 }),
      box([0.17, 0.14, 0.29], boots, { at: [x, 0.07, -0.05], taper: 0.85 }),
    ],
  });
  return {
    hips: { pivot: [0, 0.9, 0], parts: box([0.41, 0.12, 0.25], boots, { at: [0, 0.92, 0] }) },
    torso: {
      parent: "hips",
      pivot: [0, 0.95, 0],
      parts: [box([0.38, 0.48, 0.23], shirt, { at: [0, 1.21, 0], taper: 1.22, tinted }), outfit.gear ?? []],
    },
    head: { parent: "torso", pivot: [0, 1.46, 0], parts: head },
    armL: arm(-HAND[0]),
    armR: arm(HAND[0]),
    thighL: thigh(-0.11),
    thighR: thigh(0.11),
    shinL: shin(-0.11, "thighL"),
    shinR: shin(0.11, "thighR"),
  };
}

export function walk(pose: Pose<HumanBone>, gait: Gait): void {
  const { pitch = 0, fallen = 0 } = gait;
  const phase = (gait.stride_m / STRIDE_M) * 2 * Math.PI;
  const effort = Math.min(1, gait.speed / 6) ** 0.6 * (1 - fallen);
  const swing = Math.sin(phase) * effort;
  const bend = (thighL: number, shinL: number, thighR: number, shinR: number) => {
    pose.thighL.rotation.x = thighL;
    pose.shinL.rotation.x = -shinL;
    pose.thighR.rotation.x = thighR;
    pose.shinR.rotation.x = -shinR;
  };
  let lean = -0.14 * effort;
  if (gait.sliding) {
    lean = 0.55;
    pose.hips.position.y = -0.58;
    bend(1.4, 0.1, 1.5, 1.1);
  } else if (gait.airborne) bend(0.9, 1.3, -0.2, 0.7);
  else {
    const lift = Math.cos(phase) * effort * 1.3;
    bend(swing * 0.85, Math.max(0, lift), -swing * 0.85, Math.max(0, -lift));
    pose.hips.position.y = -0.06 * Math.abs(swing);
  }
  pose.torso.rotation.x = lean;
  pose.head.rotation.x = pitch * 0.7 - lean;
  if (gait.aiming && !fallen) {
    const raised = Math.PI / 2 + pitch - lean;
    pose.armR.rotation.set(raised, 0.3, 0);
    pose.armL.rotation.set(raised, -0.7, 0);
  } else {
    const out = (gait.airborne ? 0.7 : 0.08) + fallen;
    pose.armL.rotation.set(-swing * 0.9, 0, -out);
    pose.armR.rotation.set(swing * 0.9, 0, out);
  }
  if (!fallen) return;
  pose.hips.rotation.x = (fallen * Math.PI) / 2;
  pose.hips.position.y = -0.74 * fallen;
}
