import type { Orders, TileKey } from "../../protocol";
import { pointOf } from "../desk";

const byRows = (a: string, b: string) => pointOf(a)[1] - pointOf(b)[1] || pointOf(a)[0] - pointOf(b)[0];

export const idleUnits = (orders: Orders): string[] =>
  Object.keys(orders.units)
    .filter((key) => key in orders.units[key].reach)
    .sort(byRows);

export const idleBases = (orders: Orders): string[] =>
  Object.keys(orders.builds)
    .filter((key) => orders.builds[key].some((option) => option.blocked === null))
    .sort(byRows);

/** The unit without orders that follows `last` in reading order; after the last of those, each idle base. */
export function nextIdle(orders: Orders, last: TileKey | null): TileKey | undefined {
  const units = idleUnits(orders);
  const all = [...units, ...idleBases(orders)];
  if (last === null) return all[0];
  if (all.includes(last)) return all[(all.indexOf(last) + 1) % all.length];
  return units.find((key) => byRows(key, last) > 0) ?? all[0];
}
