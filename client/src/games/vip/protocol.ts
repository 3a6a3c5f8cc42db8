/** What games/vip/broadcast.py and views.py send. Times are ticks. */
import type { TickConnection } from "playhall/net";
import type { GunName } from "playhall/shooter";
import type { Vec, WorldClient } from "playhall/world";

export const PING = 128;

export const AIRBORNE = 1;
export const SLIDING = 2;
export const PROTECTED = 4;
export const LOUD = 8;
export const RELOADING = 16;

export interface PlayerRow {
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  yaw: number;
  pitch: number;
  life: number;
  flags: number;
  /** An index into `rules.guns`. */
  gun: number;
  shots: number;
}

export interface Player {
  name: string;
  bot: boolean;
  team: number;
  squad: number;
  vip_kills: number;
  kills: number;
  deaths: number;
}

export interface Weapon {
  interval_s: number;
  draw_s: number;
  automatic: boolean;
  magazine: number;
  spread_deg: number;
  aimed_spread: number;
  range_m: number;
  projectile_m_s: number;
}

export interface Standings {
  phase: "waiting" | "playing" | "overtime" | "over";
  ends_at: number;
  winner: number | null;
  target: number;
  teams: { score: number; vip: number | null }[];
  players: Record<string, Player>;
}

export interface Shared extends Standings {
  rules: { guns: GunName[]; weapons: Record<GunName, Weapon>; full_health: number };
}

interface Seated {
  team: number;
  host: boolean;
  deploys: number;
  draw_at: number;
  pinged: number[];
}

export interface Deployed extends Seated {
  alive: true;
  health: number;
  protected: boolean;
  spawn_yaw: number;
  slot: number;
  reloading: boolean;
  guns: { name: GunName; loaded: number; ammo: number }[];
}

export interface Waiting extends Seated {
  alive: false;
  deploy_at: number;
  open_mates: number[];
}

/** A spectator's is empty. */
export type Mine = Deployed | Waiting | (Partial<Seated> & { alive?: undefined });

export type GameEvent =
  | { type: "hit"; seat: number; kind: "hit" | "head" | "kill" | "blocked" }
  | { type: "hurt"; from: Vec }
  | { type: "death"; seat: number; by: number; vip: boolean }
  | { type: "blast"; at: Vec; radius_m: number }
  | { type: "ping"; seat: number; by: number }
  | { type: "resupplied" }
  | { type: "new_vip"; team: number; seat: number }
  | { type: "vip_attacked"; team: number }
  | { type: "vip_killed"; team: number; seat: number; scorer: number | null }
  | { type: "overtime" }
  | { type: "result"; winner: number | null };

export type Order =
  { type: "deploy"; weapon: GunName; mate: number | null } | { type: "arrange"; seat: number; team: number };

export type Connection = TickConnection<Order>;
export type Fiesta = WorldClient<Shared, Mine, GameEvent>;
