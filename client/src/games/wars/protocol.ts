/**
 * The JSON that Wars sends and takes: settings, views, actions, events and queries.
 *
 * Units have no ids, which would betray how many were built in fog. A unit is named by its tile, and cargo
 * by its transport's tile and a slot. Health is shown HP, 1 to 10. `null` means "hidden from you".
 */

/** `[x, y]` from the top left. */
export type Point = [number, number];
/** A tile as an object key: `"x,y"`. */
export type TileKey = string;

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

/** A joiner's choices; every key is optional. */
export interface SeatOptions {
  co: CoId;
  tag_co: CoId | null;
  country: CountryId;
  team: number;
}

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

/** Lowest and highest, both possible or at least never exceeded. */
export type Span = [number, number];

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
