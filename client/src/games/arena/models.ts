/** The foundry's machines. Each has a colour and a silhouette of its own. */
import {
  around,
  type Bone,
  ball,
  box,
  type Colour,
  cone,
  cylinder,
  held,
  hoop,
  humanoid,
  mirrored,
  type Parts,
  placed,
  profile,
  rod,
} from "playhall/scene";

export const COLOURS = {
  grunt: 0x4fc3d9,
  melee_grunt: 0xf0522e,
  small_spider: 0xa8e63c,
  screecher: 0xff5cd6,
  turret_spider: 0xf5c02e,
  giant_spider: 0xd92f3f,
};
const IRON = 0x4a4d5c;
const STEEL = 0xa9b0c0;
const lit = { glow: 1 };

export const GRUNT = {
  ...humanoid({
    shirt: COLOURS.grunt,
    skin: IRON,
    trousers: 0x7f93a8,
    head: [
      box([0.38, 0.34, 0.36], 0xdfe8ee, { at: [0, 1.62, 0], taper: 0.8 }),
      box([0.3, 0.09, 0.06], 0xff3b30, { ...lit, at: [0, 1.63, -0.16] }),
      rod([0.14, 1.75, 0.1], [0.17, 2.1, 0.14], 0.012, STEEL),
    ],
    gear: [
      box([0.34, 0.42, 0.2], IRON, { at: [0, 1.25, 0.22] }),
      box([0.16, 0.06, 0.03], 0xbff6ff, { ...lit, at: [0, 1.3, -0.14] }),
    ],
  }),
  gun: {
    parent: "armR",
    parts: held([
      box([0.11, 0.17, 0.5], IRON, { at: [0, 0.08, -0.15] }),
      rod([0, 0.1, -0.4], [0, 0.1, -0.6], 0.04, 0xff6a50, lit),
    ]),
  },
} as const;

const blade = (x: number) =>
  profile(
    [
      [0.06, 0.9],
      [-0.08, 0.9],
      [-0.2, 0.5],
      [0, 0.1],
    ],
    0.04,
    0xffd9a0,
    { at: [x, 0, 0], glow: 0.8 },
  );

export const MELEE_GRUNT = {
  ...humanoid({
    shirt: COLOURS.melee_grunt,
    skin: IRON,
    trousers: 0x7a3a30,
    head: [
      box([0.36, 0.32, 0.36], IRON, { at: [0, 1.6, -0.03] }),
      mirrored([
        box([0.09, 0.05, 0.04], 0xffe14d, { ...lit, at: [0.08, 1.63, -0.21], turn: [0, 0, 0.4] }),
        cone(0.07, 0.34, 0xfff0d8, { at: [0.24, 1.82, 0], turn: [0, 0, -0.6], sides: 4 }),
      ]),
    ],
    gear: [
      box([0.5, 0.34, 0.36], COLOURS.melee_grunt, { at: [0, 1.28, 0], taper: 1.3 }),
      mirrored(ball(0.2, STEEL, { at: [0.38, 1.43, 0], detail: 0 })),
    ],
  }),
  bladeL: { parent: "armL", parts: blade(-0.29) },
  bladeR: { parent: "armR", parts: blade(0.29) },
} as const;

export const LEGS = ["leg0", "leg1", "leg2", "leg3", "leg4", "leg5"] as const;
type Legs = Record<(typeof LEGS)[number], Bone<never>>;
export const legYaw = (index: number) => (2 * Math.PI * (index + 0.5)) / LEGS.length;

function legs(hip_m: number, reach_m: number, thickness_m: number, colour: Colour): Legs {
  const knee = [0, hip_m + reach_m * 0.35, -reach_m * 0.6] as const;
  const leg = [
    rod([0, hip_m, 0], knee, thickness_m, IRON, { sides: 4 }),
    rod(knee, [0, 0, -reach_m], thickness_m * 1.3, colour, { taper: 0.25, sides: 4 }),
  ];
  const bone = (index: number): Bone<never> => ({
    pivot: [0, hip_m, 0],
    parts: placed(leg, { turn: [0, legYaw(index), 0] }),
  });
  return Object.fromEntries(LEGS.map((name, index) => [name, bone(index)])) as Legs;
}

export const SMALL_SPIDER = {
  ...legs(0.28, 0.66, 0.035, COLOURS.small_spider),
  body: {
    pivot: [0, 0.3, 0.2],
    parts: [
      ball([0.24, 0.2, 0.3], COLOURS.small_spider, { at: [0, 0.38, 0.18], detail: 0, glow: 0.35 }),
      ball(0.17, IRON, { at: [0, 0.3, -0.15], detail: 0 }),
      mirrored([
        box([0.06, 0.06, 0.04], 0xff3b30, { ...lit, at: [0.06, 0.35, -0.28] }),
        cone(0.03, 0.18, 0xffffff, { at: [0.06, 0.2, -0.3], turn: [-2.4, 0, 0], sides: 3 }),
      ]),
    ],
  },
} as const;

const wing = (side: number): Parts =>
  placed(
    profile(
      [
        [-0.2, 0.2],
        [-0.4, 0.7],
        [0, 1.05],
        [0.05, 0.65],
        [0.3, 0.55],
        [0.2, 0.2],
      ],
      0.03,
      COLOURS.screecher,
      { glow: 0.5 },
    ),
    {
      at: [0, 0.45, 0],
      turn: [0, 0, (-side * Math.PI) / 2],
    },
  );

