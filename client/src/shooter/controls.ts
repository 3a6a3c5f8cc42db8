import type { Action, Input } from "playhall/input";
import { AIM, FIRE, JUMP, SLIDE, SPRINT, USE } from "playhall/world";

export const SHOOTER_ACTIONS = {
  fire: { label: "Fire", keys: ["Mouse0"], pad: "RT", touch: "Fire" },
  aim: { label: "Aim", keys: ["Mouse2"], pad: "LT", touch: "Aim" },
  jump: { label: "Jump", keys: ["Space"], pad: "A", touch: "Jump" },
  sprint: { label: "Sprint", keys: ["ShiftLeft"], pad: "LS" },
  slide: { label: "Slide", keys: ["KeyC"], pad: "B", touch: "Slide" },
  use: { label: "Use", keys: ["KeyE"], pad: "X", touch: "Use" },
  swap: { label: "Switch weapon", keys: ["KeyQ", "WheelUp", "WheelDown"], pad: "Y", touch: "Swap" },
} as const satisfies Record<string, Action>;

const BITS = { fire: FIRE, aim: AIM, jump: JUMP, sprint: SPRINT, slide: SLIDE, use: USE } as const;
const FULL_TILT = 0.95;

/** This tick's buttons. A stick pushed fully forward sprints, since a thumb cannot also hold a key. */
export function shooterButtons(input: Pick<Input<keyof typeof BITS>, "take" | "device" | "move">): number {
  let buttons = input.device !== "keyboard" && input.move.y > FULL_TILT ? SPRINT : 0;
  for (const [name, bit] of Object.entries(BITS)) if (input.take(name as keyof typeof BITS)) buttons |= bit;
  return buttons;
}
