/** Recent snapshots, and the steady clock, a little behind them, by which others are drawn. */
import { TICK_S, TICKS_PER_S } from "./motion";
import type { Snapshot } from "./snapshots";
import { blend, type Column, type Rows } from "./tables";

export const DELAY_TICKS = 6;
const JUMP_TICKS = 20;
const KEPT_SNAPSHOTS = 40;
const CATCH_UP_S = 0.5;

export class Timeline {
  /** The moment drawn, in ticks. */
  tick = Number.NEGATIVE_INFINITY;
  private snapshots: Snapshot[] = [];
  private arrivedMs = 0;

  reset(): void {
    this.snapshots = [];
    this.tick = Number.NEGATIVE_INFINITY;
  }

  add(snapshot: Snapshot, nowMs: number): void {
    if (this.snapshots.push(snapshot) > KEPT_SNAPSHOTS) this.snapshots.shift();
    this.tick = Math.max(this.tick, this.snapshots[0].tick);
    this.arrivedMs = nowMs;
  }

  /** Jitter bends the clock's speed a little; only a large gap makes it jump. */
  advance(nowMs: number, elapsedS: number, rate: number): void {
    const newest = this.snapshots[this.snapshots.length - 1].tick;
    const target =
      newest + (Math.max(0, nowMs - this.arrivedMs) / 1000) * TICKS_PER_S * rate - DELAY_TICKS * rate;
    const running = this.tick + elapsedS * TICKS_PER_S * rate;
    const gap = target - running;
    const eased = running + gap * (1 - Math.exp(-elapsedS / CATCH_UP_S));
    const wanted = Math.abs(gap) > JUMP_TICKS * Math.max(1, rate) ? target : eased;
    this.tick = Math.min(newest, Math.max(this.tick, wanted));
  }

  rows(table: string, columns: readonly Column[]): Rows {
    const index = Math.max(
      0,
      this.snapshots.findLastIndex(({ tick }) => tick <= this.tick),
    );
    const from = this.snapshots[index];
    const to = this.snapshots[index + 1] ?? from;
    const span = to.tick - from.tick;
    const part = span > 0 ? (this.tick - from.tick) / span : 0;
    return blend(
      columns,
      from.tables.get(table) ?? new Map(),
      to.tables.get(table) ?? new Map(),
      part,
      span * TICK_S,
    );
  }
}
