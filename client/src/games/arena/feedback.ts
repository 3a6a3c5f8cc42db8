/** Turns the server's events into sights and sounds. */
import { audio } from "playhall/audio";
import { Banner, figure, Log } from "playhall/hud";
import { GUNS, type Gunfire, type Reticle, SOUNDS } from "playhall/shooter";
import type { Enemies } from "./enemies";
import type { Fixtures } from "./fixtures";
import { LOOKS } from "./looks";
import type { Meters } from "./meters";
import { type ArenaEvent, type ArenaShell, type ArenaWorld, type Kill, point } from "./protocol";
import { CUES, VOICES } from "./sounds";
import type { Team } from "./team";
import { AREAS, TEXT } from "./text";

interface Parts {
  reticle: Reticle;
  gunfire: Gunfire;
  meters: Meters;
  enemies: Enemies;
  fixtures: Fixtures;
  team: Team;
}

const STACK_MS = 120;
const DUST = [0x8a7f7a, 0x5e5658];

export class Feedback {
  private readonly banner = new Banner();
  private readonly log = new Log(3);
  private stacked = 0;
  private paid_ms = 0;

  constructor(
    private readonly shell: ArenaShell,
    private readonly world: ArenaWorld,
    private readonly parts: Parts,
  ) {
    shell.hud.append(this.banner.element);
    shell.corners.bottom.append(this.log.element);
    world.onEvent((event) => {
      this.announce(event);
      if (this.isMine(event)) this.feel(event);
    });
    world.onDrawnEvent((event) => this.show(event));
  }

  private isMine(event: ArenaEvent): boolean {
    return "seat" in event && event.seat === this.world.connection.viewer;
  }

  private announce(event: ArenaEvent): void {
    const name = "seat" in event ? (this.world.shared.players[event.seat]?.name ?? "") : "";
    switch (event.type) {
      case "wave":
        audio.play(CUES.wave, { pitch: event.boss ? 0.7 : 1 });
        if (event.boss) this.banner.show(TEXT.bossWave, "", "bad", 2);
        break;
      case "cleared":
        audio.play(CUES.cleared);
        break;
      case "boss_fell":
        this.banner.show(TEXT.bossFell, "", "warn", 2);
        break;
      case "gate":
        audio.play(CUES.gate);
        this.banner.show(TEXT.opened(AREAS[event.area].name), AREAS[event.area].lure, "good");
        break;
      case "overrun":
        audio.play(CUES.overrun);
        break;
      case "joined":
      case "down":
      case "revived":
        if (!this.isMine(event)) this.log.add(TEXT[event.type](name), event.type === "down" ? "bad" : "");
    }
  }

  /** What happens to this player, at once. */
  private feel(event: ArenaEvent): void {
    const { reticle, meters } = this.parts;
    const gain = (text: string, sound = CUES.pickup) => {
      this.log.add(text, "good");
      audio.play(sound);
    };
    switch (event.type) {
      case "shot":
        if (event.met === "armour") reticle.hit("blocked");
        break;
      case "hit":
        reticle.hit(event.head ? "head" : "hit");
        break;
      case "kill":
        reticle.hit("kill");
        meters.award(event);
        audio.play(CUES.points, { pitch: 2 ** (Math.min(12, this.world.mine.chain) / 12), vary: 0 });
        this.showPoints(event);
        break;
      case "hurt":
        reticle.hurt(point(event.source));
        this.shell.shake(0.45);
        break;
      case "warning":
        if (!this.shell.stage.sees(point(event.at, 1), 0)) reticle.warn(point(event.at));
        break;
      case "pickup":
        gain(TEXT.pickedUp(GUNS[event.gun].title));
        break;
      case "ammo":
        gain(TEXT.rounds(event.rounds, GUNS[event.gun].title));
        break;
      case "refill":
        gain(TEXT.refilled);
        break;
      case "upgrade":
        gain(TEXT.level(GUNS[event.gun].title, event.level), CUES.bought);
        break;
      case "reset":
        audio.play(CUES.bought);
        break;
      case "denied":
        audio.play(CUES.denied);
    }
  }

  private showPoints({ at, points, style }: Kill): void {
    // Several kills at once are stacked, so that each can be read.
    const now_ms = performance.now();
    this.stacked = now_ms - this.paid_ms < STACK_MS ? (this.stacked + 1) % 5 : 0;
    this.paid_ms = now_ms;
    const line_m = 0.055 * this.shell.stage.camera.position.distanceTo(point(at));
    this.shell.markers.float(point(at, 1.6 + this.stacked * line_m), `+${figure(points)}`, {
      className: style > 1 ? "warn" : "",
    });
  }

  /** What happens in the world, when the picture gets there. */
  private show(event: ArenaEvent): void {
    const { gunfire, enemies, fixtures, team } = this.parts;
    const { effects } = this.shell;
    switch (event.type) {
      case "shot": {
        const muzzle = team.muzzle(event.seat);
        if (muzzle) gunfire.report(event.gun, muzzle);
        if (muzzle && event.to) gunfire.tracer(event.gun, muzzle, point(event.to));
        if (event.to && event.met !== "nothing")
          gunfire.impact(point(event.to), event.met === "wall" ? DUST : undefined);
        break;
      }
      case "kill": {
        const { bulk } = LOOKS[event.enemy];
        enemies.died(event);
        if (bulk > 1) gunfire.blast(point(event.at, 1), 0.6 * bulk * bulk);
        if (this.shell.watching) this.showPoints(event);
        break;
      }
      case "warning":
      case "attack":
        audio.play(VOICES[event.enemy][event.type], { at: point(event.at), range_m: 120 });
        break;
      case "blast":
        gunfire.blast(
          point(event.at),
          event.radius_m,
          event.cause === "grenade" || event.cause === "cannon"
            ? undefined
            : [0xffffff, LOOKS[event.cause].colour],
        );
        break;
      case "leg":
        gunfire.blast(point(event.at), 2);
        break;
      case "stomp":
      case "boss_fell":
        effects.ripple(point(event.at, 0.2), "radius_m" in event ? event.radius_m : 6, 0xffd9a0);
        effects.burst(point(event.at, 0.3), {
          colour: DUST,
          count: 40,
          speed: 14,
          drag: 3,
          size_m: 0.4,
          spread_m: 2,
          swell: true,
        });
        audio.play(CUES.stomp, { at: point(event.at), range_m: 160 });
        this.shell.shake(1 - this.shell.stage.camera.position.distanceTo(point(event.at)) / 45);
        break;
      case "thrown":
        audio.play(CUES.pad, { at: point(event.at) });
        break;
      case "trap":
        audio.play(CUES.trap, { at: fixtures.trapAt(event.trap) });
        audio.play(SOUNDS.blast, { at: fixtures.trapAt(event.trap), volume: 0.5 });
    }
  }
}
