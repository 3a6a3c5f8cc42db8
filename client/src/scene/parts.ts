/** The parts that flat-shaded models are built from. Models stand on y = 0 and face -z. */
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Euler,
  ExtrudeGeometry,
  IcosahedronGeometry,
  Matrix4,
  Quaternion,
  Shape,
  TorusGeometry,
  Vector2,
  Vector3,
} from "three";

export type Triple = readonly [number, number, number];
export type Colour = number | string;

export interface Point {
  x: number;
  y: number;
  z: number;
}

export interface Placing {
  at?: Triple;
  /** Radians about x, y and z; z is applied first and y last. */
  turn?: Triple;
  scale?: Triple | number;
}

export interface Finish extends Placing {
  /** Multiplied by each crowd member's tint, such as a team's colour. */
  tinted?: boolean;
  /** From 0, lit by the sun, to 1, shining by itself. */
  glow?: number;
  /** Varies the brightness from face to face by up to this share, as on rock or leaves. */
  mottle?: number;
  /** Darkens the part toward its foot by this share. */
  shade?: number;
}

export interface Part {
  shape: BufferGeometry;
  matrix: Matrix4;
  colour: Colour;
  finish: Finish;
}

/** Parts may nest to any depth, so a function can return a piece of a model. */
export type Parts = Part | readonly Parts[];

const shapes = new Map<string, BufferGeometry>();

function shared(key: string, make: () => BufferGeometry): BufferGeometry {
  const shape = shapes.get(key) ?? make();
  shapes.set(key, shape);
  return shape;
}

function matrixOf({ at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: Placing): Matrix4 {
  const size = typeof scale === "number" ? new Vector3(scale, scale, scale) : new Vector3(...scale);
  const rotation = new Quaternion().setFromEuler(new Euler(...turn, "YXZ"));
  return new Matrix4().compose(new Vector3(...at), rotation, size);
}

/** A part from any three.js geometry. */
export function part(
  shape: BufferGeometry,
  colour: Colour,
  finish: Finish = {},
  size: Triple = [1, 1, 1],
): Part {
  return { shape, colour, finish, matrix: matrixOf(finish).scale(new Vector3(...size)) };
}

/** Centred on `at`, as every part is. `taper` scales the top face. */
export function box(size: Triple, colour: Colour, finish: Finish & { taper?: number } = {}): Part {
  const taper = finish.taper ?? 1;
  const shape = shared(`box ${taper}`, () => {
    const cube = new BoxGeometry();
    const corners = cube.getAttribute("position");
    for (let i = 0; i < corners.count; i++)
      if (corners.getY(i) > 0) corners.setXYZ(i, corners.getX(i) * taper, 0.5, corners.getZ(i) * taper);
    return cube;
  });
  return part(shape, colour, finish, size);
}

/** A ball, or with three radii an egg. `detail` 0 has 20 faces, 1 has 80 and 2 has 180. */
export function ball(
  radius: number | Triple,
  colour: Colour,
  finish: Finish & { detail?: number } = {},
): Part {
  const detail = finish.detail ?? 1;
  const shape = shared(`ball ${detail}`, () => new IcosahedronGeometry(1, detail));
  return part(shape, colour, finish, typeof radius === "number" ? [radius, radius, radius] : radius);
}

type Round = Finish & { sides?: number; taper?: number };

/** Upright. `taper` scales the top's radius. */
export function cylinder(radius: number, height: number, colour: Colour, finish: Round = {}): Part {
  const { sides = 8, taper = 1 } = finish;
  const make = () => new CylinderGeometry(taper, 1, 1, sides, 1, false, Math.PI / sides);
  return part(shared(`cylinder ${sides} ${taper}`, make), colour, finish, [radius, height, radius]);
}

export function cone(radius: number, height: number, colour: Colour, finish: Round = {}): Part {
  return cylinder(radius, height, colour, { ...finish, taper: 0 });
}

/** A cylinder between two points: a limb, a rope, a barrel. `taper` scales the `to` end. */
export function rod(from: Triple, to: Triple, radius: number, colour: Colour, finish: Round = {}): Part {
  const start = new Vector3(...from);
  const along = new Vector3(...to).sub(start);
  const made = cylinder(radius, along.length(), colour, { sides: 5, ...finish });
  const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.clone().normalize());
  made.matrix.premultiply(
    new Matrix4().compose(start.addScaledVector(along, 0.5), turn, new Vector3(1, 1, 1)),
  );
  return made;
}

/** A ring that lies flat. */
export function hoop(radius: number, thickness: number, colour: Colour, finish: Round = {}): Part {
  const sides = finish.sides ?? 12;
  const make = () => new TorusGeometry(radius, thickness, 4, sides).rotateX(Math.PI / 2);
  return part(shared(`hoop ${radius} ${thickness} ${sides}`, make), colour, finish);
}

/** A side view, as [z, y] points, given a width along x: a gun, a fin, a gable. */
export function profile(
  outline: readonly (readonly [number, number])[],
  width: number,
  colour: Colour,
  finish: Finish = {},
): Part {
  const make = () =>
    new ExtrudeGeometry(new Shape(outline.map(([z, y]) => new Vector2(z, y))), { bevelEnabled: false })
      .translate(0, 0, -0.5)
      .rotateY(-Math.PI / 2);
  return part(shared(`profile ${outline}`, make), colour, finish, [width, 1, 1]);
}

export function flatten(parts: Parts): Part[] {
  return "shape" in parts ? [parts] : parts.flatMap(flatten);
}

/** The parts moved, turned and scaled as one. */
export function placed(parts: Parts, placing: Placing): Part[] {
  const matrix = matrixOf(placing);
  return flatten(parts).map((each) => ({ ...each, matrix: matrix.clone().multiply(each.matrix) }));
}

/** The parts, each shining by itself at least this much, so that they stand out in the dark. */
export function glowing(parts: Parts, least: number): Part[] {
  return flatten(parts).map((each) => ({
    ...each,
    finish: { ...each.finish, glow: Math.max(least, each.finish.glow ?? 0) },
  }));
}

/** The parts and their reflection across x = 0. */
export function mirrored(parts: Parts): Part[] {
  return [...flatten(parts), ...placed(parts, { scale: [-1, 1, 1] })];
}

/** `count` copies turned evenly about the y axis. */
export function around(count: number, parts: Parts): Part[] {
  const turns = Array.from({ length: count }, (_, index) => (index / count) * 2 * Math.PI);
  return turns.flatMap((yaw) => placed(parts, { turn: [0, yaw, 0] }));
}

/** A number from 0 to 1 that depends only on its arguments, so that scenery is the same for everyone. */
export function scatter(a: number, b = 0, c = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + c * 74.7 + 1.3) * 43758.5453;
  return wave - Math.floor(wave);
}
