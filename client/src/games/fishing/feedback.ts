/** Turns each event into something seen and heard. */
import { audio, type Sound } from "playhall/audio";
import type { Shell } from "playhall/hud";
import type { Point } from "playhall/scene";
import { type Anglers, NAMES_WITHIN_M } from "./anglers";
import { type Floats, splash } from "./floats";
import type { Hud } from "./hud/hud";
import { BEACON, DANGER, FOAM, GOLD, ICE, INK } from "./palette";
import { type Item, type Lake, type LakeEvent, type Landed, RARES } from "./protocol";
import { SOUNDS } from "./sounds";
import { CATCHES, HIT_BY, ITEMS, TEXT, YOU_HIT } from "./strings";

const HITS: Partial<Record<Item, { colour: number; sound: Sound }>> = {
  "ink-bomb": { colour: INK, sound: SOUNDS.ink },
  "freeze-ball": { colour: ICE, sound: SOUNDS.freeze },
  "line-cutter": { colour: FOAM, sound: SOUNDS.snip },
  "trap-float": { colour: DANGER, sound: SOUNDS.snip },
};

export class Feedback {
  /** Whether one's own next cast has been shown already, ahead of the server. */
  private foreseen = false;

  constructor(
    private readonly shell: Shell<string>,
    private readonly lake: Lake,
    private readonly hud: Hud,
    private readonly anglers: Anglers,
    private readonly floats: Floats,
    private readonly surface: number,
  ) {}

  /** The rod's button, as it is pressed. A cast that must wait for the rod only marks its water. */
  foresee(at: Point): void {
    const { mine, connection, tick } = this.lake;
    if (!mine.angler) return;
    this.foreseen = !mine.angler.casting && tick >= mine.angler.ready_at;
    if (mine.angler.casting || this.foreseen) this.anglers.swing(connection.viewer);
    else this.shell.effects.ripple({ ...at, y: at.y + 0.05 }, 1.2, GOLD, 0.8);
    if (this.foreseen) audio.play(SOUNDS.cast);
  }

  show(event: LakeEvent): void {
    const { hud, shell } = this;
    const isOwn = "seat" in event && event.seat === this.lake.connection.viewer;
    switch (event.type) {
      case "started":
        hud.banner.show(TEXT.go, "", "", 1.4);
        audio.play(SOUNDS.start);
        break;
      case "golden-time":
        hud.banner.show(
          TEXT.golden,
          TEXT.goldenPays(this.lake.shared.settings["golden-time"].multiplier),
          "warn",
        );
        audio.play(SOUNDS.golden);
        break;
      case "finished":
        audio.play(SOUNDS.finish);
        break;
      case "cast":
      case "freeze-ball":
        this.anglers.swing(event.seat);
        if (!isOwn || event.type !== "cast" || !this.foreseen) this.play(SOUNDS.cast, event.seat);
        break;
      case "catch":
        this.land(event, isOwn);
        break;
      case "reeled":
        this.play(SOUNDS.reel, event.seat);
        break;
      case "scared":
      case "missed":
        this.floats.flee(event.seat, event.x, event.z);
        if (isOwn) this.warn(TEXT[event.type], SOUNDS.lost);
        break;
      case "refused":
        if (isOwn) this.warn(event.text, SOUNDS.refused);
        break;
      case "edge":
        shell.effects.burst({ x: event.x, y: 1, z: event.z }, { colour: [DANGER, FOAM], count: 8 });
        if (isOwn) this.warn(TEXT.edge, SOUNDS.refused);
        break;
      case "item-found":
        if (!isOwn) break;
        hud.introduce(event.item);
        audio.play(SOUNDS.found);
        break;
      case "hands-full":
        if (isOwn) hud.log.add(TEXT.handsFull(ITEMS[event.item].name), "warn");
        break;
      case "ink-bomb": {
        const spread_m = this.lake.shared.settings.items["ink-bomb"]["radius-metres"];
        const at = this.chest(event.seat);
        if (!at) break;
        shell.effects.ripple({ ...at, y: 0.1 }, spread_m, INK, 0.7);
        shell.effects.burst(at, {
          colour: [INK, 0x3b2a70],
          count: 46,
          speed: spread_m * 2.6,
          drag: 2.5,
          gravity: 3,
          size_m: 0.42,
          life_s: 0.9,
          swell: true,
        });
        break;
      }
      case "lucky-bait":
      case "speed-bait":
      case "trap-float":
      case "fish-beacon":
        this.sparkle(event.seat, event.type === "lucky-bait" ? GOLD : BEACON);
        this.play(SOUNDS.bait, event.seat);
        break;
      case "shielded":
        this.float(event.seat, TEXT.shielded);
        break;
      case "hit":
        this.hit(event.seat, event.by, event.item);
    }
  }

