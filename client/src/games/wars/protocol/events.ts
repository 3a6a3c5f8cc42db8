import type { CoId, Point, PowerLevel, PropertyKind, UnitType, Weather } from "./names";
import type { EndReason } from "./view";

export interface UnitSeen {
  type: UnitType;
  seat: number;
  hp: number | null;
}

/** `hp` is before the fight; `hp_after` is 0 when destroyed. */
export interface Fighter extends UnitSeen {
  at: Point;
  hp_after: number | null;
}

/** A viewer gets only the events, and the parts of them, that it could see. An order's "move" comes first. */
export type GameEvent =
  /** `legs` are the stretches of the path that the viewer saw: the whole path for one's own unit. */
  | { type: "move"; unit: UnitSeen; legs: Point[][] }
  /** The unit stopped at `at`, by an unseen enemy at `by`. Each is null if out of the viewer's sight. */
  | { type: "ambush"; at: Point | null; by: Point | null }
  | {
      type: "attack";
      attacker: Fighter | null;
      defender: Fighter | null;
      countered: boolean;
      defender_first: boolean;
    }
  /** `points` is the seam's HP left, 0 when it breaks; `from` is null if the attacker is unseen. */
  | { type: "attack_seam"; from: Point | null; at: Point; points: number }
  | { type: "capture"; at: Point; seat: number; kind: PropertyKind; points: number; captured: boolean }
  | { type: "load" | "join" | "hide" | "unhide"; at: Point }
  /** `from` is null if the transport is unseen. */
  | { type: "unload"; from: Point | null; at: Point; unit: UnitSeen }
  /** Units refilled or mended, by an order or as a turn starts. */
  | { type: "supply" | "repair"; tiles: Point[] }
  | { type: "build"; at: Point; unit: UnitSeen }
  /** A unit left the board outside a fight. */
  | { type: "remove"; at: Point; unit: UnitSeen; cause: "delete" | "fuel" | "explode" }
  | { type: "blast"; at: Point; radius: number; cause: "silo" | "bomb" | "power" }
  | { type: "power"; seat: number; co: CoId; level: PowerLevel; name: string }
  | { type: "tag"; seat: number; co: CoId }
  | { type: "weather"; weather: Weather }
  | { type: "turn"; seat: number; day: number }
  | { type: "offer_draw" | "decline_draw"; seat: number }
  | { type: "out"; seat: number; reason: EndReason }
  | { type: "game_over"; reason: EndReason; winners: number[] };
