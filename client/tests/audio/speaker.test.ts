import { expect, test } from "vitest";
import { placeSound } from "../../src/audio/speaker";

const ear = { x: 0, y: 0, z: 0 };
const heard = (x: number, z: number, yaw = 0) => placeSound(ear, yaw, { x, y: 0, z }, 60);

test("a sound is on the side that it comes from, however the listener turns", () => {
  expect(heard(10, 0).pan).toBeGreaterThan(0.8);
  expect(heard(10, 0, Math.PI).pan).toBeLessThan(-0.8);
  expect(heard(-10, 0, Math.PI / 2).pan).toBeCloseTo(0);
});

test("it is quieter far off and behind, and silent out of range", () => {
  expect(heard(0, -15).gain).toBeCloseTo(0.5, 1);
  expect(heard(0, 15).gain).toBeLessThan(heard(0, -15).gain);
  expect(heard(0, -61).gain).toBe(0);
});
