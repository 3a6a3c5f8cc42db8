/**
 * A level with every kit, repeat and mirror laid out, as world/level.py does on the server, which also checks it.
 *
 * Metres, y up. Angles here are radians, as three.js takes them in the order "YXZ": yaw 0 faces -z and
 * grows to the left; pitch grows upward.
 */

export type Vec = [x: number, y: number, z: number];
export type Side = "-z" | "-x" | "+z" | "+x";
export type Data = Record<string, unknown>;

export interface Material {
  color: string;
  /** The colour of faces that look up. */
  top?: string;
  pattern?: string;
  glow?: number;
  opacity?: number;
}

interface Labels {
  name: string;
  tags: string[];
  data: Data;
}

export interface Zone extends Labels {
  low: Vec;
  high: Vec;
}

export interface Solid extends Zone {
  /** Empty for a solid that is not drawn. */
  material: string;
  /** The side at which a ramp has its full height; null for a box. */
  rises: Side | null;
}

export interface Spawn extends Labels {
  at: Vec;
  yaw: number;
}

export interface Prop extends Labels {
  shape: string;
  material: string;
  /** The shape fills a box of `size` about this point, and is then turned about it. */
  centre: Vec;
  size: Vec;
  yaw: number;
  pitch: number;
  roll: number;
}

export interface Level {
  title: string;
  low: Vec;
  high: Vec;
  materials: Record<string, Material>;
  solids: Solid[];
  zones: Zone[];
  spawns: Spawn[];
  props: Prop[];
  look: Data;
  data: Data;
}

type Block = [x: number, y: number, z: number, width: number, height: number, depth: number];

/** world/level_file.py describes each field. */
export interface Piece extends Partial<Labels> {
  box?: Block;
  ramp?: Block;
  zone?: Block;
  spawn?: Vec;
  prop?: Block;
  use?: string;
  group?: Piece[];
  rises?: Side;
  shape?: string;
  yaw?: number;
  tilt?: [pitch: number, roll: number];
  material?: string;
  at?: Vec;
  turn?: number;
  paint?: Record<string, string>;
  repeat?: [count: number, x: number, y: number, z: number][];
  mirror?: "" | "x" | "z" | "xz";
  around?: 1 | 2 | 4;
}

export interface LevelFile {
  format: 1;
  title: string;
  bounds: [Vec, Vec];
  pieces: Piece[];
  materials?: Record<string, Material>;
  kits?: Record<string, Piece[]>;
  look?: Data;
  data?: Data;
}

/** Where a piece's own x and z axes and its origin lie in its parent. */
class Frame {
  constructor(
    readonly xx = 1,
    readonly xz = 0,
    readonly zx = 0,
    readonly zz = 1,
    readonly origin: Vec = [0, 0, 0],
  ) {}

  direction(x: number, z: number): [number, number] {
    return [this.xx * x + this.zx * z, this.xz * x + this.zz * z];
  }

  point(x: number, y: number, z: number): Vec {
    const [dx, dz] = this.direction(x, z);
    return [this.origin[0] + dx, this.origin[1] + y, this.origin[2] + dz];
  }

  yaw(degrees: number): number {
    const [x, z] = this.direction(-Math.sin(degrees * RADIANS), -Math.cos(degrees * RADIANS));
    return Math.atan2(-x, -z);
  }

  within(outer: Frame): Frame {
    const axes = [...outer.direction(this.xx, this.xz), ...outer.direction(this.zx, this.zz)];
    return new Frame(axes[0], axes[1], axes[2], axes[3], outer.point(...this.origin));
  }
}

const RADIANS = Math.PI / 180;
export const SIDES: readonly Side[] = ["-z", "-x", "+z", "+x"];
const TURNS = [new Frame(), new Frame(0, -1, 1, 0), new Frame(-1, 0, 0, -1), new Frame(0, 1, -1, 0)];
const snap = (metres: number) => Math.floor(metres * 1000 + 0.5) / 1000;

