/** Everything that stands still: piers, trees, reeds, the hut. */
import {
  ball,
  box,
  cone,
  cylinder,
  flatten,
  mirrored,
  model,
  type Part,
  type Parts,
  placed,
  profile,
  rod,
  type Stage,
  scatter,
  scenery,
} from "playhall/scene";
import type { Prop, Zone } from "playhall/world";
import type { Mesh } from "three";
import { WOOD } from "../palette";
import { type Shore, swell } from "./shore";

const TILE_M = 45;

const pick = <T>(options: readonly T[], chance: number): T => options[Math.floor(chance * options.length)];
const times = (count: number) => Array.from({ length: count }, (_, index) => index);

function pine(chance: number, tiers = 3): Parts {
  const green = pick([0x2f6e4a, 0x3c7f4b, 0x2a6150], chance);
  return [
    cylinder(0.28, 1.8, WOOD.dark, { at: [0, 0.9, 0], sides: 4 }),
    times(tiers).map((tier) =>
      cone(1.9 - (tier * 1.35) / tiers, 1.4 + 4.2 / tiers, green, {
        at: [0, 3 + (tier * 4.2) / tiers, 0],
        turn: [0, tier, 0],
        sides: 6,
        mottle: 0.08,
      }),
    ),
  ];
}

function maple(chance: number): Parts {
  const leaf = pick([0xe8863a, 0xf0b23f, 0xd95b3b, 0x8fb744], chance);
  const crown = { detail: 0, mottle: 0.1 };
  return [
    cylinder(0.3, 3, WOOD.dark, { at: [0, 1.5, 0], sides: 5, taper: 0.6 }),
    ball(1.8, leaf, { at: [0, 4.1, 0], ...crown }),
    ball(1.2, leaf, { at: [1.2, 3.3, 0.4], ...crown }),
    ball(1.1, leaf, { at: [-1.1, 3.4, -0.5], ...crown }),
  ];
}

const gable = (half: number, base: number, top: number): [number, number][] => [
  [-half, base],
  [half, base],
  [0, top],
];

const SHAPES: Record<string, (chance: number) => Parts> = {
  pine,
  maple,
  lantern: () => [
    box([0.13, 2, 0.13], WOOD.dark, { at: [0, 1, 0] }),
    box([0.24, 0.34, 0.24], 0xffe08a, { at: [0, 2.15, 0], taper: 1.3, glow: 1 }),
    cone(0.32, 0.2, 0x44352e, { at: [0, 2.42, 0], sides: 4 }),
  ],
  barrel: () => [
    cylinder(0.45, 1, WOOD.plank, { at: [0, 0.5, 0], mottle: 0.08 }),
    [0.22, 0.78].map((y) => cylinder(0.47, 0.08, 0x4b4a55, { at: [0, y, 0] })),
  ],
  boat: (chance) => {
    const paint = pick([0xd9534a, 0x3f88c5, 0xf4f1de], chance);
    return [
      box([1.1, 0.1, 2.4], WOOD.dark, { at: [0, 0.06, 0.3] }),
      cone(0.62, 0.1, WOOD.dark, { at: [0, 0.06, -1.05], sides: 3 }),
      mirrored([
        box([0.1, 0.5, 2.4], paint, { at: [0.6, 0.15, 0.3], turn: [0, 0, -0.2] }),
        box([0.1, 0.5, 1.15], paint, { at: [0.3, 0.15, -1.35], turn: [0, 0.56, -0.15] }),
      ]),
      box([1.25, 0.5, 0.1], paint, { at: [0, 0.15, 1.5] }),
      [-0.3, 0.8].map((z) => box([1.2, 0.06, 0.35], WOOD.pale, { at: [0, 0.28, z] })),
    ];
  },
  hut: () => [
    times(7).map((row) =>
      box([7, 0.42, 6], row % 2 ? 0xb8493c : 0xa94034, { at: [0, 0.21 + row * 0.42, 0] }),
    ),
    profile(gable(3, 2.94, 4.7), 7, 0xf1e2c4),
    [1, -1].map((side) =>
      box([7.8, 0.18, 4.2], 0x4c5a6b, { at: [0, 3.8, side * 1.75], turn: [side * 0.54, 0, 0] }),
    ),
    box([0.1, 2.1, 1.2], WOOD.dark, { at: [3.52, 1.05, 1.2] }),
    box([0.1, 1, 1.6], 0xffe08a, { at: [3.52, 1.7, -1.2], glow: 1 }),
    [-1.6, 1.6].map((x) => box([1.3, 1, 0.1], 0xffe08a, { at: [x, 1.7, -3.02], glow: 1 })),
    box([0.7, 1.6, 0.7], 0x8b8794, { at: [-2, 4.6, 0.8] }),
  ],
};

