/** What shots and blasts look and sound like in the world. */
import { audio } from "playhall/audio";
import type { Shell } from "playhall/hud";
import type { Colour, Point } from "playhall/scene";
import { GUNS, type GunName } from "./guns";
import { SOUNDS } from "./sounds";

const FIRE = [0xfff2b0, 0xffb52e, 0xff6a1f];
const SMOKE = [0x4a4548, 0x6b6468];

export class Gunfire {
  constructor(private readonly shell: Pick<Shell<string>, "effects" | "stage" | "shake">) {}

  /** Someone else's gun goes off. One's own is `FirstPerson.fire`. */
  report(gun: GunName, muzzle: Point): void {
    this.shell.effects.burst(muzzle, {
      colour: FIRE,
      count: 3,
      speed: 1,
      size_m: 0.16,
      life_s: 0.07,
      gravity: 0,
    });
    audio.play(GUNS[gun].sound, { at: muzzle, range_m: 110 });
  }

  tracer(gun: GunName, from: Point, to: Point): void {
    const { effects } = this.shell;
    if (GUNS[gun].beam) effects.beam(from, to, GUNS[gun].tracer, 0.09, 0.45);
    else effects.tracer(from, to, GUNS[gun].tracer, 0.012 + 0.008 * GUNS[gun].kick);
  }

  /** Chips fly where a shot lands: sparks unless a colour is given. */
  impact(at: Point, colour: Colour | readonly Colour[] = FIRE): void {
    this.shell.effects.burst(at, { colour, count: 6, speed: 4.5, size_m: 0.05, life_s: 0.3 });
  }

  /** Call it in each frame for each grenade in the air. */
  grenade(at: Point): void {
    this.shell.effects.spark(at, 0.11, FIRE[1]);
    this.shell.effects.burst(at, {
      colour: SMOKE,
      count: 1,
      speed: 0.3,
      size_m: 0.08,
      life_s: 0.4,
      gravity: -1,
    });
  }

  blast(at: Point, radius_m: number, colour: readonly Colour[] = FIRE): void {
    const { effects, stage } = this.shell;
    const cloud = { swell: true, drag: 5, speed: radius_m * 3 };
    effects.burst(at, { ...cloud, colour, count: 16, size_m: radius_m / 5, life_s: 0.38, gravity: 0 });
    effects.burst(at, { ...cloud, colour: SMOKE, count: 8, size_m: radius_m / 8, life_s: 0.9, gravity: -9 });
    effects.burst(at, { colour, count: 18, speed: radius_m * 3.5, size_m: 0.07, life_s: 0.8 });
    effects.ripple({ ...at, y: at.y + 0.1 }, radius_m, colour[0], 0.3);
    audio.play(SOUNDS.blast, { at, range_m: 140 });
    this.shell.shake(1 - stage.camera.position.distanceTo(at) / (radius_m * 5));
  }
}
