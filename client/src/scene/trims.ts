/** Patterns that add geometry to a box, so that it reads as a house, a crate or a railing. */
import { Color, PlaneGeometry } from "three";
import { box, type Colour, type Parts, part, placed, scatter, type Triple } from "./parts";

export interface Trim {
  /** The pattern of the box itself, or null if the trim is drawn in its place. */
  surface: string | null;
  /** The origin is the middle of the box's underside. */
  parts(size: Triple, colour: Colour, seed: number): Parts;
}

const STOREY_M = 3;
const BAY_M = 2.8;
const STONE = 0xf6ecd9;
const SHUTTERS = [0x2a7f86, 0x3f6fb5, 0x7a4a32, 0x4d8a4a];
const FLOWERS = [0xe8488a, 0xffc531, 0xf2632e];
const PLANE = new PlaneGeometry();

const darker = (colour: Colour, share: number) => new Color(colour).multiplyScalar(share).getHex();
const panel = (width: number, height: number, colour: Colour, at: Triple, glow = 0) =>
  part(PLANE, colour, { at, glow }, [width, height, 1]);

/** Calls `face` for each wall, whose own x runs along it and whose z points out. */
function onWalls([x, , z]: Triple, face: (width: number, side: number) => Parts): Parts {
  return [0, 1, 2, 3].map((side) => {
    const [width, depth] = side % 2 ? [z, x] : [x, z];
    return placed(placed(face(width, side), { at: [0, 0, depth / 2] }), {
      turn: [0, (side * Math.PI) / 2, 0],
    });
  });
}

function spaced(length: number, gap: number): number[] {
  const count = Math.floor(length / gap);
  return Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * length);
}

function house(size: Triple, colour: Colour, seed: number): Parts {
  const [x, y, z] = size;
  const shutter = SHUTTERS[Math.floor(seed * SHUTTERS.length)];
  const window = (roll: number): Parts => [
    panel(1.7, 1.3, shutter, [0, 0, 0.02]),
    panel(0.95, 1.5, STONE, [0, 0, 0.035]),
    [-0.2, 0.2].map((across) => panel(0.33, 1.24, 0x2b3d5c, [across, 0, 0.05])),
    roll < 0.35
      ? box([1.1, 0.22, 0.24], FLOWERS[Math.floor(roll * 8.5)], { at: [0, -0.8, 0.12], shade: 0.6 })
      : [],
  ];
  const door = [
    panel(1.5, 2.35, STONE, [0, -0.55, 0.06]),
    panel(1.15, 2.15, darker(shutter, 0.6), [0, -0.65, 0.08]),
  ];
  const storeys = Array.from({ length: Math.floor((y + 0.2) / STOREY_M) }, (_, storey) => storey);
  return [
    box([x + 0.08, Math.min(0.6, y / 4), z + 0.08], darker(colour, 0.55), {
      at: [0, Math.min(0.3, y / 8), 0],
    }),
    box([x + 0.24, 0.22, z + 0.24], STONE, { at: [0, y - 0.15, 0] }),
    onWalls(size, (width, side) =>
      spaced(width, BAY_M).map((along, bay) =>
        storeys.map((storey) => {
          const roll = scatter(seed + side, bay, storey);
          return placed(storey === 0 && roll > 0.72 ? door : window(roll), {
            at: [along, storey * STOREY_M + 1.75, 0],
          });
        }),
      ),
    ),
  ];
}

function crate(size: Triple, colour: Colour): Parts {
  const height = size[1];
  const frame = darker(colour, 0.55);
  const edge = Math.min(0.16, height / 6);
  return onWalls(size, (width) => [
    [edge / 2, height - edge / 2].map((y) => panel(width, edge, frame, [0, y, 0.015])),
    [-1, 1].map((sign) => panel(edge, height, frame, [(sign * (width - edge)) / 2, height / 2, 0.015])),
    placed(panel(Math.hypot(width, height) - 2 * edge, edge, frame, [0, 0, 0.015]), {
      at: [0, height / 2, 0],
      turn: [0, 0, Math.atan2(height, width)],
    }),
  ]);
}

function factory(size: Triple, colour: Colour, seed: number): Parts {
  const [x, y, z] = size;
  const steel = darker(colour, 0.4);
  return [
    [0.25, y - 0.3].map((height) => box([x + 0.2, 0.5, z + 0.2], steel, { at: [0, height, 0] })),
    onWalls(size, (width, side) =>
      spaced(width, 5).map((along, bay) => [
        box([0.45, y - 0.1, 0.3], steel, { at: [along - 2.2, y / 2, 0] }),
        (y < 5 ? [] : [-0.9, 0, 0.9]).map((pane) => {
          const lit = scatter(seed + side, bay, pane);
          return panel(0.75, 1.3, darker(0xffa23e, lit < 0.25 ? 0.05 : lit), [along + pane, y - 2, 0.03], 1);
        }),
      ]),
    ),
  ];
}

/** Posts `gap_m` apart between rails at these shares of the height, along the box's longer side. */
function fence(gap_m: number, rails: readonly number[]): Trim {
  return {
    surface: null,
    parts([x, y, z], colour) {
      const length = Math.max(x, z);
      const count = Math.max(1, Math.round(length / gap_m));
      const posts = Array.from({ length: count + 1 }, (_, index) => (index / count - 0.5) * (length - 0.1));
      const parts = [
        posts.map((along) => box([0.09, y - 0.02, 0.09], colour, { at: [along, y / 2, 0], shade: 0.3 })),
        rails.map((share) => box([length, 0.1, 0.12], colour, { at: [0, share * y - 0.05, 0] })),
      ];
      return placed(parts, { turn: [0, x < z ? Math.PI / 2 : 0, 0] });
    },
  };
}

export const TRIMS: Record<string, Trim> = {
  house: { surface: "plaster", parts: house },
  factory: { surface: "bricks", parts: factory },
  crate: { surface: "planks", parts: crate },
  railing: fence(1.5, [0.55, 1]),
  bars: fence(0.4, [0.05, 0.5, 1]),
};
