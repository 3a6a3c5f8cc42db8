/** Turns what the player presses into commands, and keeps track of whom they want to be locked on. */
import { audio } from "playhall/audio";
import type { Action, Input } from "playhall/input";
import { stickUnits, yawUnits } from "playhall/world";
import { bestTarget, type Candidate, kept, type Lock, type Sight, switched, toggled } from "./camera/lock";
import type { Pose } from "./camera/pose";
import type { Cast } from "./cast";
import { lockRangeM } from "./motion/controller";
import { aerial, attached, Button, carrying, committed, Grip, grappling, Mode } from "./motion/modes";
import { CENTRE_M, type Command, type Frog } from "./motion/state";
import type { Client } from "./protocol";
import { SOUNDS } from "./sounds";
import { TEXT } from "./text";

export const ACTIONS = {
  dash: { label: TEXT.actions.dash, keys: ["Space"], pad: "A", touch: "Dash" },
  tongue: { label: TEXT.actions.tongue, keys: ["KeyE"], pad: "X", touch: "Tongue" },
  dive: { label: TEXT.actions.dive, keys: ["ShiftLeft"], pad: "B", touch: "Dive" },
  lock: { label: TEXT.actions.lock, keys: ["KeyF", "Mouse2"], pad: "LT", touch: "Lock" },
  lash: { label: TEXT.actions.lash, keys: ["Mouse0", "KeyC"], pad: "RT", touch: "Lash" },
  croak: { label: TEXT.actions.croak, keys: ["KeyQ"], pad: "Y", touch: "Croak" },
  switch: { label: TEXT.actions.switch, keys: ["KeyR", "Mouse1"], pad: "RB", touch: "Next" },
  turnLeft: { label: TEXT.actions.turnLeft, keys: ["KeyZ"] },
  turnRight: { label: TEXT.actions.turnRight, keys: ["KeyX"] },
  tune: { label: TEXT.actions.tune, keys: ["KeyT"], pad: "Back" },
} satisfies Record<string, Action>;
export type ActionName = keyof typeof ACTIONS;

const BUTTONS = [
  ["dash", Button.DASH],
  ["dive", Button.DIVE],
  ["tongue", Button.TONGUE],
  ["lash", Button.LASH],
  ["croak", Button.CROAK],
] as const;
/** A press of the lock key waits this long for an enemy to come into range. */
const LOCK_PATIENCE_TICKS = 30;

export class Pilot {
  lock: Lock | null = null;
  /** What the lock key would take now. */
  offered: Candidate | undefined;
  private wishTicks = 0;
  private switching = false;

  constructor(
    private readonly client: Client,
    private readonly cast: Cast,
    private readonly input: Input<ActionName>,
    private readonly view: () => { pose: Pose; aspect: number },
  ) {
    input.onPress("lock", () => {
      this.wishTicks = LOCK_PATIENCE_TICKS;
    });
    input.onPress("switch", () => {
      this.switching = true;
    });
  }

  command(seen: number): Command {
    const { input, client } = this;
    if (client.own) this.choose(client.own);
    return {
      forward: stickUnits(input.move.y),
      right: stickUnits(input.move.x),
      yaw: yawUnits(this.view().pose.yaw),
      buttons: BUTTONS.reduce((bits, [name, bit]) => (input.take(name) ? bits | bit : bits), 0),
      target: this.lock?.id ?? 0,
      seen,
    };
  }

  private choose(frog: Frog): void {
    const before = this.lock;
    const { motion } = this.client.shared.tuning;
    const sight: Sight = {
      ...this.view(),
      frog: { x: frog.x, y: frog.y + CENTRE_M, z: frog.z },
      rangeM: lockRangeM(frog, motion),
      slackM: attached(frog.mode) ? Number.POSITIVE_INFINITY : motion.lock_slack_m,
      enemies: [...this.cast.enemies.values()].filter((enemy) => enemy.grip !== Grip.ABSENT),
    };
    if (!aerial(frog.mode)) this.lock = null;
    else if (!carrying(frog.mode)) this.lock = kept(this.lock, sight);
    if (aerial(frog.mode) && !grappling(frog.mode)) {
      if (this.wishTicks > 0) {
        const held = this.lock;
        this.lock = toggled(held, sight);
        if (held || this.lock) this.wishTicks = 0;
      } else if (this.switching && !committed(frog.mode)) this.lock = switched(this.lock, sight);
    }
    if (this.wishTicks === 1 && frog.mode >= Mode.FALL) audio.play(SOUNDS.refused);
    if (this.lock && this.lock.id !== before?.id) audio.play(SOUNDS.lock);
    this.wishTicks = Math.max(0, this.wishTicks - 1);
    this.switching &&= committed(frog.mode) && !grappling(frog.mode);
    this.offered = aerial(frog.mode) && !this.lock ? bestTarget(sight) : undefined;
  }
}
