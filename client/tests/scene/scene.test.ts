import { layOut } from "playhall/world";
import { Box3, type BufferAttribute, Vector3 } from "three";
import { expect, test } from "vitest";
import { groundFinder } from "../../src/scene/ground";
import { merge } from "../../src/scene/model";
import { box, mirrored, rod } from "../../src/scene/parts";
import { SHAPES } from "../../src/scene/props";
import { Resolution } from "../../src/scene/resolution";

const bounds = (parts: Parameters<typeof merge>[0][number]) =>
  new Box3().setFromBufferAttribute(merge([parts]).getAttribute("position") as BufferAttribute);

test("a mirrored part still faces outward", () => {
  const geometry = merge([mirrored(box([1, 1, 1], "red", { at: [3, 0, 0] }))]);
  const [positions, normals] = ["position", "normal"].map((name) => geometry.getAttribute(name));
  expect(positions.count).toBe(72);
  for (let index = 0; index < positions.count; index++) {
    const corner = new Vector3().fromBufferAttribute(positions, index);
    corner.x -= 3 * Math.sign(corner.x);
    expect(corner.dot(new Vector3().fromBufferAttribute(normals, index))).toBeCloseTo(0.5);
  }
});

test("a rod runs between its ends", () => {
  const { min, max } = bounds(rod([1, 2, 3], [1, 2, -5], 0.001, "red"));
  expect([...min, ...max].map(Math.round)).toEqual([1, 2, -5, 1, 2, 3]);
});

test.each(Object.keys(SHAPES))("the prop %s keeps near its unit cube", (name) => {
  const { min, max } = bounds(SHAPES[name]("red", {}));
  expect(Math.max(...max, ...min.negate())).toBeLessThan(0.65);
  expect(max.y + min.y).toBeGreaterThan(0.8);
});

test("shadows fall on the floor, ramp or bridge that is under the feet", () => {
  const { solids } = layOut({
    format: 1,
    title: "",
    bounds: [
      [-20, -1, -20],
      [20, 9, 20],
    ],
    pieces: [
      { box: [0, -1, 0, 30, 1, 30] },
      { box: [-9, 3, 0, 2, 1, 2] },
      { ramp: [9, 0, 0, 4, 2, 2], rises: "+x" },
    ],
  });
  const points = [
    [-9, 0],
    [-9, 6],
    [10, 5],
    [18, 0],
  ];
  expect(points.map(([x, y]) => groundFinder(solids)({ x, y, z: 0 }))).toEqual([0, 4, 1.5, null]);
});

test("resolution falls to half while frames are slow, returns, and ignores a hidden tab", () => {
  const resolution = new Resolution();
  const play = (fps: number, seconds: number) => {
    for (let frame = 0; frame < fps * seconds; frame++) resolution.frame(1 / fps);
    return resolution.share;
  };
  resolution.frame(300);
  expect([play(60, 2), play(20, 10), play(60, 120)]).toEqual([1, 0.5, 1]);
});
