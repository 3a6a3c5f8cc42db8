import type { Shell } from "playhall/hud";
import { SHOOTER_ACTIONS } from "playhall/shooter";
import { TEXT } from "./strings";

const { use: _unused, ...shooting } = SHOOTER_ACTIONS;

export const ACTIONS = {
  ...shooting,
  reload: { label: TEXT.reload, keys: ["KeyR"], pad: "X", touch: TEXT.reload },
  ping: { label: TEXT.ping, keys: ["KeyF", "Mouse1"], pad: "RB", touch: TEXT.pingShort },
  scores: { label: TEXT.scoreboard, keys: ["Tab"], pad: "Back", touch: TEXT.scoresShort },
} as const;

export type VipShell = Shell<keyof typeof ACTIONS>;
