/** What is seen and heard when something happens. A frog's own moves answer at once, from prediction. */
import { audio, type Sound } from "playhall/audio";
import { Banner, el, replay, type Shell } from "playhall/hud";
import type { Point } from "playhall/scene";
import { Vector3 } from "three";
import type { Cast, Figure } from "./cast";
import { grappling, Mode } from "./motion/modes";
import { CENTRE_M } from "./motion/state";
import type { Picture } from "./picture";
import type { ActionName } from "./pilot";
import { Act, type Client, type Enemy, type GameEvent, Kind } from "./protocol";
import { SOUNDS } from "./sounds";
import { TEXT } from "./text";

const REMAINS = [
  [0x9a4dff, 0xf1e6ff],
  [0xf0324b, 0xe4fbff],
  [0xff9fb4, 0x23255c],
  [0xffd21f, 0x1d1626],
  [0x8fa3c4, 0xf4f1ea, 0x3b4668],
];
const PUFF_SEEN_M = 80;
const SPRAY = [0xffffff, 0xbfeeff];
const PETALS = [0xf25c9c, 0xffd6e8, 0xffd84a];
/** Each kill of a chain sounds a step further up a pentatonic scale. */
const CHAIN_SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

export class Feedback {
  private readonly banner = new Banner();
  private readonly wound = el("div", "toad-wound");
  private explainedMs = Number.NEGATIVE_INFINITY;
  private earned: { at: Point; points: number; weakness: boolean } | null = null;
  private known = new Map<number, Enemy>();

  constructor(
    private readonly shell: Shell<ActionName>,
    private readonly client: Client,
    private readonly cast: Cast,
    private readonly picture: Picture,
  ) {
    shell.hud.prepend(this.wound, this.banner.element);
    cast.onChange = (frog, before) => this.moved(frog, before);
    client.onEvent((event) => this.told(event));
    client.onStep((_, before, after) => after.croak_ticks > before.croak_ticks && this.croak(cast.own));
  }

  /** Call each frame: a warning sounds as it is first drawn, and an enemy comes and goes in a puff of cloud. */
  listen(): void {
    const { enemies } = this.cast;
    for (const enemy of this.known.values()) if (!enemies.has(enemy.id)) this.puff(enemy);
    for (const enemy of enemies.values()) {
      if (!this.known.has(enemy.id)) this.puff(enemy);
      const warns = enemy.act === Act.WARN || enemy.act === Act.BRACE;
      if (warns && this.known.get(enemy.id)?.act !== enemy.act)
        this.play(enemy.kind === Kind.HERON ? SOUNDS.screech : SOUNDS.warn, enemy, 1.3 - 0.15 * enemy.kind);
    }
    this.known = enemies;
    if (!this.earned) return;
    const { at, points, weakness } = this.earned;
    const className = weakness ? "toad-points toad-weakness" : "toad-points";
    this.shell.markers.float(at, TEXT.points(points, weakness), { className });
    this.earned = null;
  }

  /** The points of one frame are shown as a sum, since those of one blast would cover each other. */
  private earn(at: Point, points: number, weakness: boolean): void {
    const before = this.earned ?? { points: 0, weakness };
    this.earned = { at, points: before.points + points, weakness: before.weakness || weakness };
  }

  private puff(at: Point): void {
    if (this.shell.stage.camera.position.distanceTo(at) > PUFF_SEEN_M) return;
    const cloud = { colour: 0xffffff, count: 6, speed: 5, size_m: 0.6, life_s: 0.35, gravity: 0 };
    this.shell.effects.burst(at, cloud);
  }

  private play(sound: Sound, at: Point, pitch = 1): void {
    audio.play(sound, { at, range_m: 220, pitch });
  }

  private croak(frog: Figure | undefined): void {
    if (!frog) return;
    this.picture.frogs.puff(frog.seat);
    this.picture.voice.croak(frog);
  }

