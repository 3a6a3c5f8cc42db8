/** What the server's views.py sends. Times are ticks; documents are keyed by seat. */
import type { WorldClient } from "playhall/world";

export type Spot = [x: number, z: number];
export type Place = [x: number, z: number, yaw: number];
export type Part = "rod" | "float";
export type Item =
  "ink-bomb" | "freeze-ball" | "line-cutter" | "lucky-bait" | "speed-bait" | "trap-float" | "fish-beacon";
export type Prize = "cod" | "salmon" | "pufferfish" | "tropical-fish" | "heart-of-the-sea" | "enchanted-book";
export type Catch = Prize | "old-boot" | "tin-can" | "pondweed";
export type Factor = "combo" | "golden-time" | "bonus-spot" | "fish-beacon";

/** The part of fishing.yaml that is drawn or explained. */
export interface Settings {
  game: { "default-duration": number; "min-players": number };
  combo: { "timeout-seconds": number; multipliers: Record<string, number> };
  "golden-time": { enabled: boolean; multiplier: number };
  "bonus-spot": { "radius-metres": number; multiplier: number };
  cast: { "range-metres": number; "flight-seconds": number };
  bite: { "strike-seconds": number };
  bubbles: { "radius-metres": number };
  catches: { points: Record<Prize, number> };
  items: {
    slots: number;
    "ink-bomb": { "radius-metres": number };
    "freeze-ball": { "metres-per-second": number };
    "trap-float": { "radius-metres": number };
    "fish-beacon": { "radius-metres": number; multiplier: number };
  };
  rewards: { emeralds: number[]; prices: Record<string, number> };
}

export interface Sign {
  kind: "join" | "leave";
  at: Place;
}

export interface Venue {
  lobby: Place;
  spawn: Place;
  area: [west: number, north: number, east: number, south: number];
  fishspot: Spot;
  signs: Sign[];
}

export interface Person extends Record<Part, string> {
  name: string;
  bot: boolean;
  joined: boolean;
}

export interface Rival {
  place: number;
  points: number;
  combo: number;
  blind_until: number;
  frozen_until: number;
  immune_until: number;
}

export interface Buoy {
  owner: number;
  x: number;
  z: number;
  until: number;
}

export interface Contest {
  /** 0 outside Golden Time. */
  golden_until: number;
  anglers: Record<string, Rival>;
  bubbles: { start: Spot; end: Spot; since: number; until: number }[];
  beacons: Buoy[];
  balls: { x: number; z: number; dx: number; dz: number; since: number }[];
}

export interface Finisher {
  seat: number;
  name: string;
  place: number;
  points: number;
  emeralds: number;
  catches: number;
  best_combo: number;
}

export interface Shared {
  phase: "waiting" | "countdown" | "running";
  until: number;
  settings: Settings;
  venue: Venue;
  people: Record<string, Person>;
  last: Finisher[];
  contest: Contest | null;
}

export interface Line {
  x: number;
  z: number;
  phase: "flying" | "waiting" | "approach" | "bite";
  since: number;
  bubbly: boolean;
}

export interface Angler {
  items: (Item | null)[];
  casting: boolean;
  ready_at: number;
  combo_until: number;
  multiplier: number;
  lucky: boolean;
  luck_until: number;
}

export interface Mine {
  /** Empty while this viewer is inked. */
  lines: Record<string, Line>;
  traps: Buoy[];
  angler: Angler | null;
  purse: { emeralds: number; owned: Record<Part, string[]> } | null;
  admin: boolean;
  wizard: { step: string; number: number; count: number; ask: string; draft: Venue } | null;
}

export interface Landed {
  type: "catch";
  seat: number;
  catch: Catch;
  base: number;
  factors: Partial<Record<Factor, number>>;
  points: number;
  combo: number;
  x: number;
  z: number;
}

export type LakeEvent =
  | Landed
  | { type: "started" | "finished" | "stopped" | "golden-time" }
  | { type: "cast" | Item; seat: number }
  | { type: "reeled" | "scared" | "missed" | "edge"; seat: number; x: number; z: number }
  | { type: "item-found" | "hands-full"; seat: number; item: Item }
  | { type: "hit"; seat: number; by: number; item: Item }
  | { type: "shielded"; seat: number; by: number }
  | { type: "refused"; seat: number; text: string };

export type Order = { type: "sign"; index: number } | { type: "wear"; part: Part; colour: string };

export type Lake = WorldClient<Shared, Mine, LakeEvent>;

export const RARES: readonly Catch[] = ["heart-of-the-sea", "enchanted-book"];
