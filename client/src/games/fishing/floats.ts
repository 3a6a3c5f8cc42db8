/** Floats, and the fish that come to them. */
import { audio } from "playhall/audio";
import type { Shell } from "playhall/hud";
import { Crowd, scatter } from "playhall/scene";
import { Vector3 } from "three";
import { isBiting } from "./clocks";
import { FLOAT, SHADOW } from "./models";
import { FOAM, GOLD, tackleColour } from "./palette";
import type { Lake, Line } from "./protocol";
import type { Shore } from "./scenery/shore";
import { SOUNDS } from "./sounds";
import { TEXT } from "./strings";

interface Watch {
  phase: Line["phase"];
  since: number;
  /** The page's time when the phase was first drawn, which is smoother than counting snapshots. */
  began_s: number;
  /** The direction from which the fish comes. */
  from: number;
  nibbles: number;
}

const FISH = 0x0a2233;
const COMES_FROM_M = 4.5;
const SWIM_IN_S = 1.15;
const NIBBLE_S = 0.62;
const FISH_SCALE = 1.35;
const NOSE_M = 0.5 * FISH_SCALE;
const FLEE_S = 0.7;
/** Round the player's own float, which may lie among others of its colour. */
const OWN_RING_M = 0.75;

export class Floats {
  private readonly floats;
  private readonly shadows;
  private readonly watches = new Map<number, Watch>();
  private fleeing: { x: number; z: number; toward: number; age_s: number }[] = [];

  constructor(
    private readonly shell: Shell<string>,
    private readonly lake: Lake,
    private readonly shore: Shore,
  ) {
    this.floats = new Crowd(shell.stage, { whole: { parts: FLOAT } }, 0);
    this.shadows = new Crowd(shell.stage, SHADOW, 0);
    shell.stage.beforeDraw((dt_s) => {
      for (const fish of this.fleeing) fish.age_s += dt_s;
      this.fleeing = this.fleeing.filter(({ age_s }) => age_s < FLEE_S);
    });
  }

  /** Draws a seat's float, on the water or hanging from the rod's tip, and returns where it is. */
  draw(seat: number, tip: Vector3, line: Line | undefined, now_s: number): Vector3 {
    const tint = tackleColour("float", this.lake.shared.people[seat].float);
    if (!line) {
      const hanging = tip.clone().setY(tip.y - 0.6);
      this.floats.add({ ...hanging, tint, scale: 0.6, roll: 0.2 * Math.sin(now_s * 3) });
      return hanging;
    }
    const watch = this.watch(seat, line, now_s);
    const age_s = now_s - watch.began_s;
    const at = new Vector3(line.x, this.shore.surface + 0.03 * Math.sin(now_s * 2.4 + seat), line.z);
    if (line.phase === "flying") {
      const flown = Math.min(1, age_s / (this.lake.shared.settings.cast["flight-seconds"] || 0.01));
      at.lerp(tip, 1 - flown).y += 9 * flown * (1 - flown);
    } else if (line.phase === "approach") at.y -= this.approach(seat, at, watch, age_s, now_s);
    else if (isBiting(this.lake, line)) this.thrash(seat, at, watch, now_s);
    if (seat === this.lake.connection.viewer && line.phase !== "flying")
      this.shell.effects.ring({ x: line.x, y: this.shore.surface + 0.05, z: line.z }, OWN_RING_M, GOLD);
    const scale = 1 + 0.022 * at.distanceTo(this.shell.stage.camera.position);
    this.floats.add({ ...at, tint, scale, roll: 0.12 * Math.sin(now_s * 1.9 + seat) });
    return at;
  }

  flee(seat: number, x: number, z: number): void {
    this.fleeing.push({ x, z, toward: this.watches.get(seat)?.from ?? 0, age_s: 0 });
  }

  drawFleeing(now_s: number): void {
    for (const { x, z, toward, age_s } of this.fleeing) {
      const away_m = 1 + 9 * age_s;
      const [atX, atZ] = [x - Math.sin(toward) * away_m, z - Math.cos(toward) * away_m];
      this.fish(atX, atZ, toward, FISH_SCALE * (1 - age_s / FLEE_S), now_s * 34);
    }
  }

  /** `beat` drives the tail. */
  fish(x: number, z: number, yaw: number, scale: number, beat: number, tint = FISH): void {
    this.shadows.add({ x, y: this.shore.surface + 0.015, z, yaw, scale, tint }, (pose) => {
      pose.body.rotation.y = -0.1 * Math.sin(beat);
      pose.tail.rotation.y = 0.55 * Math.sin(beat);
    });
  }