  private moved(frog: Figure, before: number): void {
    const { effects, markers } = this.shell;
    const { mode, position: at, seat, velocity } = frog;
    const feet = at.clone().setY(at.y - CENTRE_M + 0.08);
    const shake = (strength: number) => frog.own && this.shell.shake(strength);
    const squash = (amount: number) => this.picture.frogs.squash(seat, amount);
    if (mode === Mode.LEAP) this.play(SOUNDS.hop, at, 0.9 + Math.random() * 0.25);
    else if (mode === Mode.STAND) {
      const hard = before > Mode.LEAP;
      squash(hard ? 0.7 : 0.35);
      effects.ripple(feet, hard ? 6 : 1.2, 0xe2ffd0, hard ? 0.6 : 0.35);
      if (!hard) return;
      effects.burst(feet, { colour: SPRAY, count: 22, speed: 7, size_m: 0.1, drift: { x: 0, y: 3, z: 0 } });
      this.play(SOUNDS.land, at);
      shake(before === Mode.DIVE ? 0.7 : 0.4);
    } else if (mode === Mode.TUMBLE && at.y < 0.6) {
      const surface = at.clone().setY(0.06);
      effects.burst(surface, {
        colour: SPRAY,
        count: 40,
        speed: 5,
        size_m: 0.16,
        life_s: 0.8,
        drift: { x: 0, y: 6, z: 0 },
      });
      for (const radiusM of [2.5, 5]) effects.ripple(surface, radiusM, 0xffffff, 0.9);
      markers.float(at, TEXT.splash);
      this.play(SOUNDS.splash, at);
    } else if (mode === Mode.TUMBLE && at.y < 8) {
      markers.float(at, TEXT.thorns, { className: "bad" });
      this.play(SOUNDS.hurt, at);
    } else if (mode === Mode.LAUNCH) {
      squash(0.6);
      effects.burst(feet, { colour: PETALS, count: 40, speed: 9, size_m: 0.14, life_s: 1.1, gravity: -14 });
      effects.ripple(feet, 12, 0xffd6e8, 0.9);
      this.play(SOUNDS.launch, at);
    } else if (mode === Mode.DASH || mode === Mode.LUNGE || mode === Mode.SLAM) {
      effects.ripple(at, 2.4, 0xffffff, 0.3, velocity.lengthSq() ? velocity : undefined);
      effects.burst(at, {
        colour: 0xffffff,
        count: 10,
        speed: 3,
        size_m: 0.22,
        life_s: 0.4,
        gravity: 0,
        swell: true,
      });
      this.play(SOUNDS.dash, at, mode === Mode.SLAM ? 0.7 : 1);
    } else if (mode === Mode.DIVE) {
      effects.ripple(at.clone().setY(at.y - 6), 5, 0xffffff, 0.4);
      this.play(SOUNDS.dive, at);
    } else if (mode === Mode.REEL) this.play(SOUNDS.tongue, at);
    else if (grappling(mode)) {
      squash(0.5);
      shake(0.35);
      this.play(SOUNDS.grab, at);
    } else if (mode === Mode.BOUNCE) {
      squash(before === Mode.SLAM ? 0.7 : 0.4);
      effects.ripple(feet, before === Mode.SLAM ? 8 : 4, 0xfff3b0, 0.4);
      effects.burst(feet, {
        colour: [0xffffff, 0xfff3b0],
        count: 14,
        speed: 14,
        size_m: 0.13,
        life_s: 0.3,
        gravity: 0,
      });
      if (frog.target && !grappling(before)) this.picture.enemies.flash(frog.target.id);
      shake(before === Mode.SLAM ? 0.65 : 0.4);
      this.play(SOUNDS.bounce, at);
    }
  }

  private told(event: GameEvent): void {
    const { course, stage } = this.client.shared;
    const [title, detail] = course.stages[stage].heron ? TEXT.heronBeaten : TEXT.cleared;
    if (event.type === "cleared") this.announce(SOUNDS.fanfare, title, detail);
    else if (event.type === "checkpoint") this.announce(SOUNDS.chime, TEXT.checkpoint, "");
    else if (event.type === "finished") audio.play(SOUNDS.fanfare);
    else if ("seat" in event)
      this.done(event, new Vector3(...event.at), event.seat === this.client.connection.viewer);
  }

  private announce(sound: Sound, title: string, detail: string): void {
    audio.play(sound);
    this.banner.show(title, detail, "", 2.6);
  }

