/** The player's own body, moved at once and put right when the server disagrees. */
import { type Anchor, type Body, NO_ANCHOR, roundToWire } from "./body";
import type { Vec } from "./level";
import type { Terrain } from "./terrain";

export type Tuning = Readonly<Record<string, number>>;

/** The twin of a `playhall.world.Controller`. `State` holds the body's fields and the controller's. */
export interface Controller<State extends Body, Command> {
  step(state: State, command: Command, tuning: Tuning, anchor: Anchor, terrain: Terrain): void;
  /** The solids' tags that `tagsOf` reports, lowest bit first. */
  tags?: readonly string[];
  /** The other body, as it is drawn now, that this state is steering by or attached to. */
  anchor?(state: State, command: Command): Anchor | null;
  /** True while the body rides its anchor: it is then drawn, and judged, relative to that. */
  attached?(state: State): boolean;
}

/** One command, rounded before and after as the server does. `state` itself is left as it was. */
export function stepped<State extends Body, Command>(
  controller: Controller<State, Command>,
  state: State,
  command: Command,
  tuning: Tuning,
  anchor: Anchor,
  terrain: Terrain,
): State {
  if (!state.active) return state;
  const next = { ...state };
  roundToWire(next);
  controller.step(next, command, tuning, anchor, terrain);
  roundToWire(next);
  return next;
}

const CORRECTION_M = 0.001;
const SNAP_M = 4;
const SMOOTHING_S = 0.08;
const STAIR_M = 0.16;
const PENDING_LIMIT = 240;

export class Prediction<State extends Body, Command> {
  state: State | null = null;
  corrections = 0;
  tuning: Tuning = {};
  private before: State | null = null;
  private pending: { number: number; command: Command; anchor: Anchor }[] = [];
  private last: { command: Command; anchor: Anchor } | null = null;
  private anchorBefore = NO_ANCHOR;
  /** What is still to be eased away of past corrections and stairs. */
  private error: Vec = [0, 0, 0];

  constructor(
    private readonly controller: Controller<State, Command>,
    private readonly terrain: Terrain,
  ) {}

  get unconfirmed(): number {
    return this.pending.length;
  }

  reset(): void {
    this.state = this.before = null;
    this.pending = [];
    this.error = [0, 0, 0];
  }

  apply(number: number, command: Command): void {
    const before = this.state;
    if (!before) return;
    const anchor = this.controller.anchor?.(before, command) ?? NO_ANCHOR;
    this.anchorBefore = this.last?.anchor ?? anchor;
    this.last = { command, anchor };
    if (this.pending.push({ number, command, anchor }) > PENDING_LIMIT) this.pending.shift();
    const state = stepped(this.controller, before, command, this.tuning, anchor, this.terrain);
    const stair = before.ground >= 0 && state.ground >= 0 && Math.abs(state.y - before.y) > STAIR_M;
    if (stair) this.error[1] += before.y - state.y;
    this.before = stair ? { ...before, y: state.y } : before;
    this.state = state;
  }

  /** Starts again from the server's state after command `ack`, and replays the commands since. */
  reconcile(confirmed: State, ack: number): void {
    this.pending = this.pending.filter(({ number }) => number > ack);
    const guess = this.state;
    let state = confirmed;
    for (const { command, anchor } of this.pending)
      state = stepped(this.controller, state, command, this.tuning, anchor, this.terrain);
    this.state = state;
    const miss: Vec = guess ? [guess.x - state.x, guess.y - state.y, guess.z - state.z] : [0, 0, 0];
    const distance = Math.hypot(...miss);
    const continues = guess?.active && state.active && guess.life === state.life;
    if (continues && this.controller.attached?.(state) && this.controller.attached(guess)) return;
    if (continues && distance > CORRECTION_M) this.corrections++;
    if (!continues || !this.before || distance > SNAP_M) {
      this.before = state;
      this.error = [0, 0, 0];
      return;
    }
    const { x, y, z } = this.before;
    this.before = { ...this.before, x: x - miss[0], y: y - miss[1], z: z - miss[2] };
    for (const axis of [0, 1, 2]) this.error[axis] += miss[axis];
  }

  /** Where to draw the feet, `part` of the way through the current tick. */
  drawn(part: number, elapsedS: number): Vec | null {
    const { state, before, last } = this;
    if (!state || !before) return null;
    const riding =
      last && this.controller.attached?.(state) && this.anchorBefore.active && last.anchor.active;
    const carrier = riding ? this.controller.anchor?.(state, last.command) : null;
    const keep = Math.exp(-elapsedS / SMOOTHING_S);
    return (["x", "y", "z"] as const).map((axis, index) => {
      this.error[index] *= keep;
      const own = before[axis] + (state[axis] - before[axis]) * part + this.error[index];
      if (!carrier || !last) return own;
      return own + carrier[axis] - (this.anchorBefore[axis] * (1 - part) + last.anchor[axis] * part);
    }) as Vec;
  }
}