function* copies({ at = [0, 0, 0], repeat = [], mirror = "", around = 1, turn = 0 }: Piece) {
  let origins = [at];
  for (const [count, dx, dy, dz] of repeat)
    origins = origins.flatMap(([x, y, z]) =>
      Array.from({ length: count }, (_, step): Vec => [x + step * dx, y + step * dy, z + step * dz]),
    );
  for (let spin = 0; spin < around; spin++)
    for (const signX of mirror.includes("x") ? [1, -1] : [1])
      for (const signZ of mirror.includes("z") ? [1, -1] : [1]) {
        const outer = new Frame(signX, 0, 0, signZ).within(TURNS[(spin * 4) / around]);
        for (const origin of origins)
          yield TURNS[turn & 3].within(new Frame(1, 0, 0, 1, origin).within(outer));
      }
}

function corners([x, y, z, width, height, depth]: Block, frame: Frame): { low: Vec; high: Vec } {
  const a = frame.point(x - width / 2, y, z - depth / 2);
  const b = frame.point(x + width / 2, y + height, z + depth / 2);
  return {
    low: [snap(Math.min(a[0], b[0])), snap(a[1]), snap(Math.min(a[2], b[2]))],
    high: [snap(Math.max(a[0], b[0])), snap(b[1]), snap(Math.max(a[2], b[2]))],
  };
}

function add(level: Level, piece: Piece, labels: Labels, material: string, frame: Frame): void {
  if (piece.box) level.solids.push({ ...corners(piece.box, frame), ...labels, material, rises: null });
  if (piece.ramp) {
    const quarters = Math.round(frame.yaw(90 * SIDES.indexOf(piece.rises ?? "-z")) / (Math.PI / 2));
    level.solids.push({ ...corners(piece.ramp, frame), ...labels, material, rises: SIDES[quarters & 3] });
  }
  if (piece.zone) level.zones.push({ ...corners(piece.zone, frame), ...labels });
  if (piece.spawn)
    level.spawns.push({
      at: frame.point(...piece.spawn).map(snap) as Vec,
      yaw: frame.yaw(piece.yaw ?? 0),
      ...labels,
    });
  if (piece.prop) {
    const [x, y, z, ...size] = piece.prop;
    const [pitch, roll] = piece.tilt ?? [0, 0];
    const handedness = frame.xx * frame.zz - frame.xz * frame.zx;
    level.props.push({
      ...labels,
      shape: piece.shape ?? "box",
      material,
      centre: frame.point(x, y + size[1] / 2, z),
      size,
      yaw: frame.yaw(piece.yaw ?? 0),
      pitch: pitch * RADIANS,
      roll: roll * RADIANS * handedness,
    });
  }
}

export function layOut(file: LevelFile): Level {
  const { title, bounds, materials = {}, kits = {}, look = {}, data = {} } = file;
  const [low, high] = bounds;
  const level: Level = {
    title,
    low,
    high,
    materials,
    look,
    data,
    solids: [],
    zones: [],
    spawns: [],
    props: [],
  };
  const place = (piece: Piece, frame: Frame, parent: Labels, swaps: Map<string, string>) => {
    const labels = {
      name: piece.name || parent.name,
      tags: [...parent.tags, ...(piece.tags ?? [])],
      data: { ...parent.data, ...piece.data },
    };
    const painted = (material: string) => swaps.get(material) ?? material;
    const paint = new Map(swaps);
    for (const [old, fresh] of Object.entries(piece.paint ?? {})) paint.set(old, painted(fresh));
    for (const copy of copies(piece)) {
      const here = copy.within(frame);
      add(level, piece, labels, painted(piece.material ?? ""), here);
      for (const child of piece.use ? kits[piece.use] : (piece.group ?? []))
        place(child, here, labels, paint);
    }
  };
  for (const piece of file.pieces) place(piece, new Frame(), { name: "", tags: [], data: {} }, new Map());
  return level;
}

/** Fetches `levels/NAME.json` from a game's static folder, which is `connection.staticUrl`. */
export async function loadLevel(staticUrl: string, name: string): Promise<Level> {
  const response = await fetch(`${staticUrl}levels/${encodeURIComponent(name)}.json`);
  if (!response.ok) throw new Error(`The level ${name} did not load (${response.status})`);
  return layOut(await response.json());
}
