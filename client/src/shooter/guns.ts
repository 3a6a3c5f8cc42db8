/** The five guns as they look, sound and kick. Each grip is at the origin, and the barrel points at -z. */
import type { Sound } from "playhall/audio";
import { box, type Colour, mirrored, type Parts, profile, rod, type Triple } from "playhall/scene";

export type GunName = "pistol" | "heavy_pistol" | "assault_rifle" | "grenade_launcher" | "short_rifle";

export interface Gun {
  title: string;
  parts: Parts;
  muzzle: Triple;
  /** The height of the line of sight above the grip. */
  sight_m: number;
  /** Where the left hand holds it. */
  support: Triple;
  sound: Sound;
  /** 1 is a pistol's. */
  kick: number;
  tracer: Colour;
  /** Its shot hangs in the air as a beam. */
  beam?: true;
}

const BLACK = 0x33363f;
const DARK = 0x4c515e;
const STEEL = 0xb4bcc9;
const WOOD = 0x96552b;
const OLIVE = 0x6a7a45;
const TAN = 0xc2a26c;

const tube = (y: number, from: number, to: number, radius: number, colour: Colour, sides = 8) =>
  rod([0, y, from], [0, y, to], radius, colour, { sides });
const grip = (colour: Colour) =>
  profile(
    [
      [-0.025, 0.04],
      [0.03, 0.04],
      [0.055, -0.075],
      [0.005, -0.08],
    ],
    0.032,
    colour,
  );
const guard = [
  box([0.012, 0.006, 0.055], BLACK, { at: [0, -0.002, -0.045] }),
  box([0.012, 0.04, 0.006], BLACK, { at: [0, 0.016, -0.07] }),
];
const sights = (y: number, rear: number, front: number, dot: Colour) => [
  mirrored(box([0.007, 0.012, 0.008], BLACK, { at: [0.01, y - 0.006, rear] })),
  box([0.005, 0.012, 0.008], dot, { at: [0, y - 0.006, front], glow: 1 }),
];
const ribs = (count: number, size: Triple, y: number, from: number, gap: number) =>
  Array.from({ length: count }, (_, index) => box(size, BLACK, { at: [0, y, from - index * gap] }));
const bang = (hz: number, release_s: number, filterHz: number, volume: number): Sound => [
  { hz: 900, wave: "noise", release_s, filterHz: -filterHz, volume },
  { hz, slide: -hz / release_s / 600, sustain_s: 0.015, release_s, volume: volume * 1.3 },
];

