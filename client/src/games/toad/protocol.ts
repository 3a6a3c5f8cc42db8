/** What the server tells a browser: see `playhall.games.toad.views`. */
import type { Body, Vec, WorldClient } from "playhall/world";
import type { Command, Frog } from "./motion/state";
import type { Tuning } from "./tuning";

export const Kind = { MIDGE: 0, DRAGONFLY: 1, BEETLE: 2, WASP: 3, HERON: 4 } as const;
export const Act = { ROAM: 0, WARN: 1, CHARGE: 2, HELD: 3, HURLED: 4, BRACE: 5, ROLL: 6, DIVE: 7 } as const;

export interface EnemyRow extends Pick<Body, "x" | "y" | "z" | "vx" | "vy" | "vz" | "yaw" | "pitch"> {
  roll: number;
  grip: number;
  kind: number;
  health: number;
  armour: number;
  act: number;
}

export type Enemy = EnemyRow & { id: number };

export type FrogRow = Pick<
  Frog,
  "x" | "y" | "z" | "vx" | "vy" | "vz" | "yaw" | "mode" | "target" | "grip_x" | "grip_z" | "buttons"
> & { croaking: number };

type Disc = [x: number, z: number, radiusM: number];

export interface Island {
  at: [x: number, z: number];
  pads: Disc[];
  leaves: [...Disc, heightM: number][];
  thorns: Disc[];
}

export interface Updraft {
  at: [x: number, z: number];
  radius_m: number;
  bottom_m: number;
  top_m: number;
}

export interface Course {
  title: string;
  sky: string;
  par_s: number;
  par_chain: number;
  islands: Island[];
  stages: {
    apex: Vec;
    swarms: { at: Vec; spread_m: number }[];
    updrafts: Updraft[];
    heron: { at: Vec; weak_points: number } | null;
  }[];
}

export interface Standing {
  name: string;
  health: number;
  score: number;
  kills: number;
  chain: number;
  best_chain: number;
  lesson: string;
}

export interface Summary {
  time_s: number;
  bonus: number;
  /** The seats that beat their best score. */
  records: number[];
  next: string | null;
  next_tick: number;
}

export type Limits = Record<keyof Tuning, Record<string, [least: number, most: number, whole: boolean]>>;

export interface Shared {
  level: string;
  course: Course;
  stage: number;
  beaten: number;
  needed: number;
  cleared: boolean;
  time_s: number;
  summary: Summary | null;
  frogs: Record<string, Standing>;
  tuning: Tuning & { score: { chain_limit: number }; species: { health: number; radius_m: number }[] };
  /** In practice only. */
  limits: Limits | null;
  constants: {
    titles: Record<string, string>;
    lessons: string[];
    lowest_m: number;
    formation_m: [x: number, z: number][];
    weak_points: [x: number, z: number][];
  };
}

export interface Mine {
  in_charge: boolean;
  bests: Record<string, { score: number; time_s: number; chain: number; stars: boolean[] }>;
}

type Deed = { seat: number; at: Vec };

export type GameEvent =
  | ({ type: "hit"; enemy: number; damage: number; how: string } & Deed)
  | ({ type: "blocked"; enemy: number; kind: number } & Deed)
  | ({ type: "kill"; kind: number; points: number; chain: number; how: string; weakness: boolean } & Deed)
  | ({ type: "hurt"; damage: number; how: string } & Deed)
  | ({ type: "pull" | "shell" | "strike"; enemy: number } & Deed)
  | ({ type: "weak_point"; points: number } & Deed)
  | ({ type: "blast"; radius_m: number } & Deed)
  | ({ type: "lesson"; name: string } & Deed)
  | ({ type: "knocked_out" | "hurl" | "croak" | "launch" } & Deed)
  | { type: "checkpoint"; at: Vec }
  | { type: "cleared" | "finished" };

export type Order =
  | { type: "choose"; level: string }
  | { type: "tune"; section: keyof Tuning; key: string; value: number | boolean }
  | { type: "untune" };

export type Client = WorldClient<Shared, Mine, GameEvent, Frog, Command>;

export const goalOf = ({ course, stage }: Shared): Island =>
  course.islands[Math.min(stage + 1, course.islands.length - 1)];

/** The first of those that are nearest, as seen from above. */
export function nearest<Place extends { at: [number, number] }>(
  places: readonly Place[],
  { x, z }: { x: number; z: number },
): Place | undefined {
  const apart = ({ at }: Place) => Math.hypot(at[0] - x, at[1] - z);
  return [...places].sort((a, b) => apart(a) - apart(b))[0];
}
