/** The five enemies. Each has its own outline and colour from above, which is how a falling frog sees them. */
import { ball, box, cone, mirrored, type Parts, placed, type Rig, rod, type Triple } from "playhall/scene";

const INK = 0x1d1626;
const GAUZE = { glow: 0.6 };
const BACKWARD: Triple = [Math.PI / 2, 0, 0];
const FORWARD: Triple = [-Math.PI / 2, 0, 0];

export type EnemyBone = "body" | "wingL" | "wingR" | "tail" | "shell" | "neck";

function flier(body: Parts, wing: Parts, hinge: Triple, rest: Partial<Rig<EnemyBone>> = {}): Rig<EnemyBone> {
  return {
    body: { parts: body },
    wingR: { parts: wing, pivot: hinge },
    wingL: { parts: placed(wing, { scale: [-1, 1, 1] }), pivot: [-hinge[0], hinge[1], hinge[2]] },
    tail: { parts: [] },
    shell: { parts: [] },
    neck: { parts: [] },
    ...rest,
  };
}

const eyes = (at: Triple, radius: number, white = 0xffffff): Parts =>
  mirrored([
    ball(radius, white, { at, glow: 0.6 }),
    ball(radius * 0.55, INK, { at: [at[0], at[1] + radius * 0.35, at[2] - radius * 0.55], detail: 0 }),
  ]);

const legs = (reach: number, thickness: number): Parts =>
  mirrored(
    [-1, 0, 1].map((row) => {
      const knee: Triple = [reach * 0.85, -reach * 0.1, row * reach * 0.5];
      const foot: Triple = [reach, -reach * 0.55, row * reach * 0.7];
      return [
        rod([0, -0.2, row * reach * 0.2], knee, thickness, INK),
        rod(knee, foot, thickness, INK, { taper: 0.3 }),
      ];
    }),
  );

const midge = flier(
  [
    ball(0.8, 0x9a4dff, { mottle: 0.22, glow: 0.2 }),
    ball([0.45, 0.42, 0.6], 0x6a2bd0, { at: [0, -0.15, 0.8], mottle: 0.15 }),
    cone(0.13, 0.9, INK, { at: [0, -0.12, -1.1], turn: FORWARD }),
    eyes([0.33, 0.36, -0.56], 0.32),
    legs(1, 0.04),
  ],
  ball([0.72, 0.03, 0.34], 0xf1e6ff, { ...GAUZE, at: [1.05, 0.6, 0.3], turn: [0, -0.4, 0] }),
  [0.4, 0.6, 0.1],
);

const dragonfly = flier(
  [
    ball([0.55, 0.5, 0.95], 0xf0324b, { at: [0, 0, -0.4], glow: 0.15 }),
    ball(0.42, 0xb81d3c, { at: [0, 0.05, -1.45] }),
    eyes([0.33, 0.2, -1.6], 0.38, 0x62f5e0),
    legs(0.8, 0.04),
  ],
  [-0.22, 0.26].map((sweep, row) =>
    placed(
      [
        ball([1.75, 0.03, 0.4], 0xe4fbff, { ...GAUZE, at: [1.95, 0, 0] }),
        ball([0.34, 0.05, 0.26], 0xf0324b, { at: [3.2, 0, 0], glow: 0.3, detail: 0 }),
      ],
      { at: [0, 0.35, -0.75 + row * 0.65], turn: [0, -sweep, 0] },
    ),
  ),
  [0.3, 0.35, -0.4],
  {
    tail: {
      pivot: [0, 0, 0.4],
      parts: [0, 1, 2, 3, 4, 5].map((ring) =>
        ball([0.3 - ring * 0.022, 0.28 - ring * 0.02, 0.42], ring % 2 ? 0xffa0a0 : 0xf0324b, {
          at: [0, 0, 0.75 + ring * 0.58],
          glow: 0.15,
        }),
      ),
    },
  },
);

const beetle = flier(
  [
    ball([1.35, 0.85, 1.6], 0xff9fb4, { at: [0, 0, 0.4], mottle: 0.08, glow: 0.2 }),
    ball([0.95, 0.7, 0.8], 0x23255c, { at: [0, 0.05, -1.4] }),
    rod([0, 0.3, -1.9], [0, 0.8, -2.9], 0.26, 0xffcf4a, { taper: 0.7 }),
    mirrored(rod([0, 0.8, -2.85], [0.5, 1.4, -3.35], 0.18, 0xffcf4a, { taper: 0.1 })),
    eyes([0.58, 0.35, -1.85], 0.26),
    legs(2.3, 0.1),
  ],
  ball([1.2, 0.03, 0.5], 0xffeccc, { ...GAUZE, at: [2.3, 0.15, 0.7], turn: [0, -0.45, 0] }),
  [1.2, 0.15, 0.2],
  {
    shell: {
      pivot: [0, 0.5, -1.1],
      parts: [
        ball([1.85, 0.2, 2.05], 0xffcf4a, { at: [0, 0.05, 0.5], detail: 2, glow: 0.2 }),
        mirrored([
          ball([1.12, 1.2, 1.9], 0x3450d8, { at: [0.6, 0.2, 0.5], mottle: 0.16, glow: 0.1 }),
          [-0.4, 0.5, 1.4].map((z) =>
            cone(0.2, 0.55, 0xdfe8ff, { at: [0.85, z === 0.5 ? 1.55 : 1.38, z], sides: 5 }),
          ),
        ]),
      ],
    },
  },
);