function prop({ shape, centre: [x, y, z], size, yaw }: Prop): Parts {
  const [chance, isTree] = [scatter(x, z), shape === "pine" || shape === "maple"];
  const scale = isTree ? (0.8 + 0.4 * scatter(z, x)) * (size[0] / 3.8) : 1;
  const parts = SHAPES[shape]?.(chance) ?? [];
  return placed(parts, { at: [x, y - size[1] / 2, z], turn: [0, isTree ? chance * 6 : yaw, 0], scale });
}

const LONGEST_BOARD_M = 4.2;

/** Boards laid across the zone's length, just proud of the ground. */
function planks({ low, high }: Zone): Parts {
  const [width, depth] = [high[0] - low[0], high[2] - low[2]];
  const [boards, span] = [Math.round(Math.max(width, depth) * 2), Math.min(width, depth) + 0.1];
  // A software renderer gets the depth of a long sliver wrong where it passes the camera.
  const lengths = Math.ceil(span / LONGEST_BOARD_M);
  return times(boards).map((index) =>
    times(lengths).map((length) => {
      const [along, across] = [(index + 0.5) / 2, (span * (length + 0.5)) / lengths - 0.05];
      const colour = pick(
        index % 2 ? [WOOD.plank, 0xb07a4c] : [WOOD.pale, 0xc6915d],
        scatter(index, low[0] + length, low[2]),
      );
      return width > depth
        ? box([0.5, 0.14, span / lengths], colour, { at: [low[0] + along, -0.05, low[2] + across] })
        : box([span / lengths, 0.14, 0.5], colour, { at: [low[0] + across, -0.05, low[2] + along] });
    }),
  );
}

function pier(zone: Zone, shore: Shore): Parts {
  const { low, high } = zone;
  const stops = (axis: number) => {
    const spans = Math.max(1, Math.round((high[axis] - low[axis]) / 3.5));
    return times(spans + 1).map((index) => low[axis] + ((high[axis] - low[axis]) * index) / spans);
  };
  const byWater = (x: number, z: number) =>
    [-0.2, 0.2].some((dx) => [-0.2, 0.2].some((dz) => shore.isPool(x + dx, z + dz)));
  const [x, z] = [(low[0] + high[0]) / 2, (low[2] + high[2]) / 2];
  return [
    planks(zone),
    box([high[0] - low[0], 0.2, high[2] - low[2]], WOOD.dark, { at: [x, -0.14, z] }),
    stops(0).map((x) =>
      stops(2)
        .filter((z) => byWater(x, z))
        .map((z) => cylinder(0.16, 1.3, WOOD.dark, { at: [x, -0.2, z], sides: 6 })),
    ),
  ];
}

function path({ low, high }: Zone): Parts {
  return times(Math.floor(high[2] - low[2])).map((step) => {
    const x = (low[0] + high[0]) / 2 + (step % 2 ? 0.5 : -0.5) + scatter(step) * 0.4;
    const stone = { at: [x, 0, low[2] + step + 0.6] as const, turn: [0, step, 0] as const, sides: 6 };
    return cylinder(0.5 + 0.2 * scatter(step, 1), 0.06, 0xcfc2ad, stone);
  });
}

function reeds(chance: number): Parts {
  return times(4).map((index) => {
    const [x, z] = [scatter(chance, index) - 0.5, scatter(index, chance) - 0.5];
    const tall = 1 + 0.7 * scatter(index, chance, 2);
    return [
      rod([x * 0.6, 0, z * 0.6], [x, tall, z], 0.05, 0x7d9c3a, { sides: 3, taper: 0.3 }),
      index % 2 ? cylinder(0.06, 0.3, 0x6b4226, { at: [x, tall, z], sides: 4 }) : [],
    ];
  });
}

