/** The shapes that a level's props may take. Each fills a unit cube about the origin. */
import {
  around,
  ball,
  box,
  type Colour,
  cone,
  cylinder,
  type Finish,
  type Parts,
  placed,
  profile,
  rod,
} from "./parts";

export type Shape = (colour: Colour, finish: Finish) => Parts;

const BARK = 0x7a5236;
const IRON = 0x2c2f38;
const leafy = { mottle: 0.14, detail: 0 };
const GABLE = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0, 0.5],
] as const;
const WEDGE = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [-0.5, 0.5],
] as const;
const FROND = [
  [0, 0.42],
  [0.25, 0.5],
  [0.52, 0.3],
  [0.25, 0.47],
] as const;

export const SHAPES: Record<string, Shape> = {
  box: (colour, finish) => box([1, 1, 1], colour, finish),
  cylinder: (colour, finish) => cylinder(0.5, 1, colour, { ...finish, sides: 12 }),
  cone: (colour, finish) => cone(0.5, 1, colour, { ...finish, sides: 10 }),
  sphere: (colour, finish) => ball(0.5, colour, finish),
  pyramid: (colour, finish) => cone(Math.SQRT1_2, 1, colour, { ...finish, sides: 4 }),
  wedge: (colour, finish) => profile(WEDGE, 1, colour, finish),
  roof: (colour, finish) => profile(GABLE, 1, colour, { ...finish, turn: [0, Math.PI / 2, 0] }),
  flag: (colour, finish) =>
    profile(GABLE, 1, colour, { glow: 0.35, ...finish, turn: [0, Math.PI / 2, Math.PI] }),
  rock: (colour, finish) => ball(0.58, colour, { ...finish, ...leafy, turn: [0.4, 0.3, 0.2] }),
  bush: (colour) => [
    ball([0.42, 0.55, 0.42], colour, leafy),
    around(3, ball(0.3, colour, { ...leafy, at: [0.24, -0.22, 0] })),
  ],
  tree: (colour) => [
    cylinder(0.06, 0.6, BARK, { at: [0, -0.2, 0], taper: 0.6, sides: 5 }),
    ball([0.38, 0.27, 0.38], colour, { ...leafy, at: [0, 0.26, 0] }),
    around(3, ball([0.3, 0.19, 0.3], colour, { ...leafy, at: [0.23, 0.08, 0] })),
  ],
  pine: (colour) => [
    cylinder(0.07, 0.3, BARK, { at: [0, -0.35, 0], sides: 5 }),
    [0, 1, 2].map((tier) =>
      cone(0.5 - tier * 0.13, 0.42, colour, { ...leafy, at: [0, tier * 0.21 - 0.13, 0], sides: 7 }),
    ),
  ],
  palm: (colour) => [
    rod([0.04, -0.5, 0], [0, 0.43, 0], 0.05, BARK, { taper: 0.6, mottle: 0.15 }),
    around(7, profile(FROND, 0.13, colour, leafy)),
  ],
  cloud: (colour) =>
    [-0.28, 0, 0.28].map((x) =>
      ball([0.28, 0.5 - Math.abs(x) * 0.7, 0.42], colour, { at: [x, -Math.abs(x) / 2, 0], glow: 0.7 }),
    ),
  barrel: (colour, finish) => [
    cylinder(0.47, 1, colour, { ...finish, sides: 10, shade: 0.3 }),
    [-0.28, 0.28].map((y) => cylinder(0.5, 0.07, IRON, { at: [0, y, 0], sides: 10 })),
  ],
  lamp: (colour) => [
    cylinder(0.14, 0.84, IRON, { at: [0, -0.08, 0], taper: 0.6, sides: 5 }),
    box([0.5, 0.11, 0.5], colour, { at: [0, 0.39, 0], taper: 1.4, glow: 1 }),
    cone(0.62, 0.06, IRON, { at: [0, 0.475, 0], sides: 4 }),
  ],
  awning: (colour) =>
    [0, 1, 2, 3, 4, 5, 6].map((stripe) =>
      placed(profile(WEDGE, 1 / 7, stripe % 2 ? 0xfff6e6 : colour, { glow: 0.2 }), {
        at: [(stripe - 3) / 7, 0, 0],
      }),
    ),
};
