import { coFullUrl, coPortraitUrl } from "../art";
import { distance, type Spot } from "../board";
import type { Fighter, GameEvent, UnitSeen, UnitView, View } from "../protocol";
import { keyOf } from "./desk";
import { el, image } from "./dom";
import { play } from "./sounds";
import { nameOf, type Stage } from "./stage";
import { TEXT } from "./strings";

const MS = { step: 65, shot: 220, burst: 300, spark: 300, ambush: 500, turn: 1100, power: 1900, glance: 350 };
const SHORTEST_BANNER_MS = 700;

type Of<Type> = GameEvent & { type: Type };

export interface Tempo {
  /** The length of an animation that normally takes `ms`; 0 to leave it out. */
  ms(ms: number): number;
  /** Waits for an animation, unless the player cuts it short. */
  watch(animation: Promise<unknown>): Promise<unknown>;
}

export function tilesWithin(view: View, centre: Spot, radius: number): Spot[] {
  const tiles: Spot[] = [];
  for (let y = Math.max(0, centre[1] - radius); y <= Math.min(view.map.height - 1, centre[1] + radius); y++)
    for (let x = Math.max(0, centre[0] - radius); x <= Math.min(view.map.width - 1, centre[0] + radius); x++)
      if (distance([x, y], centre) <= radius) tiles.push([x, y]);
  return tiles;
}

/** Acts out the events between two views. Whatever it leaves on the board, the second view then replaces. */
export class Performance {
  private readonly units: Record<string, UnitSeen | UnitView>;

  constructor(
    private readonly stage: Stage,
    private readonly before: View,
    private readonly after: View,
    private readonly tempo: Tempo,
    /** The path of a move that the player has already watched while giving the order. */
    private readonly rehearsed: string,
  ) {
    this.units = { ...before.units };
  }

  async act(event: GameEvent): Promise<unknown> {
    const { notices, scenery } = this.stage;
    switch (event.type) {
      case "move":
        return this.move(event);
      case "ambush":
        return this.ambush(event);
      case "attack":
        return this.fight(event);
      case "attack_seam":
        await this.fire(event.from, event.at);
        if (event.points > 0) notices.float(event.at, TEXT.pointsLeft(event.points), "hurt");
        return this.burst([event.at], event.points <= 0);
      case "capture":
        play(event.captured ? "captured" : "capture");
        notices.float(event.at, event.captured ? TEXT.captured : TEXT.pointsLeft(event.points), "good");
        return this.sparkle([event.at], scenery.art.country(scenery.countryOf(this.after, event.seat)).light);
      case "load":
      case "join":
      case "hide":
      case "unhide":
        play(event.type === "hide" || event.type === "unhide" ? "hide" : "load");
        return this.sparkle([event.at], "#ffffff");
      case "unload":
        play("load");
        return this.walk(event.unit, [event.from ?? event.at, event.at]);
      case "supply":
      case "repair":
        return this.serve(event);
      case "build":
        play("build");
        this.put(event.at, this.after.units[keyOf(event.at)] ?? event.unit);
        return this.sparkle([event.at], "#ffffff");
      case "remove":
        this.put(event.at, null);
        if (event.cause === "fuel") notices.float(event.at, TEXT.outOfFuel, "hurt");
        return this.burst([event.at], true);
      case "blast":
        this.look(event.at);
        return this.burst(tilesWithin(this.after, event.at, event.radius), true, 2 * MS.burst);
      case "power":
        return this.power(event);
      case "turn":
        return this.turn(event);
      case "tag":
        return notices.say(TEXT.tagged(scenery.catalog.cos[event.co].name));
      case "weather":
        return notices.say(TEXT.weatherChange[event.weather]);
      case "offer_draw":
        return play("notice");
      case "decline_draw":
        return notices.say(TEXT.drawDeclined(nameOf(this.stage, event.seat)));
      case "out":
        if (!this.after.result) notices.say(TEXT.isOut(nameOf(this.stage, event.seat)));
        return;
      case "game_over": {
        const { seat } = this.stage.desk;
        return play(seat === null || event.winners.includes(seat) ? "victory" : "defeat");
      }
    }
  }

  private put(at: Spot, unit: UnitSeen | UnitView | null): void {
    if (unit) this.units[keyOf(at)] = unit;
    else delete this.units[keyOf(at)];
    if (this.tempo.ms(1) > 0) this.stage.board.show(this.stage.scenery.scene(this.before, this.units));
  }

  private async timed(ms: number, animate: (ms: number) => Promise<unknown>): Promise<void> {
    if (this.tempo.ms(ms) > 0) await this.tempo.watch(animate(this.tempo.ms(ms)));
  }

  private pause(ms: number): Promise<void> {
    return this.timed(ms, (length) => new Promise((resolve) => setTimeout(resolve, length)));
  }

  private look(at: Spot): void {
    const { board, desk } = this.stage;
    if (this.tempo.ms(1) === 0) return;
    if (this.before.seat === desk.seat || desk.planning) board.reveal(at);
    else board.follow(at);
  }

