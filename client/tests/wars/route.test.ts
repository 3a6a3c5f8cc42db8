import { describe, expect, it } from "vitest";
import { nextIdle } from "../../src/games/wars/play/orders/idle";
import { approach, costOf, shotsOf, steer } from "../../src/games/wars/play/route";

/** The server's answer for a unit at the top left of a drawn board of step costs; "#" cannot be entered. */
function ordersOn(rows, budget, menus = {}) {
  const reach = { "0,0": { from: null, step: 1, menu: menus["0,0"] ?? [] } };
  const open = [[0, 0, 0]];
  while (open.length > 0) {
    const [x, y, spent] = open.sort((a, b) => a[2] - b[2]).shift();
    for (const [nx, ny] of [
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
      [x, y - 1],
    ]) {
      const [key, step] = [`${nx},${ny}`, Number(rows[ny]?.[nx])];
      if (key in reach || !(spent + step <= budget)) continue;
      reach[key] = { from: `${x},${y}`, step, menu: menus[key] ?? [] };
      open.push([nx, ny, spent + step]);
    }
  }
  return { budget, reach, actions: [] };
}

const drawn = (orders, tiles) => tiles.split(" ").reduce((route, key) => steer(orders, route, key), ["0,0"]);

describe("the arrow", () => {
  const field = ordersOn(["111", "111", "111"], 4);

  it("keeps a detour that the unit can afford", () => {
    expect(drawn(field, "0,1 1,1 2,1 2,0").join(" ")).toBe("0,0 0,1 1,1 2,1 2,0");
  });

  it("falls back on the cheapest path when the detour costs too much", () => {
    expect(drawn(field, "0,1 0,2 1,2 1,1 1,0").join(" ")).toBe("0,0 1,0");
  });

  it("shortens when the cursor comes back along it", () => {
    expect(drawn(field, "0,1 1,1 2,1 0,1").join(" ")).toBe("0,0 0,1");
  });

  it("bridges a jump of the cursor around costly ground", () => {
    expect(drawn(ordersOn(["131", "111"], 4), "0,1 2,0").join(" ")).toBe("0,0 0,1 1,1 2,1 2,0");
  });

  it("is always a path that is joined up, within budget and never crosses itself", () => {
    const orders = ordersOn(["11211", "1#131", "11111", "21#11"], 7);
    const keys = Object.keys(orders.reach);
    let [route, seed] = [["0,0"], 1];
    for (let i = 0; i < 2000; i++) {
      seed = (seed * 48271) % 2147483647;
      const to = keys[seed % keys.length];
      route = steer(orders, route, to);
      const points = route.map((key) => key.split(",").map(Number));
      const steps = points
        .slice(1)
        .map(([x, y], j) => Math.abs(x - points[j][0]) + Math.abs(y - points[j][1]));
      expect([route[0], route.at(-1), new Set(route).size]).toEqual(["0,0", to, route.length]);
      expect(steps.every((step) => step === 1) && costOf(orders, route) <= 7).toBe(true);
    }
  });
});

describe("pointing at a target", () => {
  const fire = [{ type: "attack", targets: [[2, 1]] }];
  const orders = ordersOn(["111", "11#", "111"], 4, { "2,0": fire, "2,2": fire });
  const shots = shotsOf(orders).get("2,1");

  it("fires from where the arrow has been led", () => {
    expect(approach(orders, drawn(orders, "0,1 0,2 1,2 2,2"), shots).at(-1)).toBe("2,2");
  });

  it("otherwise fires from the nearest tile that can", () => {
    expect(approach(orders, drawn(orders, "0,1"), shots).join(" ")).toBe("0,0 1,0 2,0");
  });
});

it("the next idle thing follows the last one, also once that has moved away", () => {
  const ready = (key) => [key, { reach: { [key]: {} } }];
  const orders = {
    units: Object.fromEntries([ready("5,2"), ready("9,0"), ["3,1", { reach: {} }]]),
    builds: { "0,0": [{ blocked: null }], "1,0": [{ blocked: "funds" }] },
  };
  const after = [null, "9,0", "5,2", "0,0", "4,1"].map((last) => nextIdle(orders, last));
  expect(after).toEqual(["9,0", "5,2", "0,0", "9,0", "5,2"]);
});
