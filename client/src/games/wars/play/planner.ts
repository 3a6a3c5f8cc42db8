import type { Action, Luck, Plan, View } from "../protocol";
import type { Ask, Desk } from "./desk";
import type { Choice } from "./dialog";
import { button, el, field, select } from "./dom";
import type { Commands } from "./keys";
import { sandbox } from "./sandbox";
import { TEXT } from "./strings";
import type { Mode, Table } from "./table";

type LuckChoice = keyof typeof TEXT.planner.lucks;

const LUCKS = (["0", "0.5", "1"] as const).map((luck): [LuckChoice, string] => [
  luck,
  TEXT.planner.lucks[luck],
]);

/** Moves tried for every side. The server keeps nothing, so undoing is going back to an earlier answer. */
export class Planner implements Desk, Mode {
  readonly desk = this;
  readonly planning = true;
  readonly commands: Commands = { undo: () => this.goTo((now) => now - 1) };
  readonly strip: HTMLElement;
  private readonly luck: Luck = { attack: 0.5, counter: 0.5 };
  private readonly redo = button("", () => this.goTo((now) => now + 1), TEXT.planner.redo);
  private readonly restart = button("", () => this.goTo(() => 0), TEXT.planner.restart);
  private plans: Plan[];
  private now = 0;

  constructor(
    private readonly table: () => Table,
    first: Plan,
    private readonly match: Pick<Desk, "seats" | "clocks">,
    private readonly ways: Choice[],
  ) {
    this.plans = [first];
    const words = TEXT.planner;
    const luck = (label: string, strike: keyof Luck) =>
      field(
        label,
        select(LUCKS, "0.5", (share) => {
          this.luck[strike] = Number(share);
        }),
      );
    this.strip = el(
      "section",
      "wars-plan",
      el("p", "", el("b", "", words.title), el("small", "", words.note)),
      luck(words.luck, "attack"),
      luck(words.counterLuck, "counter"),
      el(
        "div",
        "wars-choices",
        this.redo,
        this.restart,
        ...ways.map(({ label, run }) => button("", () => run?.(), label)),
      ),
    );
    this.strip.ariaLabel = words.title;
  }

  get view(): View {
    return this.plans[this.now].view;
  }

  get seats() {
    return this.match.seats;
  }

  /** A match's clocks run on while its player plans. */
  get clocks() {
    return this.match.clocks;
  }

  get seat(): number {
    return this.view.seat;
  }

  readonly ask: Ask = (name, params) => {
    const { orders, position } = this.plans[this.now];
    return name === "orders" ? Promise.resolve(orders as never) : sandbox(name, { ...params, position });
  };

  async act(action: Action): Promise<void> {
    const plan = await sandbox("plan", { position: this.plans[this.now].position, action, luck: this.luck });
    this.plans = [...this.plans.slice(0, ++this.now), plan];
    if (this.table().desk === this)
      void this.table().update({ view: plan.view, events: plan.events, whole: false });
  }

  choices(): Choice[] {
    return this.ways;
  }

  settled(): void {
    this.redo.ariaDisabled = String(this.now === this.plans.length - 1);
    this.restart.ariaDisabled = String(this.now === 0);
  }

  private goTo(choose: (now: number) => number): void {
    this.table().commander.whenReady(() => {
      this.now = Math.max(0, Math.min(this.plans.length - 1, choose(this.now)));
      return this.table().update({ view: this.view, events: [], whole: true });
    });
  }
}
