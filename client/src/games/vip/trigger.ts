/** Guesses when the own gun fires, so that the flash and the count need not wait for the server, which decides. */
import { FIRE, RELOAD, TICKS_PER_S, type WalkCommand } from "playhall/world";
import type { Deployed, Weapon } from "./protocol";

const EARLY_PULL_TICKS = 7;

export class Trigger {
  private now = 0;
  private slot = 0;
  private readyAt = 0;
  private pulledAt = Number.NEGATIVE_INFINITY;
  private reloadedAt = Number.NEGATIVE_INFINITY;
  private held = false;
  private shots: { at: number; slot: number }[] = [];

  /** The rounds in a gun's magazine, less those fired in the last `unconfirmed` commands. */
  loaded(mine: Deployed, slot: number, unconfirmed: number): number {
    this.shots = this.shots.filter(({ at }) => at > this.now - unconfirmed);
    return Math.max(0, mine.guns[slot].loaded - this.shots.filter((shot) => shot.slot === slot).length);
  }

  reloading(mine: Deployed, unconfirmed: number): boolean {
    return (mine.reloading && mine.slot === this.slot) || this.reloadedAt > this.now - unconfirmed;
  }

  step(
    { buttons, slot }: WalkCommand,
    mine: Deployed,
    weapon: Weapon,
    unconfirmed: number,
  ): "fired" | "dry" | null {
    const now = ++this.now;
    const held = (buttons & FIRE) !== 0;
    if (held && !this.held) this.pulledAt = now;
    this.held = held;
    if (slot !== this.slot)
      this.readyAt = Math.max(this.readyAt, now + Math.round(weapon.draw_s * TICKS_PER_S));
    this.slot = slot;
    const loaded = this.loaded(mine, slot, unconfirmed);
    const gun = mine.guns[slot];
    if (buttons & RELOAD && loaded < weapon.magazine && gun.ammo > gun.loaded) this.reloadedAt = now;
    if (!gun.ammo && this.pulledAt === now) return "dry";
    const pulled = now - this.pulledAt < EARLY_PULL_TICKS || (held && weapon.automatic);
    if (!pulled || now < this.readyAt || !loaded || this.reloading(mine, unconfirmed)) return null;
    this.readyAt = now + Math.round(weapon.interval_s * TICKS_PER_S);
    this.pulledAt = Number.NEGATIVE_INFINITY;
    this.shots.push({ at: now, slot });
    return "fired";
  }
}
