import type { CoId, CountryId, PowerLevel, SiteKind, TileKey, UnitType, Weather } from "./names";
import type { Rules } from "./settings";

export interface UnitView {
  type: UnitType;
  seat: number;
  /** Null for an enemy Sonja's units. */
  hp: number | null;
  /** 1 to 100; only for the OMNISCIENT viewer and in the planner. */
  exact_hp?: number;
  fuel: number;
  ammo: number;
  /** Has had its action this turn. Only units of the seat to move are ever waited. */
  waited: boolean;
  /** Dived or cloaked. */
  hidden: boolean;
  /** Will miss its next turn. */
  stunned: boolean;
  /** Empty for an enemy in fog, whatever it holds. */
  cargo: UnitView[];
}

/** A tile that can change. In fog it is as the viewer last saw it. It overrides `map.terrain`. */
export interface SiteView {
  kind: SiteKind;
  owner: number | null;
  /** Capture points left (20 when untouched), or a seam's HP (99); 0 for silos and rubble. */
  points: number;
}

export interface CoView {
  id: CoId;
  /** In the units of the costs below. */
  meter: number | null;
  /** Null for a CO without a normal power. */
  cop_cost: number | null;
  scop_cost: number;
  cop_stars: number | null;
  scop_stars: number;
  powers_used: number;
}

export interface PlayerView {
  country: CountryId;
  team: number;
  /** The leading CO. */
  co: CoView;
  tag_co: CoView | null;
  power: PowerLevel | null;
  funds: number | null;
  income: number | null;
  army_value: number | null;
  unit_count: number | null;
  /** Those that count toward the capture limit. */
  properties: number | null;
  towers: number | null;
  out: boolean;
  offers_draw: boolean;
}

export type EndReason =
  | "hq_capture"
  | "lab_capture"
  | "rout"
  | "resign"
  | "timeout"
  | "removed"
  | "crashed"
  | "capture_limit"
  | "day_limit"
  | "draw";

export interface View {
  /** A seat, PUBLIC or OMNISCIENT. */
  viewer: number;
  /** Never changes during a match. Take owners, silos and seams from `sites`, not from these ids. */
  map: { name: string; width: number; height: number; terrain: number[][] };
  rules: Rules;
  day: number;
  /** The seat to move. */
  seat: number;
  weather: Weather;
  /** The seat at whose next turn a power's weather ends. */
  weather_by: number | null;
  players: PlayerView[];
  units: Record<TileKey, UnitView>;
  sites: Record<TileKey, SiteView>;
  /** One string a row, "1" for a tile in sight and "0" for one in fog. Null: no fog for this viewer. */
  sight: string[] | null;
  result: { reason: EndReason; winners: number[] } | null;
}