  private watch(seat: number, line: Line, now_s: number): Watch {
    const old = this.watches.get(seat);
    if (old?.phase === line.phase && old.since === line.since) return old;
    const from = old && line.phase === "bite" ? old.from : this.openSide(line);
    const watch = { phase: line.phase, since: line.since, began_s: now_s, from, nibbles: 0 };
    this.watches.set(seat, watch);
    const at = { x: line.x, y: this.shore.surface + 0.03, z: line.z };
    const heard = seat === this.lake.connection.viewer ? {} : { at, range_m: 40 };
    if (line.phase === "bite" || old?.phase === "flying") {
      const big = line.phase === "bite";
      splash(this.shell, at, big ? 1.3 : 0.7);
      audio.play(big ? SOUNDS.bite : SOUNDS.plop, heard);
      if (big && !heard.at) navigator.vibrate?.(80);
    }
    return watch;
  }

  /** A direction with open water in it, so that no fish swims over a pier. */
  private openSide({ x, z, since }: Line): number {
    const tries = Array.from({ length: 8 }, (_, index) => scatter(since) * 7 + index * 2.4);
    const isOpen = (yaw: number) =>
      [0.4, 0.7, 1].every((share) =>
        this.shore.isOpenWater(
          x - Math.sin(yaw) * COMES_FROM_M * share,
          z - Math.cos(yaw) * COMES_FROM_M * share,
        ),
      );
    return tries.find(isOpen) ?? tries[0];
  }

  /** The fish curves in, then darts at the bait and backs off. Returns how far that tugs the float down. */
  private approach(seat: number, at: Vector3, watch: Watch, age_s: number, now_s: number): number {
    const left = Math.max(0, 1 - age_s / SWIM_IN_S);
    const nibbles = Math.max(0, age_s - SWIM_IN_S) / NIBBLE_S;
    const gap_m = 0.55 * Math.abs(Math.cos(nibbles * Math.PI));
    const [away_m, side] = [NOSE_M + gap_m + (COMES_FROM_M - 1) * left ** 1.6, watch.from + 0.35 * left];
    const isOwn = seat === this.lake.connection.viewer;
    const tint = isOwn && this.lake.mine.angler?.lucky ? GOLD : FISH;
    const [x, z] = [at.x - Math.sin(side) * away_m, at.z - Math.cos(side) * away_m];
    this.fish(
      x,
      z,
      side + Math.PI + 0.5 * left,
      FISH_SCALE * Math.min(1, 0.2 + age_s * 3),
      now_s * (9 + 7 * Number(left > 0)),
      tint,
    );
    if (Math.round(nibbles) > watch.nibbles) {
      watch.nibbles = Math.round(nibbles);
      this.shell.effects.ripple({ ...at, y: this.shore.surface + 0.03 }, 0.7, FOAM, 0.5);
      if (isOwn) audio.play(SOUNDS.nibble);
    }
    return Math.max(0, 0.1 - gap_m * 0.4);
  }

  private thrash(seat: number, at: Vector3, watch: Watch, now_s: number): void {
    const side = watch.from + 0.5 * Math.sin(now_s * 13);
    this.fish(
      at.x - Math.sin(side) * NOSE_M,
      at.z - Math.cos(side) * NOSE_M,
      side + Math.PI,
      FISH_SCALE,
      now_s * 36,
    );
    this.shell.effects.burst(at, { colour: FOAM, count: 1, speed: 3, drift: { x: 0, y: 2.5, z: 0 } });
    const isOwn = seat === this.lake.connection.viewer;
    const marking = {
      text: isOwn ? TEXT.prompts.bite : "!",
      className: isOwn ? "bite own" : "bite",
      keepOnScreen: isOwn,
    };
    this.shell.markers.place(`bite ${seat}`, { ...at, y: at.y + 0.9 }, marking);
    at.y -= 0.42 + 0.08 * Math.sin(now_s * 24);
  }
}

export function splash(
  { effects }: Shell<string>,
  at: { x: number; y: number; z: number },
  size: number,
): void {
  effects.ripple(at, 1.9 * size, FOAM, 0.8);
  effects.ripple(at, 1.1 * size, FOAM, 1);
  const drift = { x: 0, y: 3.6 * size, z: 0 };
  effects.burst(at, {
    colour: [FOAM, 0xa9e9f5],
    count: 16 * size,
    speed: 2.6 * size,
    drift,
    size_m: 0.1,
    life_s: 0.7,
  });
}
