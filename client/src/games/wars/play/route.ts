import type { TileKey, UnitOrders } from "../protocol";
import { keyOf, pointOf } from "./desk";

/** Tiles from the unit's own to the arrow's tip. */
export type Route = readonly TileKey[];

export function cheapest({ reach }: UnitOrders, to: TileKey): Route {
  const route: TileKey[] = [];
  for (let key: TileKey | null = to; key !== null; key = reach[key].from) route.push(key);
  return route.reverse();
}

export const costOf = ({ reach }: UnitOrders, route: Route): number =>
  route.slice(1).reduce((sum, key) => sum + reach[key].step, 0);

/** The route that the player has drawn, led on to `to`; the cheapest one if theirs cannot get there. */
export function steer(orders: UnitOrders, route: Route, to: TileKey): Route {
  if (route.includes(to)) return route.slice(0, route.indexOf(to) + 1);
  const open = [{ route, cost: costOf(orders, route) }];
  const visited = new Set(route);
  for (let best = open.pop(); best; best = open.pop()) {
    const tip = best.route[best.route.length - 1];
    if (tip === to) return best.route;
    const [x, y] = pointOf(tip);
    for (const key of [keyOf([x, y - 1]), keyOf([x + 1, y]), keyOf([x, y + 1]), keyOf([x - 1, y])]) {
      if (visited.has(key) || !(key in orders.reach)) continue;
      // A tile costs the same from every side, so the first way into it is the cheapest.
      visited.add(key);
      const cost = best.cost + orders.reach[key].step;
      if (cost <= orders.budget) open.push({ route: [...best.route, key], cost });
    }
    open.sort((a, b) => b.cost - a.cost);
  }
  return cheapest(orders, to);
}

export interface Shot {
  type: "attack" | "attack_seam";
  from: TileKey;
}

/** For each tile that the unit can fire on this turn, the ways to do it. */
export function shotsOf({ reach }: UnitOrders): Map<TileKey, Shot[]> {
  const shots = new Map<TileKey, Shot[]>();
  for (const [from, { menu }] of Object.entries(reach)) {
    for (const { type, targets = [] } of menu) {
      if (type !== "attack" && type !== "attack_seam") continue;
      for (const target of targets.map(keyOf))
        shots.set(target, [...(shots.get(target) ?? []), { type, from }]);
    }
  }
  return shots;
}

/** The route to fire from: the drawn one as far as it serves, or else the cheapest that does. */
export function approach(orders: UnitOrders, route: Route, shots: readonly Shot[]): Route {
  const end = Math.max(...shots.map((shot) => route.indexOf(shot.from)));
  if (end >= 0) return route.slice(0, end + 1);
  return shots
    .map((shot) => cheapest(orders, shot.from))
    .reduce((a, b) => (costOf(orders, b) < costOf(orders, a) ? b : a));
}
