import type { CountryId, Tier, UnitType, Weather } from "./names";

export interface GameMap {
  name: string;
  /** Rows of AWBW terrain ids. A property's id names its first owner; each country on the map is a seat. */
  terrain: number[][];
  /** `hp` is exact, 1 to 100. */
  units: { type: UnitType; x: number; y: number; country: CountryId; hp: number }[];
  /** The team that each seat joins unless it asks for another. Empty: everyone for themselves. */
  teams: number[];
  author: string;
  description: string;
}

export interface Rules {
  fog: boolean;
  weather: Weather | "random";
  funds_per_property: number;
  starting_funds: number;
  powers: boolean;
  tags: boolean;
  capture_limit: number | null;
  day_limit: number | null;
  unit_cap: number | null;
  banned_units: UnitType[];
  lab_units: UnitType[];
}

/** `settings` of `POST /matches`; every key is optional. */
export interface Settings extends Rules {
  /** A map's id, or the map itself. Empty: the server's default. */
  map: string | GameMap;
  /** The tiers from which COs may be picked. Empty: all. */
  tiers: Tier[];
  /** Position JSON or notation, as text, to play on from; it overrides every other setting. */
  position: string;
}
