/** Foresees one's own shots, so that they flash and sound at once. The server alone decides what they hit. */

export interface Action {
  name: string;
  interval_s: number;
  draw_s: number;
  automatic: boolean;
}

const EARLY_PULL_TICKS = 7;
/** A shot that the server has not confirmed by then was never fired. */
const CONFIRM_TICKS = 40;
const ticks = (seconds: number) => Math.round(seconds * 60);

/** Keeps time as `Hands` in combat/hands.py does. */
export class Trigger {
  private slot = 0;
  private held = false;
  private pullTicks = 0;
  private waitTicks = 0;
  private tick = 0;
  private unconfirmed: { tick: number; slot: number }[] = [];

  get ready(): boolean {
    return this.waitTicks === 0;
  }

  /** Shots from this slot that the server's count of rounds does not include yet. */
  inFlight(slot: number): number {
    return this.unconfirmed.filter((shot) => shot.slot === slot).length;
  }

  /** Call it when the server reports one's own shot. */
  confirm(): void {
    this.unconfirmed.shift();
  }

  /** Takes one command, and says whether it fires. `rounds` is the server's count of those ready to fire. */
  step(held: boolean, slot: number, gun: Action, rounds: number): boolean {
    this.tick += 1;
    this.unconfirmed = this.unconfirmed.filter((shot) => shot.tick > this.tick - CONFIRM_TICKS);
    this.pullTicks = held && !this.held ? EARLY_PULL_TICKS : Math.max(0, this.pullTicks - 1);
    this.waitTicks = Math.max(0, this.waitTicks - 1, slot === this.slot ? 0 : ticks(gun.draw_s));
    this.held = held;
    this.slot = slot;
    const pulled = this.pullTicks > 0 || (held && gun.automatic);
    if (!pulled || this.waitTicks > 0 || rounds <= this.inFlight(slot)) return false;
    this.waitTicks = Math.max(1, ticks(gun.interval_s));
    this.pullTicks = 0;
    this.unconfirmed.push({ tick: this.tick, slot });
    return true;
  }
}
