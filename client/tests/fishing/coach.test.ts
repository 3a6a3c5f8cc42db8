import { expect, test } from "vitest";
import { Coach } from "../../src/games/fishing/hud/coach";

const moment = (more = {}) => ({
  angler: { casting: false, items: [] },
  device: "keyboard",
  keys: "W A S D",
  bonus: { multiplier: 1.5 },
  ...more,
});

function after(catches, factors = {}, coach = new Coach()) {
  for (let count = 0; count < catches; count++) coach.caught({ factors });
  return coach;
}

test("advice goes from the rod to bubbles to the bonus spot, three catches each, and then stops", () => {
  expect([2, 3, 6, 9].map((catches) => after(catches).advice(moment()))).toEqual([
    "Click the water to cast",
    "Cast at bubbles: quick bites keep a combo going",
    "Walk (W A S D) to the bonus spot: it pays ×1.5",
    "",
  ]);
});

test("what the player has done already is not taught", () => {
  const coach = new Coach();
  coach.advice(moment({ line: { phase: "waiting", bubbly: true } }));
  expect(after(3, {}, coach).topic).toBe("bonus");
  expect(after(1, { "bonus-spot": 1.5 }, coach).topic).toBeNull();
});

test("no tip distracts from a fish that is coming", () => {
  expect(after(3).advice(moment({ line: { phase: "approach" } }))).toBe("");
});
