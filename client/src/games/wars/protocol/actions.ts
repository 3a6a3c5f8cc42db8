import type { Point, PowerLevel, UnitType } from "./names";

/** "move" is the menu's Wait. */
export type PlainOrder = "move" | "capture" | "load" | "join" | "supply" | "hide" | "unhide" | "explode";
export type AimedOrder = "attack" | "attack_seam" | "repair" | "launch";

/** A `path` starts on the unit's tile; with one entry the unit stays put. It may not cross itself. */
export type Action =
  | { type: PlainOrder; path: Point[] }
  | { type: AimedOrder; path: Point[]; target: Point }
  /** Free, before or after the transport at `at` has acted. `slot` indexes its cargo. */
  | { type: "unload"; at: Point; slot: number; target: Point }
  | { type: "build"; at: Point; unit_type: UnitType }
  | { type: "delete"; at: Point }
  | { type: "power"; level: PowerLevel }
  /** "tag" swaps COs and ends the turn. */
  | { type: "end_turn" | "tag" }
  /** These three also work off-turn. To accept a draw, offer one. */
  | { type: "resign" | "offer_draw" | "decline_draw" };