const wasp = flier(
  [
    ball([0.55, 0.55, 0.7], INK, { at: [0, 0.1, -0.4], mottle: 0.2 }),
    ball([0.55, 0.48, 0.45], 0xffd21f, { at: [0, 0.15, -1.25], glow: 0.25 }),
    mirrored([
      ball([0.22, 0.3, 0.3], 0xe0202c, { at: [0.33, 0.33, -1.42], turn: [0, 0, -0.5], glow: 0.5 }),
      rod([0.15, 0.5, -1.45], [0.55, 0.95, -2.15], 0.05, INK),
    ]),
    legs(1.1, 0.05),
  ],
  ball([1.25, 0.03, 0.38], 0xfff3d6, { ...GAUZE, at: [1.4, 0.6, 0.15], turn: [0, -0.55, 0] }),
  [0.3, 0.6, -0.4],
  {
    tail: {
      pivot: [0, 0, 0.2],
      parts: [
        [0.55, 0.76, 0.84, 0.74, 0.5].map((radius, ring) =>
          ball([radius, radius, 0.42], ring % 2 ? INK : 0xffd21f, {
            at: [0, 0, 0.55 + ring * 0.38],
            glow: 0.25,
          }),
        ),
        cone(0.17, 1.1, 0xfafafa, { at: [0, 0, 2.9], turn: BACKWARD, glow: 0.4 }),
      ],
    },
  },
);

const SLATE = 0x8fb0ee;
const DUSK = 0x34428c;
const feather = (at: Triple, length: number, yaw: number, colour: number): Parts =>
  placed(ball([0.75, 0.14, length / 2], colour, { at: [0, 0, length / 2], mottle: 0.06 }), {
    at,
    turn: [0, yaw, 0],
  });
const row = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Its back and inner wings are rigid and level, because frogs walk on them; the outer wings flap. */
const heron = flier(
  [
    ball([2.9, 2.1, 7.6], SLATE, { at: [0, -0.65, 0.3], detail: 2, mottle: 0.07 }),
    ball([2.4, 2, 5.5], 0xf4f1ea, { at: [0, -1.3, -1.6], mottle: 0.04 }),
    ball([2.1, 0.55, 8.2], 0xb8d0ff, { at: [0, 0.95, 0.3], detail: 2, mottle: 0.08 }),
    mirrored([
      box([9, 0.6, 4.4], SLATE, { at: [5.2, 1.12, 0], mottle: 0.05 }),
      rod([0, 1.05, -2.2], [9.8, 1.15, -2.2], 0.55, 0xf4f1ea, { sides: 6 }),
      row(7).map((index) => feather([2.4 + index * 1.15, 1.1, 1], 4.6, 0.04 * index, DUSK)),
      row(7).map((index) => feather([2.2 + index * 1.15, 1.38, -0.4], 3.3, 0.04 * index, 0xd4e4ff)),
      rod([0.7, -1.6, 5], [0.8, -1.8, 14.5], 0.2, 0xe9a23b),
      [-0.4, 0, 0.4].map((x) => rod([0.8, -1.8, 14.5], [0.8 + x, -1.8, 16.2], 0.12, 0xe9a23b)),
    ]),
  ],
  [
    ball([3.6, 0.3, 2.3], SLATE, { at: [11.6, 1.15, -0.2], mottle: 0.07 }),
    row(8).map((index) =>
      feather([10 + index * 0.55, 1.1, 0.6 - index * 0.3], 5 + index * 0.3, 0.25 + index * 0.18, DUSK),
    ),
  ],
  [9.6, 1.15, 0],
  {
    tail: {
      pivot: [0, 1, 6],
      parts: row(5).map((index) => feather([0, 0.9, 6], 5, (index - 2) * 0.24, DUSK)),
    },
    neck: {
      pivot: [0, 0, -6],
      parts: [
        rod([0, -0.4, -6], [0, -0.9, -9.2], 1.35, 0xf4f1ea, { sides: 7, taper: 0.7 }),
        ball(1, 0xf4f1ea, { at: [0, -0.9, -9.2] }),
        rod([0, -0.9, -9.2], [0, 1.5, -11], 0.95, 0xf4f1ea, { sides: 7, taper: 0.85 }),
        ball([1.15, 1.1, 1.7], 0xf4f1ea, { at: [0, 1.8, -11.6] }),
        cone(0.65, 5.4, 0xffb52e, { at: [0, 1.6, -15.4], turn: FORWARD, glow: 0.2, sides: 5 }),
        eyes([0.85, 2.15, -12.2], 0.4, 0xffe14a),
        mirrored(rod([0.5, 2.7, -12], [0.9, 3.7, -7.6], 0.35, INK, { taper: 0.1 })),
      ],
    },
  },
);

/** In the order of the server's `Kind`. */
export const ENEMY_RIGS = [midge, dragonfly, beetle, wasp, heron];
