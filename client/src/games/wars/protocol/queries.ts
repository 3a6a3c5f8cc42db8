import type { Action } from "./actions";
import type { Forecast, Orders, Threat, TileDetails } from "./answers";
import type { Catalog } from "./catalog";
import type { GameEvent } from "./events";
import type { CoId, Point, PowerLevel, Span, TerrainKind, UnitType } from "./names";
import type { GameMap } from "./settings";
import type { View } from "./view";

/** A whole position (docs/wars.md gives its fields). The client only keeps it and sends it back. */
export type Position = { format: "wars-position-1" } & Record<string, unknown>;

/** Where a strike's luck falls, from 0 (worst) to 1 (best). Both default to 0.5. */
export interface Luck {
  attack?: number;
  counter?: number;
}

/** A planner's moment: everything in it is in sight, and `orders` are those of the seat to move. */
export interface Plan {
  position: Position;
  view: View;
  events: GameEvent[];
  orders: Orders;
}

/** Only `type` is needed. */
export interface Combatant {
  type: UnitType;
  /** Exact, 1 to 100. */
  hp?: number;
  /** False: the primary weapon is empty. */
  ammo?: boolean;
  terrain?: TerrainKind;
  co?: CoId;
  power?: PowerLevel | null;
  towers?: number;
  /** For Kindle's super power. */
  properties?: number;
  /** For Colin's super power. */
  funds?: number;
}

/** One attacker's strike, after those before it. */
export interface CalculatedStrike {
  /** Null if it has no weapon for this target. */
  damage: Span | null;
  counter: Span | null;
  /** Exact HP. */
  defender_hp: Span;
  attacker_hp: Span;
  /** That the defender is destroyed by now, 0 to 1. */
  destroy_chance: number;
  /** That this attacker is destroyed. */
  loss_chance: number;
}

/** Given a `position`, a query is answered about that, as for its seat to move, and not about the match. */
export interface InPlan {
  position?: Position;
}

/** `connection.query<Queries[N]["answer"]>(name, params)`. */
export interface Queries {
  catalog: { params: Record<string, never>; answer: Catalog };
  /** For all units at once (up to 20,000 tiles of reach), or only for the unit or property `at`. */
  orders: { params: InPlan & { at?: Point }; answer: Orders };
  /** For the unit at `unit`, once it stands on `from`: one forecast for each target. */
  forecast: { params: InPlan & { unit: Point; from: Point }; answer: Forecast[] };
  /** For one visible unit of any side; without `at`, for all visible enemies together. */
  threat: { params: InPlan & { at?: Point }; answer: Threat };
  details: { params: InPlan & { at: Point }; answer: TileDetails };
  /** What the viewer knows, in both formats. */
  position: { params: InPlan; answer: { position: Position; notation: string } };
  /**
   * Starts from `position`, from `text` (position JSON or notation), from `map` (day 1) or else from what the
   * viewer knows; then applies `action`, if any, for the seat to move. To undo, go back to an earlier Plan.
   */
  plan: { params: InPlan & { text?: string; map?: GameMap; action?: Action; luck?: Luck }; answer: Plan };
  calculate: { params: { attackers: Combatant[]; defender: Combatant }; answer: CalculatedStrike[] };
}