  private done(event: Extract<GameEvent, { seat: number }>, told: Vector3, mine: boolean): void {
    const { effects, markers } = this.shell;
    const frog = this.cast.frogs.get(event.seat);
    const onFrog = event.type === "strike" || event.type === "weak_point";
    const at =
      (onFrog ? frog?.position : "enemy" in event ? this.cast.enemies.get(event.enemy) : told) ?? told;
    const debris = (colour: readonly number[], count: number, size_m: number, speed = 12) =>
      effects.burst(at, {
        colour,
        count,
        size_m,
        speed,
        life_s: 0.9,
        gravity: 6,
        drag: 2.5,
        spread_m: size_m * 3,
      });
    const toEye = this.shell.stage.camera.position.clone().sub(at);
    if ("enemy" in event && event.type !== "blocked") this.picture.enemies.flash(event.enemy);
    switch (event.type) {
      case "hit":
      case "strike":
        debris([0xffffff, event.type === "hit" ? 0x9ffcff : 0xff3d6e], 7, 0.16);
        if (mine && event.type === "hit")
          markers.float(at, String(event.damage), { className: "toad-damage" });
        this.play(SOUNDS.hit, at);
        break;
      case "blocked":
        debris([0xffcf4a], 4, 0.12);
        if (mine) this.explainArmour(at);
        this.play(SOUNDS.blocked, at);
        break;
      case "kill": {
        const heron = event.kind === Kind.HERON;
        debris(REMAINS[event.kind], heron ? 160 : 30, heron ? 0.8 : 0.3, heron ? 40 : 15);
        effects.ripple(at, heron ? 40 : 5, 0xffffff, heron ? 1 : 0.35, toEye);
        if (mine) this.earn(at, event.points, event.weakness);
        const step = CHAIN_SEMITONES[Math.max(0, Math.min(event.chain, CHAIN_SEMITONES.length) - 1)];
        audio.play(SOUNDS.kill, {
          at: mine ? undefined : at,
          pitch: 2 ** (step / 12) * 0.75,
          vary: 0,
        });
        break;
      }
      case "hurt":
        this.picture.frogs.flash(event.seat);
        if (mine) this.wounded(told, event.how, frog);
        this.play(SOUNDS.hurt, at);
        break;
      case "pull":
      case "shell":
      case "weak_point":
        debris(onFrog ? [0xff3d6e, 0xf4f1ea] : [0x3450d8, 0xffcf4a], event.type === "pull" ? 8 : 30, 0.4);
        if (mine && event.type === "weak_point") this.earn(at, event.points, false);
        if (mine) this.shell.shake(event.type === "pull" ? 0.45 : 0.8);
        this.play(SOUNDS.crack, at, event.type === "pull" ? 1.2 : 0.8);
        break;
      case "blast":
        debris([0xffd21f, 0xff8a2a, 0xffffff], 50, 0.5, event.radius_m * 3);
        effects.ripple(at, event.radius_m, 0xffd21f, 0.5, toEye);
        this.play(SOUNDS.blast, at);
        break;
      case "hurl":
        this.play(SOUNDS.dash, at, 1.3);
        break;
      case "croak":
        if (!mine) this.croak(frog);
        break;
      case "knocked_out":
        if (mine) this.announce(SOUNDS.refused, ...TEXT.knockedOut);
        break;
      case "lesson":
        if (mine) audio.play(SOUNDS.chime);
        break;
    }
  }

  /** Lashes are blocked five times a second, and that many notes would cover one another. */
  private explainArmour(at: Point): void {
    if (performance.now() - this.explainedMs < 1000) return;
    this.explainedMs = performance.now();
    this.shell.markers.float(at, TEXT.blocked(this.shell.input.label("tongue")), {
      className: "toad-advice",
    });
  }

  /** The red edge is strongest on the side that the blow came from. */
  private wounded(source: Vector3, how: string, frog: Figure | undefined): void {
    const { camera } = this.shell.stage;
    const side = source
      .clone()
      .sub(frog?.position ?? source)
      .transformDirection(camera.matrixWorldInverse);
    this.wound.style.setProperty("--clear-at", `${50 - 14 * (side.x || 0)}% ${50 + 14 * (side.y || 0)}%`);
    replay(this.wound);
    this.shell.shake(0.8);
    if (frog && TEXT.hurts[how])
      this.shell.markers.float(frog.position, TEXT.hurts[how], { className: "bad" });
  }
}
