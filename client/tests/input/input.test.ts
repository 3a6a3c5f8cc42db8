import { beforeEach, expect, test } from "vitest";
import { Bindings, canBind, MOVES } from "../../src/input/bindings";
import { JumpFilter } from "../../src/input/mouse";
import { prefer, readChoices } from "../../src/input/preferences";

const bindings = (game = "one") => new Bindings(game, { ...MOVES, jump: { label: "Jump", keys: ["Space"] } });
beforeEach(() => prefer({ keys: {} }));

test("a key that is taken is exchanged, and only in that game", () => {
  const keys = bindings();
  keys.rebind("jump", "KeyW");
  expect([keys.keys("jump"), keys.keys("forward")]).toEqual([["KeyW"], ["Space", "ArrowUp"]]);
  expect(bindings("two").actionsOf("KeyW")).toEqual(["forward"]);
  keys.reset();
  expect(keys.actionsOf("Space")).toEqual(["jump"]);
});

test.each(["ControlLeft", "ControlRight", "MetaLeft", "Escape", "Enter", "Slash", "F5"])(
  "%s cannot be bound",
  (code) => {
    expect(canBind(code)).toBe(false);
    expect(bindings().rebind("jump", code)).toBe(false);
    expect(() => new Bindings("one", { crouch: { label: "Crouch", keys: [code] } })).toThrow(code);
  },
);

test("a key is shown as the keyboard prints it", () => {
  const keys = bindings();
  keys.learn("KeyW", "z");
  keys.learn("Digit1", "&");
  expect(["KeyW", "KeyS", "Digit1", "Mouse2"].map((code) => keys.keyLabel(code))).toEqual([
    "Z",
    "S",
    "1",
    "Right click",
  ]);
});

test("stored choices open, less whatever is damaged", () => {
  const stored =
    '{"format":1,"sensitivity":2.5,"fieldOfView":900,"motion":"yes","keys":{"a.b":["KeyI"],"a.c":7}}';
  expect(readChoices(stored)).toEqual({ sensitivity: 2.5, fieldOfView: 120, keys: { "a.b": ["KeyI"] } });
  for (const damaged of [null, "", "{", "null", "[1]"]) expect(readChoices(damaged)).toEqual({});
});

test("a sudden jump of the mouse is dropped, and a flick that builds up is not", () => {
  const accepted = (moves: number[]) => {
    const filter = new JumpFilter();
    return moves.filter((dx) => filter.accepts(dx, 0));
  };
  expect(accepted([3, 5, -900, 4])).toEqual([3, 5, 4]);
  expect(accepted([20, 120, 600, 900, 80])).toEqual([20, 120, 600, 900, 80]);
});