  private name(seat: number): string {
    return this.lake.shared.people[seat]?.name ?? "";
  }

  private chest(seat: number) {
    const feet = this.anglers.feet(seat);
    return feet && { x: feet.x, y: feet.y + 1.2, z: feet.z };
  }

  private play(sound: Sound, seat: number, pitch = 1): void {
    const at = this.chest(seat);
    if (seat === this.lake.connection.viewer) audio.play(sound, { pitch, vary: 0 });
    else if (at) audio.play(sound, { at, range_m: 36, pitch });
  }

  private warn(text: string, sound: Sound): void {
    this.hud.notice(text);
    audio.play(sound);
  }

  private sparkle(seat: number, colour: number): void {
    const at = this.chest(seat);
    if (at)
      this.shell.effects.burst(at, { colour, count: 22, speed: 4, gravity: 2, size_m: 0.12, life_s: 0.8 });
  }

  private float(seat: number, text: string, className = ""): void {
    const at = this.chest(seat);
    if (at && this.shell.stage.camera.position.distanceTo(at) < NAMES_WITHIN_M)
      this.shell.markers.float({ ...at, y: at.y + 1.9 }, text, { className });
  }

  private land(event: Landed, isOwn: boolean): void {
    const { seat, points, combo, x, z } = event;
    const isRare = RARES.includes(event.catch);
    splash(this.shell, { x, y: this.surface + 0.03, z }, 1.6);
    this.anglers.land(event, this.surface);
    // The chime climbs a semitone with each link of a combo.
    const pitch = 2 ** (Math.min(combo, 12) / 12);
    this.play(
      isRare ? SOUNDS.rare : points ? SOUNDS.landed : SOUNDS.junk,
      seat,
      points && !isRare ? pitch : 1,
    );
    if (points) this.float(seat, `+${points.toFixed(1)}`, isOwn ? "points own" : "points");
    if (isRare) {
      this.sparkle(seat, GOLD);
      // A live room announces it in the chat.
      if (this.lake.connection.replay)
        this.hud.log.add(TEXT.rare(this.name(seat), CATCHES[event.catch]), "warn");
    }
    if (!isOwn) return;
    this.hud.showCatch(event);
    this.shell.shake(isRare ? 0.7 : 0.35);
  }

  private hit(victim: number, by: number, item: Item): void {
    const { viewer } = this.lake.connection;
    const [from, to, look] = [this.chest(by), this.chest(victim), HITS[item]];
    if (!look) return;
    this.sparkle(victim, look.colour);
    this.play(look.sound, by === viewer ? by : victim);
    if (item === "line-cutter" && from && to) this.shell.effects.beam(from, to, DANGER, 0.12, 0.35);
    if (by === viewer) this.hud.log.add(YOU_HIT[item]?.(this.name(victim)) ?? "", "good");
    if (victim !== viewer) return;
    this.hud.banner.show(HIT_BY[item]?.(this.name(by)) ?? "", "", "bad", 2.5);
    this.shell.shake(0.6);
  }
}