export const GUNS: Record<GunName, Gun> = {
  pistol: {
    title: "Pistol",
    parts: [
      grip(BLACK),
      guard,
      box([0.034, 0.022, 0.18], BLACK, { at: [0, 0.04, -0.05] }),
      box([0.036, 0.034, 0.2], 0x6d7485, { at: [0, 0.068, -0.055], taper: 0.94 }),
      ribs(4, [0.037, 0.024, 0.004], 0.067, 0.032, 0.009),
      box([0.02, 0.012, 0.036], STEEL, { at: [0.008, 0.08, -0.045] }),
      tube(0.068, -0.15, -0.162, 0.009, BLACK),
      sights(0.097, 0.03, -0.14, 0x8dff6a),
    ],
    muzzle: [0, 0.068, -0.17],
    sight_m: 0.097,
    support: [-0.025, -0.04, 0.01],
    sound: bang(240, 0.09, 5200, 0.7),
    kick: 1,
    tracer: 0xffe9a8,
  },
  heavy_pistol: {
    title: "Heavy pistol",
    parts: [
      profile(
        [
          [-0.015, 0.04],
          [0.035, 0.05],
          [0.07, -0.02],
          [0.07, -0.085],
          [0.015, -0.085],
          [0.015, -0.01],
        ],
        0.036,
        WOOD,
      ),
      guard,
      profile(
        [
          [0.04, 0.035],
          [0.02, 0.1],
          [-0.095, 0.1],
          [-0.095, 0.03],
        ],
        0.026,
        STEEL,
      ),
      tube(0.063, -0.012, -0.075, 0.034, DARK, 6),
      tube(0.08, -0.09, -0.29, 0.016, STEEL),
      box([0.02, 0.026, 0.19], STEEL, { at: [0, 0.055, -0.19] }),
      box([0.01, 0.01, 0.2], DARK, { at: [0, 0.098, -0.19] }),
      box([0.008, 0.03, 0.012], BLACK, { at: [0, 0.085, 0.04], turn: [0.7, 0, 0] }),
      sights(0.114, 0.012, -0.275, 0xff6a3c),
    ],
    muzzle: [0, 0.08, -0.3],
    sight_m: 0.114,
    support: [-0.025, -0.045, 0.02],
    sound: [
      bang(150, 0.24, 3200, 1.1),
      { hz: 1900, wave: "square" as const, release_s: 0.012, volume: 0.15, after_s: 0.36 },
    ].flat(),
    kick: 2.6,
    tracer: 0xffc46b,
  },
  assault_rifle: {
    title: "Assault rifle",
    parts: [
      grip(BLACK),
      guard,
      profile(
        [
          [0.3, 0.09],
          [0.3, -0.04],
          [0.22, -0.03],
          [0.1, 0.025],
          [-0.1, 0.02],
          [-0.24, 0.035],
          [-0.25, 0.09],
        ],
        0.052,
        OLIVE,
      ),
      box([0.026, 0.12, 0.06], BLACK, { at: [0, -0.04, 0.15], turn: [0.1, 0, 0] }),
      box([0.03, 0.014, 0.32], DARK, { at: [0, 0.142, -0.06] }),
      [0.09, -0.21].map((z) => box([0.03, 0.055, 0.024], DARK, { at: [0, 0.112, z] })),
      ribs(5, [0.054, 0.02, 0.008], 0.062, -0.12, 0.024),
      tube(0.066, -0.25, -0.42, 0.011, BLACK),
      tube(0.066, -0.39, -0.44, 0.016, DARK),
      mirrored(rod([0.032, 0.1, -0.2], [0.032, 0.085, 0.04], 0.005, STEEL)),
      sights(0.161, 0.08, -0.21, 0x8dff6a),
    ],
    muzzle: [0, 0.066, -0.45],
    sight_m: 0.161,
    support: [-0.012, 0.005, -0.17],
    sound: bang(175, 0.075, 4200, 0.6),
    kick: 0.6,
    tracer: 0xfff3c4,
  },
  grenade_launcher: {
    title: "Grenade launcher",
    parts: [
      grip(BLACK),
      guard,
      box([0.05, 0.075, 0.13], DARK, { at: [0, 0.068, -0.02] }),
      tube(0.06, -0.08, -0.4, 0.036, BLACK, 10),
      [0, 1, 2, 3, 4, 5].map((rib) => tube(0.06, -0.13 - rib * 0.03, -0.15 - rib * 0.03, 0.043, OLIVE, 10)),
      tube(0.06, -0.36, -0.38, 0.039, 0xffb020, 10),
      box([0.03, 0.016, 0.36], DARK, { at: [0, 0.108, -0.14] }),
      mirrored(box([0.004, 0.06, 0.006], STEEL, { at: [0.016, 0.145, -0.24] })),
      [0.135, 0.155, 0.175].map((y) => box([0.032, 0.003, 0.004], 0xffb020, { at: [0, y, -0.24], glow: 1 })),
      tube(0.07, 0.04, 0.22, 0.012, STEEL),
      box([0.036, 0.11, 0.025], BLACK, { at: [0, 0.04, 0.23] }),
    ],
    muzzle: [0, 0.06, -0.41],
    sight_m: 0.155,
    support: [-0.015, 0, -0.21],
    sound: [
      { hz: 310, slide: -3.2, release_s: 0.16, volume: 1.5 },
      { hz: 500, wave: "noise", release_s: 0.07, filterHz: -900, volume: 0.8 },
    ],
    kick: 2.2,
    tracer: 0xffb020,
  },
  short_rifle: {
    title: "Short rifle",
    parts: [
      grip(BLACK),
      guard,
      box([0.044, 0.08, 0.2], TAN, { at: [0, 0.07, -0.04] }),
      box([0.03, 0.1, 0.062], BLACK, { at: [0, -0.01, -0.11], turn: [0.15, 0, 0] }),
      box([0.054, 0.058, 0.14], TAN, { at: [0, 0.08, -0.21] }),
      ribs(12, [0.026, 0.01, 0.012], 0.114, 0.04, 0.028),
      mirrored(box([0.003, 0.012, 0.1], 0x4de3ff, { at: [0.027, 0.082, -0.21], glow: 1 })),
      tube(0.08, -0.28, -0.31, 0.017, STEEL),
      box([0.062, 0.042, 0.055], DARK, { at: [0, 0.08, -0.335] }),
      tube(0.08, 0.06, 0.17, 0.016, BLACK),
      profile(
        [
          [0.14, 0.105],
          [0.26, 0.105],
          [0.26, -0.02],
          [0.22, -0.01],
          [0.14, 0.06],
        ],
        0.04,
        TAN,
      ),
      mirrored(box([0.004, 0.04, 0.03], BLACK, { at: [0.02, 0.138, -0.01] })),
      box([0.044, 0.004, 0.03], BLACK, { at: [0, 0.16, -0.01] }),
      box([0.003, 0.003, 0.003], 0x4de3ff, { at: [0, 0.14, -0.01], glow: 1 }),
    ],
    muzzle: [0, 0.08, -0.37],
    sight_m: 0.14,
    support: [-0.015, 0.025, -0.21],
    sound: [
      bang(105, 0.55, 2400, 1.5),
      { hz: 2400, wave: "saw" as const, slide: -14, release_s: 0.25, volume: 0.25, echo_s: 0.12 },
    ].flat(),
    kick: 4,
    tracer: 0x7deaff,
    beam: true,
  },
};