/** What grows at one spot, by how far it is from the bank. */
function growth(shore: Shore, x: number, z: number): Parts {
  const [out_m, chance] = [shore.offshore(x, z), scatter(x, z, 3)];
  const lush = swell(x / 4 + 20, z / 4);
  if (out_m > 0.1 && out_m < 0.9) {
    if (lush > 0.55) return placed(reeds(chance), { at: [x, shore.surface, z] });
    const stone = { at: [x, -0.35, z] as const, turn: [chance * 9, x, 0] as const, detail: 0, mottle: 0.1 };
    return chance < 0.22 ? ball(0.35 + chance * 2, 0x9b98a3, stone) : [];
  }
  if (out_m > 1.3 && out_m < 3.2 && lush > 0.62 && chance < 0.45)
    return [
      cylinder(0.3 + chance * 0.6, 0.03, 0x5aa84a, { at: [x, shore.surface + 0.01, z], sides: 7 }),
      chance < 0.12 ? ball(0.13, 0xffb3d1, { at: [x, shore.surface + 0.12, z], detail: 0, glow: 0.4 }) : [],
    ];
  if (out_m > -2.5 || chance > 0.16) return [];
  const petal = pick([0xfff6e0, 0xffd447, 0xf081a8], scatter(z, x));
  return [
    cone(0.16, 0.36, 0x5f9638, { at: [x, 0.16, z], sides: 3 }),
    chance < 0.08
      ? cone(0.12, 0.12, petal, { at: [x, 0.38, z], turn: [Math.PI, 0, 0], sides: 4, glow: 0.5 })
      : [],
  ];
}

function undergrowth(shore: Shore, density: number): Parts {
  const { low, high } = shore.level;
  const paved = [...shore.piers, ...shore.zones("deck"), ...shore.zones("path")];
  const parts: Parts[] = [];
  for (let i = low[0]; i < high[0]; i++)
    for (let j = low[2]; j < high[2]; j++) {
      const [x, z] = [i + scatter(i, j), j + scatter(j, i)];
      const bare = paved.some(
        (by) => x > by.low[0] - 1 && x < by.high[0] + 1 && z > by.low[2] - 1 && z < by.high[2] + 1,
      );
      if (!bare && scatter(i, j, 5) < density) parts.push(growth(shore, x, z));
    }
  return parts;
}

/** A forest outside the level's bounds, and clouds over it. */
function distance(shore: Shore, density: number): Parts {
  const { low, high } = shore.level;
  const trees = times(520 * density).map((index) => {
    const [x, z] = [(scatter(index, 1) - 0.5) * 170, (scatter(index, 2) - 0.5) * 170 + 8];
    if (x > low[0] - 1 && x < high[0] + 1 && z > low[2] - 1 && z < high[2] + 1) return [];
    const tree = index % 7 ? flatten(pine(scatter(index), 2)).slice(1) : maple(scatter(index));
    return placed(tree, {
      at: [x, shore.height(x, z) - 1.2, z],
      scale: (1 + 0.7 * scatter(index, 3)) / density ** 0.25,
    });
  });
  const clouds = times(14).map((index) => {
    const [x, z] = [Math.sin(index * 2.4) * 150, Math.cos(index * 2.4) * 150];
    const puffs = times(3).map((puff) =>
      ball([13 - puff * 3, 3.4, 7], 0xfff1e0, {
        at: [puff * 9 - 9, puff % 2 ? 2 : 0, 0],
        detail: 0,
        glow: 0.8,
      }),
    );
    return placed(puffs, { at: [x, 30 + 22 * scatter(index), z], turn: [0, index * 2.4, 0] });
  });
  return [trees, clouds];
}

/** One mesh for each square of ground, so that what is behind the camera costs nothing. */
function tiled(parts: Parts, receiveShadow: boolean): Mesh[] {
  const tiles = new Map<string, Part[]>();
  for (const each of flatten(parts)) {
    const key = [12, 14].map((at) => Math.floor(each.matrix.elements[at] / TILE_M)).join();
    tiles
      .set(key, tiles.get(key) ?? [])
      .get(key)
      ?.push(each);
  }
  return [...tiles.values()].map((tile) => Object.assign(model(tile), { receiveShadow }));
}

export function plantScenery(stage: Stage, shore: Shore): void {
  const { level } = shore;
  const built = [shore.piers.map((zone) => pier(zone, shore)), shore.zones("deck").map(planks)];
  // Without a graphics card every triangle costs, so less grows.
  const density = stage.software ? 0.4 : 1;
  stage.scene.add(
    shore.ground(),
    scenery(level.props.map(prop)),
    model([built, shore.zones("path").map(path)]),
    ...tiled([undergrowth(shore, density), distance(shore, density)], false),
  );
  stage.castShadows(level.low, level.high);
}
