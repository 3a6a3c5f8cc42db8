import type { CoId, CountryId, MoveType, Span, TerrainKind, Tier, UnitType, Weather } from "./names";

export interface UnitInfo {
  name: string;
  description: string;
  cost: number;
  move: number;
  move_type: MoveType;
  fuel: number;
  daily_fuel: number;
  daily_fuel_hidden: number | null;
  ammo: number;
  vision: number;
  range: Span | null;
  domain: "ground" | "air" | "sea";
  built_at: "base" | "airport" | "port";
  captures: boolean;
  capacity: number;
  carries: UnitType[];
  /** Base damage by target. */
  primary: Partial<Record<UnitType, number>>;
  secondary: Partial<Record<UnitType, number>>;
}

export interface TerrainInfo {
  name: string;
  description: string;
  stars: number;
  capturable: boolean;
  income: boolean;
  repairs: "ground" | "air" | "sea" | null;
  hides_in_fog: boolean;
  cost: Record<Weather, Record<MoveType, number | null>>;
}

export interface PowerInfo {
  name: string;
  stars: number;
  description: string;
}

export interface CoInfo {
  name: string;
  tier: Tier;
  description: string;
  cop: PowerInfo | null;
  scop: PowerInfo;
}

/** The same for every match: ask once. */
export interface Catalog {
  units: Record<UnitType, UnitInfo>;
  terrain: Record<TerrainKind, TerrainInfo>;
  /** By AWBW id. `variant` names the sides that a river, road, bridge or pipe joins. */
  terrain_ids: Record<string, { kind: TerrainKind; variant: string | null; country: CountryId | null }>;
  countries: Record<CountryId, { name: string }>;
  cos: Record<CoId, CoInfo>;
}
