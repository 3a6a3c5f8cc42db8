import type { Orders, TileKey, UnitOrders, View } from "../protocol";
import { idleBases, idleUnits } from "./orders/idle";
import type { Step } from "./orders/step";

/** Hints are given until this day is over: by then the armies have met on most maps. */
export const LAST_COACHED_DAY = 10;

export type Topic =
  | "goal"
  | "firstBuild"
  | "build"
  | "buy"
  | "select"
  | "finishCapture"
  | "inRange"
  | "power"
  | "move"
  | "moveToCapture"
  | "moveToFire"
  | "order"
  | "aim"
  | "inspect"
  | "end";

export interface Advice {
  topic: Topic;
  /** The tiles that it is about. */
  at: TileKey[];
}

const stopsFor = (unit: UnitOrders, order: string): TileKey[] =>
  Object.keys(unit.reach).filter((key) => unit.reach[key].menu.some(({ type }) => type === order));

export function enemyHeadquarters({ sites, players }: View, seat: number): TileKey[] {
  return Object.keys(sites).filter((key) => {
    const { kind, owner } = sites[key];
    return kind === "hq" && owner !== null && players[owner].team !== players[seat].team;
  });
}

/** What a newcomer should do next, read from the server's list of what may be done. */
export function advise(view: View, orders: Orders, step: Pick<Step, "name" | "unit">): Advice {
  if (step.name === "inspect") return { topic: "inspect", at: [] };
  if (!orders.general.some(({ type }) => type === "end_turn")) return { topic: "goal", at: [] };
  if (step.name === "build") return { topic: "buy", at: [] };
  if (step.name === "menu") return { topic: "order", at: [] };
  if (step.name === "aim") return { topic: "aim", at: [] };
  if (step.unit) {
    const captures = stopsFor(step.unit, "capture");
    if (captures.length > 0) return { topic: "moveToCapture", at: captures };
    return { topic: stopsFor(step.unit, "attack").length > 0 ? "moveToFire" : "move", at: [] };
  }
  const units = idleUnits(orders);
  const bases = idleBases(orders);
  const candidates: Advice[] = [
    { topic: "inRange", at: units.filter((key) => stopsFor(orders.units[key], "attack").length > 0) },
    {
      topic: "finishCapture",
      at: units.filter((key) => stopsFor(orders.units[key], "capture").includes(key)),
    },
    { topic: "select", at: units },
    { topic: view.day === 1 ? "firstBuild" : "build", at: bases },
  ];
  const advice = candidates.find(({ at }) => at.length > 0) ?? { topic: "end", at: [] };
  const charged = advice.topic === "inRange" && orders.general.some(({ type }) => type === "power");
  return charged ? { topic: "power", at: [] } : advice;
}