  /** Every building tops its unit up each morning, so a refill is named only if the unit was running low. */
  private serve({ type, tiles }: Of<"supply" | "repair">): void {
    const { notices, scenery } = this.stage;
    const wasLow = (at: Spot) => {
      const unit = this.before.units[keyOf(at)];
      const full = unit && scenery.catalog.units[unit.type];
      return !unit || unit.fuel <= full.fuel / 2 || unit.ammo < full.ammo / 2;
    };
    const ordered = this.before.seat === this.after.seat;
    const named = type === "repair" || ordered ? tiles : tiles.filter(wasLow);
    if (named.length > 0) play("supply");
    for (const at of named) notices.float(at, type === "supply" ? TEXT.supplied : TEXT.repaired, "good");
  }

  private sparkle(spots: Spot[], colour: string): Promise<void> {
    if (spots.length === 1) this.look(spots[0]);
    return this.timed(MS.spark, (ms) => this.stage.board.effects.sparkle(spots, colour, ms));
  }

  private burst(spots: Spot[], big: boolean, ms = MS.burst): Promise<void> {
    play(big ? "explosion" : "hit");
    const { effects } = this.stage.board;
    return this.timed(ms, (length) =>
      big ? effects.explode(spots, length * 1.4) : effects.sparkle(spots, "#ffd23e", length * 0.7),
    );
  }

  private walk(unit: UnitSeen, path: Spot[]): Promise<void> {
    const { board, scenery } = this.stage;
    this.look(path[0]);
    this.look(path[path.length - 1]);
    const piece = scenery.piece(this.before, unit, path[0]);
    return this.timed(MS.step * path.length, (ms) => board.effects.walk(piece, path, ms));
  }

  private async move({ unit, legs }: Of<"move">): Promise<void> {
    const [start, end] = [legs[0]?.[0], legs.at(-1)?.at(-1)];
    if (!start || !end) return;
    const standing = this.units[keyOf(start)];
    const wasSeen = standing?.seat === unit.seat && standing.type === unit.type;
    if (wasSeen) this.put(start, null);
    if (String(legs) !== this.rehearsed && (legs.flat().length > 1 || !wasSeen)) {
      play(this.stage.scenery.catalog.units[unit.type].move_type);
      for (const leg of legs) await this.walk(unit, leg);
    }
    if (!this.units[keyOf(end)]) this.put(end, wasSeen ? standing : unit);
  }

  private ambush({ at, by }: Of<"ambush">): Promise<void> {
    play("ambush");
    if (by && this.after.units[keyOf(by)]) this.put(by, this.after.units[keyOf(by)]);
    const where = at ?? by;
    if (where) this.stage.notices.float(where, TEXT.ambush, "hurt");
    return this.pause(MS.ambush);
  }

  private async fire(from: Spot | null | undefined, to: Spot | undefined): Promise<void> {
    const shooter = from && this.units[keyOf(from)];
    play(shooter && this.stage.scenery.catalog.units[shooter.type].ammo === 0 ? "gun" : "cannon");
    if (to) this.look(to);
    if (from && to) await this.timed(MS.shot, (ms) => this.stage.board.effects.shoot(from, to, ms));
  }

  private async strike(striker: Fighter | null, target: Fighter | null): Promise<void> {
    await this.fire(striker?.at, target?.at);
    if (!target) return;
    const { at, hp, hp_after } = target;
    this.put(at, hp_after === 0 ? null : { ...(this.units[keyOf(at)] ?? target), hp: hp_after });
    if (hp !== null && hp_after !== null && hp > hp_after)
      this.stage.notices.float(at, `-${hp - hp_after}`, "hurt");
    await this.burst([at], hp_after === 0);
  }

  private async fight({ attacker, defender, countered, defender_first }: Of<"attack">): Promise<void> {
    if (defender_first) await this.strike(defender, attacker);
    if (!defender_first || attacker?.hp_after !== 0) await this.strike(attacker, defender);
    if (countered && !defender_first) await this.strike(defender, attacker);
  }

  private banner(kind: "turn" | "power", seat: number, art: string, small: string, large: string): void {
    const { notices, scenery } = this.stage;
    const words = el("div", "", el("small", "", small), el("strong", "", large));
    const ms = Math.max(SHORTEST_BANNER_MS, this.tempo.ms(MS[kind]));
    scenery.dress(notices.announce(kind, ms, image("", art), words), this.after, seat);
  }

  private async power({ seat, co, level, name }: Of<"power">): Promise<void> {
    play("power");
    this.banner("power", seat, coFullUrl(co), TEXT.levels[level], name);
    await this.pause(MS.power - MS.glance);
    const army = this.stage.scenery
      .scene(this.after)
      .pieces.filter((p) => this.after.units[keyOf(p.at)].seat === seat);
    await this.sparkle(
      army.map((piece) => piece.at),
      "#ffe27a",
    );
  }

  private turn({ seat, day }: Of<"turn">): Promise<void> {
    const { desk } = this.stage;
    const mine = seat === desk.seat && !desk.planning;
    play(mine ? "yourTurn" : "turn");
    if (mine) this.stage.board.comeBack();
    const whose = mine ? TEXT.yourTurn : TEXT.turnOf(nameOf(this.stage, seat));
    this.banner("turn", seat, coPortraitUrl(this.after.players[seat].co.id), whose, TEXT.day(day, null));
    return this.pause(seat === desk.seat ? 0 : MS.turn - MS.glance);
  }
}
