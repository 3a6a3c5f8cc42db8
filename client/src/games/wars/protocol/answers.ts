import type { Action, AimedOrder, PlainOrder } from "./actions";
import type { UnitSeen } from "./events";
import type { MoveType, Point, Span, TerrainKind, TileKey, UnitType } from "./names";
import type { SiteView, UnitView } from "./view";

/** Send `{type, path}`, with a `target` from `targets` for an aimed order. A "launch" aims at any tile. */
export interface MenuEntry {
  type: PlainOrder | AimedOrder;
  targets?: Point[];
  /** Of the blast of a "launch" or an "explode". */
  radius?: number;
}

export interface ReachTile {
  /** The tile before this one on the cheapest path; null on the unit's own tile. */
  from: TileKey | null;
  /** What entering costs. Any path through these tiles whose steps sum to `budget` or less is legal. */
  step: number;
  /** Empty where the unit may pass but not stop. */
  menu: MenuEntry[];
}

export interface UnitOrders {
  budget: number;
  /** Empty for a waited transport, which is listed only for its unloads. */
  reach: Record<TileKey, ReachTile>;
  /** Its "unload" and "delete" actions, ready to send. */
  actions: Action[];
}

export interface BuildOption {
  unit_type: UnitType;
  cost: number;
  /** Why it is greyed out; null if it can be built. Banned units are not listed. */
  blocked: "funds" | "lab" | "unit_cap" | null;
}

/** Everything the viewer may do now. Off-turn only `general` has entries. */
export interface Orders {
  units: Record<TileKey, UnitOrders>;
  /** The menu of each own empty property that builds. */
  builds: Record<TileKey, BuildOption[]>;
  /** "power", "tag", "end_turn", "offer_draw", "decline_draw", "resign": ready to send. */
  general: Action[];
}

export interface Forecast {
  target: Point;
  attacker: UnitSeen & { stars: number };
  /** Null for a pipe seam. */
  defender: (UnitSeen & { stars: number }) | null;
  /** In percent of a full unit; it may pass 100. */
  damage: Span;
  /** Null if there can be no counter. */
  counter: Span | null;
  /** 0 to 1. A span, because exact health is hidden behind shown HP. */
  destroy_chance: Span;
  defender_first: boolean;
}

export interface Threat {
  /** Tiles it could stop on or pass in its next turn. */
  moves: Point[];
  /** Tiles it could strike in its next turn. */
  strikes: Point[];
}

export interface TileDetails {
  terrain: { kind: TerrainKind; name: string; stars: number; costs: Record<MoveType, number | null> };
  site: SiteView | null;
  /** Its figures now, with CO, power and known towers counted. */
  unit:
    | (UnitView & {
        cost: number;
        move: number;
        vision: number;
        range: Span | null;
        attack: number;
        defense: number;
        daily_fuel: number;
      })
    | null;
}
