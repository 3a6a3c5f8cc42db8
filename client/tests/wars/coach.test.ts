import { describe, expect, it } from "vitest";
import { advise } from "../../src/games/wars/play/coach";

/** A unit's orders, from what it may do on each tile. */
const unit = (menus) => ({
  reach: Object.fromEntries(Object.entries(menus).map(([key, type]) => [key, { menu: [{ type }] }])),
});
const onTurn = (units = {}, builds = {}, general = []) => ({
  units,
  builds,
  general: [...general, { type: "end_turn" }],
});
const idle = (orders, day = 3) => advise({ day }, orders, { name: "idle" });

describe("a hint", () => {
  const builds = { "0,0": [{ blocked: null }], "9,9": [{ blocked: "funds" }] };
  const walker = unit({ "1,1": "move", "1,2": "capture" });
  const capturer = unit({ "2,2": "capture" });
  const gunner = unit({ "3,3": "move", "3,4": "attack" });

  it("puts fights before captures, captures before moves, and building last", () => {
    const army = { "1,1": walker, "2,2": capturer, "3,3": gunner };
    expect(idle(onTurn(army, builds))).toEqual({ topic: "inRange", at: ["3,3"] });
    expect(idle(onTurn({ "1,1": walker, "2,2": capturer }))).toEqual({ topic: "finishCapture", at: ["2,2"] });
    expect(idle(onTurn({ "1,1": walker }, builds))).toEqual({ topic: "select", at: ["1,1"] });
    expect(idle(onTurn({}, builds))).toEqual({ topic: "build", at: ["0,0"] });
    expect(idle(onTurn()).topic).toBe("end");
  });

  it("points a chosen soldier to what it can capture", () => {
    const advice = advise({ day: 2 }, onTurn(), { name: "move", unit: walker });
    expect(advice).toEqual({ topic: "moveToCapture", at: ["1,2"] });
  });

  it("recalls a charged power only when there is a fight to use it in", () => {
    const charged = [{ type: "power" }];
    expect(idle(onTurn({ "3,3": gunner }, {}, charged)).topic).toBe("power");
    expect(idle(onTurn({ "1,1": walker }, {}, charged)).topic).toBe("select");
  });

  it("gives the goal while another army moves", () => {
    expect(idle({ units: {}, builds: {}, general: [{ type: "resign" }] }).topic).toBe("goal");
  });
});
