import { expect, test } from "vitest";
import { clock, ordinal } from "../../src/hud/dom";

test("ranks", () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 112].map(ordinal).join(" ")).toBe(
    "1st 2nd 3rd 4th 11th 12th 13th 21st 112th",
  );
});

test("a countdown shows 0:00 only once it has run out", () => {
  expect([900, 59.2, 0.1, 0, -3].map(clock)).toEqual(["15:00", "1:00", "0:01", "0:00", "0:00"]);
});
