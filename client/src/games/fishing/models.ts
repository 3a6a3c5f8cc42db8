/** What is caught, worn and laid on the water. */
import {
  around,
  ball,
  box,
  cone,
  cylinder,
  hoop,
  humanoid,
  mirrored,
  type Parts,
  placed,
  profile,
  type Rig,
} from "playhall/scene";
import { BEACON, DANGER, GOLD, ICE, INK } from "./palette";
import type { Catch } from "./protocol";

type Outline = [z: number, y: number][];

const TAIL: Outline = [
  [0.36, 0],
  [0.72, 0.24],
  [0.62, 0],
  [0.72, -0.24],
];
const FIN: Outline = [
  [-0.18, 0],
  [0.02, 0.16],
  [0.26, 0],
];

function fish(
  girth: [number, number, number],
  back: number,
  belly: number,
  fins: number,
  marks: Parts = [],
): Parts {
  const [wide, tall, long] = girth;
  return [
    ball(girth, back, { glow: 0.35 }),
    ball([wide * 0.96, tall * 0.8, long * 0.9], belly, { at: [0, -tall * 0.26, 0], glow: 0.35 }),
    profile(TAIL, 0.04, fins, { at: [0, 0, long - 0.46], glow: 0.35 }),
    profile(FIN, 0.03, fins, { at: [0, tall * 0.86, 0], glow: 0.35 }),
    mirrored(ball(0.045, 0x15121c, { at: [wide * 0.72, tall * 0.25, -long * 0.62], detail: 0 })),
    marks,
  ];
}

const spines = [-0.9, -0.3, 0.3, 0.9].map((tilt) =>
  around(
    7,
    placed(cone(0.04, 0.16, 0xfff3c4, { at: [0, 0.38, 0], sides: 3 }), {
      turn: [Math.PI / 2 + tilt, tilt, 0],
    }),
  ),
);

export const CATCH_MODELS: Record<Catch, Parts> = {
  cod: fish([0.13, 0.18, 0.48], 0xa39468, 0xf1e8d0, 0x7d7048),
  salmon: fish([0.14, 0.2, 0.6], 0xd9604c, 0xffc9b3, 0x55707a),
  pufferfish: fish([0.33, 0.33, 0.36], 0xf2c53d, 0xfff3c4, 0xe08e2b, spines),
  "tropical-fish": fish([0.09, 0.3, 0.38], 0x2f7de1, 0x35d0d6, 0xffd83d, [
    [-0.1, 0.12].map((z) => ball([0.1, 0.295, 0.05], 0xffd83d, { at: [0, 0, z], glow: 0.5 })),
  ]),
  "heart-of-the-sea": [
    [-1, 1].map((side) => ball(0.23, 0x2fd5ff, { at: [0, 0.1, side * 0.16], glow: 0.7 })),
    cone(0.35, 0.45, 0x1fb0f5, { at: [0, -0.2, 0], turn: [Math.PI, 0, 0], scale: [0.6, 1, 1], glow: 0.7 }),
    hoop(0.5, 0.025, GOLD, { turn: [0.4, 0, 0.3], glow: 1 }),
  ],
  "enchanted-book": [
    box([0.16, 0.62, 0.48], 0x7a35c9, { glow: 0.6 }),
    box([0.11, 0.56, 0.47], 0xfff3d6, { at: [0, 0, -0.02], glow: 0.6 }),
    box([0.19, 0.18, 0.18], GOLD, { turn: [Math.PI / 4, 0, 0], glow: 1 }),
  ],
  "old-boot": [
    box([0.22, 0.45, 0.24], 0x5a4030, { at: [0, 0.1, 0.1] }),
    box([0.24, 0.2, 0.52], 0x4a3426, { at: [0, -0.2, -0.04], taper: 0.85 }),
  ],
  "tin-can": [cylinder(0.16, 0.42, 0xa9adb5), cylinder(0.165, 0.22, 0xb5523a)],
  pondweed: around(5, cone(0.09, 0.7, 0x3f7a3a, { at: [0.1, 0, 0], turn: [Math.PI, 0, 0.3], sides: 3 })),
};

