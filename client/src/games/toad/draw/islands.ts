/** Lily pads, leaves on stalks, thorny rocks and the lotus. */
import { around, ball, box, cone, cylinder, type Parts, placed, rod, scatter } from "playhall/scene";
import { Vector3 } from "three";
import type { Island } from "../protocol";

export const PAD_TOP_M = 0.25;
const GREENS = [0x4aa843, 0x5cb648, 0x3f9c4a, 0x6abb45];

/** Its top is at y = 0. */
function pad(radiusM: number, seed: number, covered = (_: Vector3) => false): Parts {
  const edge = (step: number) =>
    new Vector3().setFromCylindricalCoords(radiusM, (step / 36) * 2 * Math.PI, 0.03);
  const rim = Array.from({ length: 36 }, (_, step) =>
    covered(edge(step + 0.5))
      ? []
      : rod(edge(step - 0.04).toArray(), edge(step + 1.04).toArray(), 0.13 + radiusM * 0.008, 0xa6dc62, {
          sides: 4,
        }),
  );
  const veins = Math.round(6 + radiusM * 0.6);
  const vein = box([0.09 + radiusM * 0.008, 0.02, radiusM * 0.86], 0x8fd468, { at: [0, 0, radiusM * 0.5] });
  const parts = [
    cylinder(radiusM, 0.3, GREENS[seed % GREENS.length], { at: [0, -0.15, 0], sides: 36, mottle: 0.07 }),
    around(veins, vein),
    Array.from({ length: Math.round(radiusM / 2) }, (_, index) => {
      const at = new Vector3().setFromCylindricalCoords(
        radiusM * (0.4 + 0.5 * scatter(seed, index)),
        index * 2.4,
        0,
      );
      return ball([0.22, 0.12, 0.22], 0xd6f6ff, { at: at.toArray(), glow: 0.4 });
    }),
  ];
  return [rim, placed(parts, { turn: [0, seed, 0] })];
}

function thorns(radiusM: number, seed: number): Parts {
  const heightM = 1.3 * radiusM;
  const spikes = Array.from({ length: 26 }, (_, index) => {
    const top = index % 2 === 0;
    const reach = radiusM * (top ? 0.75 * Math.sqrt(scatter(seed, index)) : 0.85);
    const root = new Vector3().setFromCylindricalCoords(
      reach,
      index * 2.4,
      heightM * (top ? 0.95 : 0.3 + 0.6 * scatter(index)),
    );
    const tip = root
      .clone()
      .multiplyScalar(top ? 1.15 : 1.35)
      .add({ x: 0, y: top ? 0.5 : 0, z: 0 });
    return rod(root.toArray(), tip.toArray(), 0.24, 0xb03060, { taper: 0, sides: 4 });
  });
  const rock = { at: [0, heightM / 2 - 0.25, 0], taper: 0.8, sides: 7, mottle: 0.14 } as const;
  return [cylinder(radiusM, heightM + 0.5, 0x9a92b4, rock), spikes];
}

const bloom = (petals: number, size: number, tilt: number, colour: number): Parts =>
  around(
    petals,
    placed(ball([size * 0.3, size * 0.08, size * 0.55], colour, { at: [0, 0, -size * 0.5], glow: 0.3 }), {
      at: [0, 0, -size * 0.38],
      turn: [tilt, 0, 0],
    }),
  );

/** It stands on y = 0. */
export const LOTUS: Parts = [
  bloom(10, 2.4, 0.1, 0xf25c9c),
  placed(bloom(10, 2.1, 0.32, 0xff92c0), { turn: [0, Math.PI / 10, 0] }),
  bloom(8, 1.75, 0.58, 0xffd6e8),
  cylinder(0.85, 0.12, 0xffd84a, { sides: 10, glow: 0.6 }),
];

/** Buds, duckweed and rushes in the water round an island, too small to be taken for ground. */
function fringe(seed: number): Parts {
  return Array.from({ length: 70 }, (_, index) => {
    const clump = index % 10;
    const angle = clump * 0.63 + seed + scatter(seed, index, 1) * 0.3;
    const { x, z } = new Vector3().setFromCylindricalCoords(
      31 + 14 * scatter(seed, clump) + 6 * scatter(index),
      angle,
      0,
    );
    const size = scatter(seed, index, 2);
    if (clump % 3 === 0) {
      const tall = 4 + 5 * size;
      return [
        rod([x, 0, z], [x + size - 0.5, tall, z], 0.1, 0x5e9e3c, { sides: 3 }),
        cylinder(0.24, 1.3, 0x7a4a2a, { at: [x + size - 0.5, tall, z], sides: 5 }),
        cone(0.3, tall * 0.7, 0x74b846, {
          at: [x + 0.5, tall * 0.35, z + 0.3],
          sides: 3,
          turn: [0.2, index, 0],
        }),
      ];
    }
    const weed = cylinder(0.4 + 0.7 * size, 0.1, GREENS[index % 4], { at: [x, 0.08, z], sides: 7 });
    return index % 7
      ? weed
      : [weed, ball([0.4, 0.6, 0.4], 0xffb3d2, { at: [x, 0.6, z], detail: 0, glow: 0.3 })];
  });
}

export function island({ at, pads, leaves, thorns: rocks }: Island, seed: number): Parts {
  // Where pads overlap, each is drawn a hair below the larger ones so that their tops do not flicker.
  const bySize = [...pads].sort((a, b) => b[2] - a[2]);
  const parts = [
    bySize.map(([x, z, radius], index) => {
      const covered = (at: Vector3) =>
        bySize.slice(0, index).some(([ox, oz, over]) => Math.hypot(x + at.x - ox, z + at.z - oz) < over);
      return placed(pad(radius, seed + index, covered), { at: [x, PAD_TOP_M - 0.025 * index, z] });
    }),
    leaves.map(([x, z, radius, height], index) => [
      placed(pad(radius, seed + index + 1), { at: [x, height, z] }),
      cone(radius * 0.8, 0.5, 0x3f8c44, { at: [x, height - 0.55, z], turn: [Math.PI, 0, 0], sides: 11 }),
      rod([x * 1.45, -0.2, z * 1.45], [x, height - 0.5, z], 0.2, 0x4c9440),
    ]),
    rocks.map(([x, z, radius], index) => placed(thorns(radius, seed + index), { at: [x, 0, z] })),
    fringe(seed),
  ];
  return placed(parts, { at: [at[0], 0, at[1]] });
}
