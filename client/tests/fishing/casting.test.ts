import { expect, test } from "vitest";
import { castSpot } from "../../src/games/fishing/casting";

const angler = { x: 0, z: 0 };
const besidePier = (x) => Math.abs(x) > 2;

test("a cast at open water lands there, or as far toward it as the rod reaches", () => {
  expect(castSpot(angler, { x: 5, z: -6 }, 16, besidePier)).toEqual({ x: 5, z: -6 });
  expect(castSpot(angler, { x: 30, z: -40 }, 10, besidePier)).toEqual({ x: 6, z: -8 });
});

test("a cast at a pier lands off its nearer side, within range", () => {
  const { x, z } = castSpot(angler, { x: -1, z: -40 }, 16, besidePier);
  expect(x).toBeLessThan(-2.25);
  expect(x).toBeGreaterThan(-3);
  expect(Math.hypot(x, z)).toBeLessThanOrEqual(16);
});

test("a cast far from any water is not moved", () => {
  expect(castSpot(angler, { x: 0, z: -5 }, 16, (x) => x > 6)).toBeNull();
});
