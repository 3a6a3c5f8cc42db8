/** `[x, y]` from the top left. */
export type Point = [number, number];
/** A tile as an object key: `"x,y"`. */
export type TileKey = string;
/** Lowest and highest, both possible or at least never exceeded. */
export type Span = [number, number];

export type UnitType =
  | "infantry"
  | "mech"
  | "recon"
  | "apc"
  | "artillery"
  | "tank"
  | "anti_air"
  | "missile"
  | "rocket"
  | "md_tank"
  | "piperunner"
  | "neotank"
  | "mega_tank"
  | "t_copter"
  | "b_copter"
  | "fighter"
  | "bomber"
  | "stealth"
  | "black_bomb"
  | "black_boat"
  | "lander"
  | "cruiser"
  | "sub"
  | "battleship"
  | "carrier";

export type PropertyKind = "city" | "base" | "airport" | "port" | "hq" | "com_tower" | "lab";
export type SiteKind = PropertyKind | "silo" | "silo_empty" | "pipe_seam" | "pipe_rubble";
export type TerrainKind =
  | SiteKind
  | "plain"
  | "mountain"
  | "wood"
  | "river"
  | "road"
  | "bridge"
  | "sea"
  | "shoal"
  | "reef"
  | "pipe"
  | "teleporter";
export type MoveType = "foot" | "boots" | "treads" | "tires" | "air" | "sea" | "lander" | "pipe";
export type Weather = "clear" | "rain" | "snow";
export type PowerLevel = "cop" | "scop";
export type Tier = "T0" | "T1" | "T2" | "T3" | "T4" | "TL";
/** A key of `Catalog.cos`, such as "sami" or "von_bolt". */
export type CoId = string;
/** A key of `Catalog.countries`, such as "os". */
export type CountryId = string;
