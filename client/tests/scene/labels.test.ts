import { expect, test } from "vitest";
import { haveRoom, slidClear } from "../../src/scene/labels";

const rect = (left, top, width = 20, height = 10) => ({ left, top, width, height });
const middle = { x: 100, y: 100 };

test("a label under a panel slides toward the middle until it is just clear", () => {
  const { left, top } = slidClear(rect(180, 95), [rect(150, 0, 50, 200)], middle);
  expect(top).toBe(95);
  expect(left + 20).toBeLessThanOrEqual(150);
  expect(left + 20).toBeGreaterThan(145);
});

test("a label stays where it is if it is clear, or if nowhere near is", () => {
  const label = rect(180, 95);
  expect(slidClear(label, [rect(0, 0), rect(185, 100, 0, 0)], middle)).toBe(label);
  expect(slidClear(label, [rect(0, 0, 200, 200)], middle)).toBe(label);
});

test("of labels that overlap the first shows, and a hidden one hides no other", () => {
  expect(haveRoom([rect(0, 0), rect(15, 0), rect(30, 0)], [])).toEqual([true, false, true]);
  expect(haveRoom([rect(0, 0), rect(15, 0)], [rect(-15, 5)])).toEqual([false, true]);
});
