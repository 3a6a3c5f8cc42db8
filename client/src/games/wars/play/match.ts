import type { TurnConnection } from "playhall/net";
import type { Action, GameEvent, View } from "../protocol";
import type { Ask, Desk, Update } from "./desk";
import type { Choice } from "./dialog";
import { button, el, fill } from "./dom";
import { openEnding } from "./ending";
import type { Commands } from "./keys";
import { Planner } from "./planner";
import { play } from "./sounds";
import { nameOf } from "./stage";
import { TEXT } from "./strings";
import { type Mode, Table } from "./table";

export type WarsConnection = TurnConnection<View, Action, GameEvent>;

/** A live match or a replay, at the table. */
export class Match implements Desk, Mode {
  readonly desk = this;
  readonly planning = false;
  readonly strip = el("div");
  readonly commands: Commands = { planner: () => this.table.commander.whenReady(() => this.plan()) };
  private table!: Table;
  private endingShown = false;
  /** While a plan is open, resolves when it is left. A replay waits for that. */
  private leaving: Promise<void> | null = null;

  static async open(element: HTMLElement, connection: WarsConnection): Promise<void> {
    const match = new Match(connection);
    match.table = await Table.create(element, match.ask("catalog", {}), match);
    connection.onUpdate((update) => match.receive(update));
  }

  private constructor(private readonly connection: WarsConnection) {
    if (this.seat !== null)
      this.commands.playback = () => this.table.commander.whenReady(() => this.playBack());
  }

  get view() {
    return this.connection.view;
  }

  get seats() {
    return this.connection.seats;
  }

  get clocks() {
    return this.connection.clocks;
  }

  get seat(): number | null {
    const { viewer, replay } = this.connection;
    return replay || viewer < 0 ? null : viewer;
  }

  readonly ask: Ask = (name, params) => this.connection.query(name, params);

  act(action: Action): Promise<void> {
    return this.connection.act(action);
  }

  choices(): Choice[] {
    const run = () => window.open(`${this.connection.siteUrl}games/wars/calculator`);
    return [{ label: TEXT.calculator, run }];
  }

  settled(general: readonly Action[]): void {
    const { table, view } = this;
    const offering = view.players.flatMap((player, seat) =>
      player.offers_draw ? [nameOf(table, seat)] : [],
    );
    const asked = offering.length > 0 && general.some((action) => action.type === "offer_draw");
    const reply = (type: "offer_draw" | "decline_draw", label: string) =>
      button("", () => table.commander.send({ type }), label);
    const showEnding = () => openEnding(table, this.connection);
    fill(
      this.strip,
      asked &&
        Object.assign(
          el(
            "div",
            "wars-offer",
            el("p", "", TEXT.drawOffered(offering)),
            reply("offer_draw", TEXT.accept),
            reply("decline_draw", TEXT.decline),
          ),
          { role: "alert" },
        ),
      view.result && button("wars-primary wars-end", showEnding, TEXT.result),
    );
    if (view.result && !this.endingShown) showEnding();
    this.endingShown = !!view.result;
  }

  private receive(update: Update): Promise<void> {
    const { journal } = this.table;
    const jumped = update.whole && !!this.connection.replay;
    const record = () => (jumped ? journal.clear() : journal.note(update.events, update.view));
    if (!this.leaving) return this.table.update(update).then(record);
    record();
    if (update.events.some((event) => event.type === "turn" && event.seat === this.seat)) play("yourTurn");
    this.table.notices.prompt(TEXT.planner.moved);
    return this.leaving;
  }

  private async plan(): Promise<void> {
    const { table } = this;
    if (this.leaving) return;
    const first = await this.ask("plan", {});
    this.leaving = new Promise((resolve) => {
      const leave = () => {
        this.leaving = null;
        table.use(this);
        resolve();
      };
      const ways = [{ label: TEXT.planner.leave, run: leave }];
      const planner = new Planner(() => table, first, this, ways);
      planner.commands.planner = leave;
      table.use(planner);
    });
  }

  private async playBack(): Promise<void> {
    const { table } = this;
    const updates = await this.connection.sinceLastTurn();
    if (!updates.some((update) => update.events.length > 0)) return table.notices.say(TEXT.nothingToPlayBack);
    const progress = Object.assign(el("progress"), {
      max: updates.length,
      value: 0,
      ariaLabel: TEXT.playingBack,
    });
    const stop = button("", () => table.director.hurry(), TEXT.stop);
    fill(this.strip, el("div", "wars-offer", el("p", "", TEXT.playingBack, progress), stop));
    for (const update of updates) void table.update(update, true).then(() => progress.value++);
    void table.update({ view: this.view, events: [], whole: true }, true);
  }
}
