/** What games/arena/views.py sends. Times are ticks of `Shared.clock`, which stops for a pause. */
import type { Shell } from "playhall/hud";
import type { Point } from "playhall/scene";
import type { GunName } from "playhall/shooter";
import type { Vec, WorldClient } from "playhall/world";
import type { LOOKS } from "./looks";
import type { PadBody } from "./pads";
import type { ACTIONS } from "./player";

export type Breed = keyof typeof LOOKS;
export type Kind = Breed | "leg" | "shell";
export type Area = "yard" | "casting" | "coolant" | "armoury";
export type Bonus =
  | "headshot"
  | "sliding"
  | "airborne"
  | "target_airborne"
  | "point_blank"
  | "long_shot"
  | "multi_kill"
  | "trap"
  | "screecher_blast";
export const [ROAMING, WARNING, STRIKING, DIVING] = [0, 1, 2, 3];
export const [GRENADE, BOLT, CANNON_SHELL] = [0, 1, 2];
export const SHOVE = 128;
/** A share of a weapon's most. */
export const LOW_AMMO = 0.2;

export interface Moving extends Point {
  vx: number;
  vy: number;
  vz: number;
  life: number;
}

export interface PlayerRow extends Moving {
  yaw: number;
  pitch: number;
  stature: number;
  airborne: number;
}

export interface EnemyRow extends Moving {
  yaw: number;
  kind: number;
  state: number;
  target: number;
  boss: number;
  fallen: number;
  /** Per cent. */
  health: number;
  airborne: number;
}

export interface Player {
  name: string;
  health: number;
  down: boolean;
  felled_by?: Breed | null;
  revived: number;
  gun: GunName;
  score: number;
  kills: number;
  best_chain: number;
}

export interface Shared {
  /** What each `EnemyRow.kind` stands for. */
  kinds: Kind[];
  /** How many a boss comes with. */
  legs: number;
  clock: number;
  paused: boolean;
  over: boolean;
  wave: number;
  left: number;
  rest_ends: number | null;
  /** In a rest: the breeds that the next wave introduces, and its boss. Not in every replay. */
  coming?: Breed[];
  players: Record<string, Player>;
  /** The price of each gate that is still shut. */
  gates: Partial<Record<Area, number>>;
  traps: { live_until: number; ready_at: number }[];
  drops: { gun: GunName; at: Vec; expires: number | null }[];
}

export interface CarriedGun {
  name: GunName;
  ammo: number;
  most: number;
  level: number;
  interval_s: number;
  draw_s: number;
  automatic: boolean;
  projectile_m_s: number;
  slays: boolean;
}

export interface Offer {
  kind: "revive" | "swap" | "gate" | "station" | "upgrade" | "reset";
  name: string;
  price: number;
  wait_s: number;
}

/** Empty for a spectator. */
export interface Mine {
  guns: CarriedGun[];
  slot: number;
  shove_s: number;
  purse: number;
  speed: number;
  chain: number;
  chain_left: number;
  stations: Record<string, number>;
  offer: Offer | null;
  best: { score: number; wave: number; chain: number };
}

export interface Kill {
  type: "kill";
  seat: number;
  enemy: Breed;
  at: Vec;
  yaw: number;
  points: number;
  style: number;
  bonuses: Bonus[];
}

export type ArenaEvent =
  | Kill
  | { type: "shot"; seat: number; gun: GunName; to?: Vec; met?: "nothing" | "wall" | "armour" | "enemy" }
  | { type: "hit"; seat: number; head: boolean }
  | { type: "hurt"; seat: number; source: Vec }
  | { type: "warning"; id: number; enemy: Breed; at: Vec; seat: number }
  | { type: "attack"; id: number; enemy: Breed; at: Vec }
  | { type: "blast"; at: Vec; radius_m: number; cause: "grenade" | "cannon" | Breed }
  | { type: "stomp"; at: Vec; radius_m: number }
  | { type: "leg" | "boss_fell" | "thrown"; at: Vec }
  | { type: "wave"; wave: number; size: number; boss: boolean }
  | { type: "cleared" | "overrun"; wave: number }
  | { type: "pickup"; seat: number; gun: GunName; slot: number }
  | { type: "ammo"; seat: number; gun: GunName; rounds: number }
  | { type: "upgrade"; seat: number; gun: GunName; level: number }
  | { type: "gate"; seat: number; area: Area }
  | { type: "trap"; seat: number; trap: number }
  | { type: "joined"; seat: number; name: string }
  | { type: "down" | "revived" | "shove" | "refill" | "reset" | "denied"; seat: number };

export type ArenaWorld = WorldClient<Shared, Mine, ArenaEvent, PadBody>;
export type ArenaShell = Shell<keyof typeof ACTIONS>;

export const point = ([x, y, z]: Vec, lift_m = 0): Point => ({ x, y: y + lift_m, z });
export const above = ({ x, y, z }: Point, lift_m: number): Point => ({ x, y: y + lift_m, z });

/** The cheapest gate that is still shut, and its price. */
export const nextGate = ({ gates }: Shared): [Area, number] | undefined =>
  (Object.entries(gates) as [Area, number][]).sort(([, a], [, b]) => a - b)[0];
