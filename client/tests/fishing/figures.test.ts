import { expect, test } from "vitest";
import { nextStep, shownStandings, working } from "../../src/games/fishing/hud/figures";
import type { Rival } from "../../src/games/fishing/protocol";

const field = (places: number[]) =>
  Object.fromEntries(places.map((place, seat) => [seat, { place } as Rival]));
const seats = (places: number[], viewer: number) =>
  shownStandings(field(places), viewer, 3).map(([seat]) => seat);

test("the best rows are shown in order", () => {
  expect(seats([3, 1, 4, 2], 0)).toEqual([1, 3, 0]);
  expect(seats([3, 1, 4, 2], -1)).toEqual([1, 3, 0]);
});

test("a viewer outside them takes the last row, with their true place", () => {
  expect(shownStandings(field([1, 2, 3, 4, 5]), 4, 3).at(-1)).toEqual([4, { place: 5 }]);
});

test("a viewer comes first among those they tie with", () => {
  expect(seats([1, 1, 1, 1], 3)).toEqual([3, 0, 1]);
});

test("a catch is shown with its working", () => {
  expect(
    working({ base: 3, factors: { combo: 1.2, "golden-time": 2, "fish-beacon": 1.3 }, points: 9.4 }),
  ).toBe("3 × 1.2 combo × 2 Golden Time × 1.3 beacon = 9.4");
});

test("a catch that nothing multiplies has no working", () => {
  expect([1, 2].map((base) => working({ base, factors: {}, points: base }))).toEqual(["1 point", "2 points"]);
});

test("a combo looks ahead to its next step, until the last", () => {
  const steps = { 10: 2, 3: 1.2, 5: 1.5 };
  expect([1, 3, 9, 10].map((length) => nextStep(steps, length))).toEqual([
    [3, 1.2],
    [5, 1.5],
    [10, 2],
    undefined,
  ]);
});