const shade = { tinted: true, glow: 1 };

/** A fish as it looks from above the water: a flat shape with a tail that beats. */
export const SHADOW: Rig<"body" | "tail"> = {
  body: {
    parts: [
      ball([0.2, 0.005, 0.5], 0xffffff, shade),
      mirrored(
        ball([0.17, 0.004, 0.06], 0xffffff, {
          at: [0.22, 0, -0.05],
          turn: [0, -0.7, 0],
          detail: 0,
          ...shade,
        }),
      ),
    ],
  },
  tail: {
    parent: "body",
    pivot: [0, 0, 0.25],
    parts: profile(TAIL, 0.006, 0xffffff, { at: [0, 0, 0.06], turn: [0, 0, Math.PI / 2], ...shade }),
  },
};

export const FLOAT: Parts = [
  ball(0.17, 0xffffff, { at: [0, 0.02, 0], glow: 0.6 }),
  ball([0.175, 0.14, 0.175], 0xffffff, { at: [0, 0.11, 0], tinted: true, glow: 0.6 }),
  cylinder(0.03, 0.3, 0xffffff, { at: [0, 0.36, 0], sides: 4, tinted: true, glow: 0.6 }),
];

export const TRAP: Parts = [
  ball(0.3, 0x33303d),
  around(6, cone(0.08, 0.3, DANGER, { at: [0.33, 0.14, 0], turn: [0, 0, -1.1], sides: 4, glow: 0.6 })),
];

export const BEACON_BUOY: Parts = [
  cylinder(0.42, 0.25, 0xf4f1de, { at: [0, 0.08, 0] }),
  cone(0.26, 1.1, 0x1e9e78, { at: [0, 0.7, 0], sides: 6 }),
  ball(0.2, BEACON, { at: [0, 1.35, 0], glow: 1 }),
];

export const SPOT_BUOY: Parts = [
  cone(0.45, 0.6, GOLD, { at: [0, 0.25, 0], glow: 0.4 }),
  cylinder(0.04, 1.6, 0xfff6dd, { at: [0, 1, 0], sides: 4 }),
  placed(fish([0.05, 0.18, 0.45], GOLD, GOLD, GOLD), { at: [0, 1.85, 0] }),
];

export const ICE_BLOCK: Parts = around(6, [
  cone(0.3, 1.5, ICE, { at: [0.42, 0.7, 0], turn: [0, 0, -0.18], sides: 4, glow: 0.5 }),
  cone(0.2, 0.7, 0xffffff, { at: [0.65, 0.3, 0.35], turn: [0, 0, -0.5], sides: 4, glow: 0.5 }),
]);

export const INK_BLOT: Parts = around(5, ball(0.26, INK, { at: [0.2, 1.68, 0], detail: 0 }));

export const DUCK: Parts = [
  ball([0.2, 0.15, 0.3], 0xfff8e8, { at: [0, 0.08, 0], detail: 0 }),
  ball(0.12, 0x2f7a55, { at: [0, 0.3, -0.22], detail: 0 }),
  box([0.08, 0.04, 0.14], 0xf5a623, { at: [0, 0.28, -0.36] }),
];

const SKIN = 0xe8b48a;
const STRAW = 0xf0d48a;

export const ANGLER = humanoid({
  skin: SKIN,
  trousers: 0x4a6a58,
  boots: 0x33473c,
  head: [
    ball(0.2, SKIN, { at: [0, 1.62, 0] }),
    mirrored(box([0.04, 0.06, 0.02], 0x201a1a, { at: [0.07, 1.63, -0.185] })),
    cylinder(0.4, 0.07, STRAW, { at: [0, 1.75, 0], taper: 0.7, sides: 10 }),
    cylinder(0.2, 0.18, STRAW, { at: [0, 1.86, 0], taper: 0.8 }),
    cylinder(0.21, 0.06, 0xffffff, { at: [0, 1.81, 0], tinted: true }),
  ],
  gear: box([0.3, 0.26, 0.16], 0xb98a4a, { at: [0, 1.1, 0.2], taper: 1.15 }),
});