export const SCREECHER = {
  body: {
    pivot: [0, 0.4, 0],
    parts: [
      ball(0.34, 0x6b3a8c, { at: [0, 0.4, 0], detail: 0 }),
      hoop(0.18, 0.05, 0xffffff, { at: [0, 0.4, -0.3], turn: [Math.PI / 2, 0, 0], sides: 6 }),
      ball(0.16, COLOURS.screecher, { ...lit, at: [0, 0.4, -0.22], detail: 0 }),
      cone(0.12, 0.6, COLOURS.screecher, {
        ...lit,
        at: [0, 0.36, 0.52],
        turn: [Math.PI / 2, 0, 0],
        sides: 4,
      }),
    ],
  },
  wingL: { parent: "body", pivot: [-0.2, 0.45, 0], parts: wing(-1) },
  wingR: { parent: "body", pivot: [0.2, 0.45, 0], parts: wing(1) },
} as const;

export const TURRET_SPIDER = {
  ...legs(0.75, 1.4, 0.09, COLOURS.turret_spider),
  body: {
    pivot: [0, 0.8, 0],
    parts: [
      cylinder(0.5, 0.5, IRON, { at: [0, 0.8, 0], taper: 1.3, sides: 6 }),
      box([1.05, 0.65, 1.15], COLOURS.turret_spider, { at: [0, 1.4, 0], taper: 0.72 }),
      mirrored([
        box([0.14, 0.1, 0.1], 0xff3b30, { ...lit, at: [0.3, 1.55, -0.46] }),
        box([0.2, 0.4, 0.7], IRON, { at: [0.55, 1.3, 0.1] }),
      ]),
    ],
  },
  cannon: {
    parent: "body",
    parts: [
      rod([0, 1.35, -0.3], [0, 1.35, -1.3], 0.13, STEEL, { sides: 8 }),
      rod([0, 1.35, -1.15], [0, 1.35, -1.4], 0.19, IRON, { sides: 8 }),
    ],
  },
} as const;

const halfShell = (side: number): Parts =>
  placed(
    [
      box([1.5, 1.5, 3], COLOURS.giant_spider, { at: [0.76, 3.7, 0], taper: 0.62 }),
      box([0.9, 0.55, 2], IRON, { at: [0.6, 2.68, 0], taper: 1.5 }),
      [-0.6, 0.2, 0.9].map((z) =>
        cone(0.16, 0.8, STEEL, { at: [0.8, 4.7, z], turn: [0.3, 0, -0.3], sides: 4 }),
      ),
      box([0.06, 0.14, 2], 0xffb347, { ...lit, at: [1.42, 3.4, 0] }),
    ],
    { scale: [side, 1, 1] },
  );

export const GIANT_SPIDER = {
  body: {
    pivot: [0, 3.3, 0],
    parts: [
      box([1.5, 1, 1.1], IRON, { at: [0, 3.2, -1.8], taper: 0.8 }),
      mirrored([
        ball(0.17, 0xffe14d, { ...lit, at: [0.25, 3.3, -2.3], detail: 0 }),
        ball(0.1, 0xffe14d, { ...lit, at: [0.55, 3.45, -2.22], detail: 0 }),
        cone(0.16, 1.1, 0xfff0d8, { at: [0.42, 2.4, -2.25], turn: [-2.9, 0, 0.2], sides: 4 }),
      ]),
      ball([1.2, 1, 1.4], 0x6e2430, { at: [0, 3.6, 2.3], mottle: 0.2 }),
      [-0.5, 0, 0.5].map((x) => rod([x, 4.2, 2.3], [x * 1.3, 5.3, 1.5], 0.17, STEEL, { sides: 6 })),
    ],
  },
  core: {
    parent: "body",
    pivot: [0, 3.5, 0],
    parts: ball(0.55, 0x8ff6ff, { ...lit, at: [0, 3.5, 0], mottle: 0.3 }),
  },
  shellL: { parent: "body", pivot: [-1.4, 2.8, 0], parts: halfShell(-1) },
  shellR: { parent: "body", pivot: [1.4, 2.8, 0], parts: halfShell(1) },
} as const;

/** It stands at the origin, and its hip is 2.9 m behind, under the boss. The glowing shin is the target. */
export const GIANT_LEG = {
  leg: {
    pivot: [0, 3.1, 2.9],
    parts: [
      rod([0, 3.1, 1.9], [0, 4.9, 0.5], 0.26, STEEL),
      ball(0.36, IRON, { at: [0, 4.9, 0.5], detail: 0 }),
      rod([0, 4.9, 0.5], [0, 3, -0.1], 0.2, COLOURS.giant_spider, { taper: 2 }),
      rod([0, 3, -0.1], [0, 1.2, -0.1], 0.4, COLOURS.giant_spider, { taper: 0.7 }),
      rod([0, 1.2, -0.1], [0, 0, -0.2], 0.28, STEEL, { taper: 0.1 }),
      [1.5, 2.2, 2.9].map((y) =>
        cylinder(0.26 + y * 0.07, 0.16, 0xffb347, { ...lit, at: [0, y, -0.1], sides: 6 }),
      ),
      placed(around(3, cone(0.1, 0.6, STEEL, { at: [0, 0, 0.45], turn: [0.9, 0, 0], sides: 3 })), {
        at: [0, 3.6, 0.05],
      }),
    ],
  },
} as const;
