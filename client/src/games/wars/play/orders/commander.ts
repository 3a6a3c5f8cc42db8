import { type Spot, sameSpot } from "../../board";
import type { Action, Orders, Point } from "../../protocol";
import { keyOf, pointOf } from "../desk";
import type { Director } from "../director";
import { PACES, preferences } from "../preferences";
import type { Route } from "../route";
import { play } from "../sounds";
import type { Stage } from "../stage";
import { TEXT } from "../strings";
import { Building } from "./building";
import { Choosing } from "./choosing";
import { Inspecting } from "./inspecting";
import { Moving } from "./moving";
import { Popup } from "./popup";
import type { Command, Step } from "./step";

const IDLE: Step = { name: "idle", enter: () => {} };
const NO_ORDERS: Orders = { units: {}, builds: {}, general: [] };
const REHEARSAL_STEP_MS = 40;

/** Turns taps, the cursor and keys into orders. Input waits its turn, so none is lost to a slow reply. */
export class Commander implements Command {
  readonly popup: Popup;
  step = IDLE;
  cursor: Point | null = null;
  private inputs: Promise<unknown> = Promise.resolve();
  private sending: Promise<unknown> = Promise.resolve();
  private posed: Route | null = null;
  private visited = "";

  constructor(
    readonly stage: Stage,
    private readonly director: Director,
    private readonly pointed: () => void,
  ) {
    this.popup = new Popup(stage.board);
  }

  orders(): Promise<Orders> {
    const { desk, ask } = this.stage;
    return desk.seat === null || desk.view.result ? Promise.resolve(NO_ORDERS) : ask("orders", {});
  }

  /** Runs `input` once every earlier one is done and the board shows the present position. */
  whenReady(input: (orders: Orders) => unknown): void {
    this.inputs = this.inputs
      .then(async () => {
        await this.sending;
        let view: unknown;
        let orders: Orders;
        do {
          await this.director.hurry();
          view = this.stage.desk.view;
          orders = await this.orders();
        } while (view !== this.stage.desk.view);
        await input(orders);
      })
      .catch((error) => this.stage.notices.complain(error));
  }

  go(step = IDLE): void {
    const { board, notices, root } = this.stage;
    for (const mark of ["reach", "range", "choice", "target"] as const) board.mark(mark, []);
    board.arrow([]);
    notices.prompt(null);
    this.popup.close();
    if (step === IDLE) this.pose(null);
    else if (step !== this.step) play("select");
    this.step = step;
    root.dataset.step = step.name;
    Promise.resolve(step.enter()).catch((error) => this.step === step && notices.complain(error));
  }

  /** The position is about to change: drop the selection, but leave the board to the director. */
  interrupt(): void {
    this.posed = null;
    this.go();
  }

  hover(spot: Spot): void {
    if (this.popup.items().length > 0) return;
    this.cursor = [...spot];
    this.stage.board.mark("cursor", [spot]);
    this.step.hover?.(spot);
    this.pointed();
  }

  point(spot: Spot): void {
    this.stage.board.reveal(spot);
    this.hover(spot);
  }

  nudge(dx: number, dy: number): void {
    if (this.popup.nudge(dx, dy) || this.step.nudge?.(dx, dy)) return;
    const { width, height } = this.stage.view.map;
    const [x, y] = this.cursor ?? [0, 0];
    this.point([Math.max(0, Math.min(width - 1, x + dx)), Math.max(0, Math.min(height - 1, y + dy))]);
  }

  tap(spot: Spot, touch: boolean): void {
    this.stage.notices.dismiss();
    this.whenReady((orders) => {
      const { step } = this;
      if (!step.tap?.(spot, touch)) {
        const again = step instanceof Inspecting && sameSpot(step.at, spot);
        if (step.previous || again) this.back();
        else this.select(orders, [...spot]);
      }
      this.cursor = [...spot];
      this.stage.board.mark("cursor", [spot]);
      this.pointed();
    });
  }

  /** The keyboard's click: on the menu's focused item, or else on the cursor's tile. */
  choose(): void {
    const items = this.popup.items();
    if (items.length > 0) (items.find((item) => item === document.activeElement) ?? items[0]).click();
    else if (this.cursor) this.tap(this.cursor, false);
  }

  /** Goes back a step; with nothing selected, shows what the unit on the tile could hit. */
  press(spot: Spot | null): void {
    this.whenReady(() => {
      if (this.step !== IDLE) this.back();
      else if (spot && keyOf(spot) in this.stage.view.units) this.go(new Inspecting(this, [...spot], true));
    });
  }

  back(): void {
    play("cancel");
    this.go(this.step.previous);
  }

  /** Selects the next unit without orders, and after the last of those each base that could still build. */
  next(): void {
    this.whenReady((orders) => {
      const idle = [...idleUnits(orders), ...idleBases(orders)];
      if (idle.length === 0) return this.stage.notices.say(TEXT.nothingIdle);
      this.visit(orders, idle[(idle.indexOf(this.visited) + 1) % idle.length]);
    });
  }

  visit(orders: Orders, key: string): void {
    this.visited = key;
    this.go();
    this.point(pointOf(key));
    this.select(orders, pointOf(key));
  }

  pose(route: Route | null): void {
    const { board, scenery, view } = this.stage;
    const end = route?.[route.length - 1] ?? "";
    const posed = route && !(end in view.units) ? route : null;
    if (posed === this.posed) return;
    this.posed = posed;
    if (!posed) return void board.show(scenery.scene(view));
    const { [posed[0]]: unit, ...others } = view.units;
    const arrive = () => this.posed === posed && board.show(scenery.scene(view, { ...others, [end]: unit }));
    const ms = REHEARSAL_STEP_MS * posed.length * PACES[preferences.speed];
    if (ms === 0) return void arrive();
    play(scenery.catalog.units[unit.type].move_type);
    board.show(scenery.scene(view, others));
    void board.effects
      .walk(scenery.piece(view, unit, pointOf(posed[0])), posed.map(pointOf), ms)
      .then(arrive);
  }

  send(action: Action): void {
    const { desk, notices, board, scenery, root } = this.stage;
    this.director.rehearsed = this.posed ? String(this.posed) : "";
    this.interrupt();
    root.dataset.step = "sent";
    this.sending = desk
      .act(action)
      .catch((error) => {
        this.director.rehearsed = "";
        play("refused");
        notices.complain(error);
        board.show(scenery.scene(this.stage.view));
      })
      .then(() => {
        root.dataset.step = this.step.name;
      });
  }

  private select(orders: Orders, at: Point): void {
    const key = keyOf(at);
    const unit = orders.units[key];
    if (unit && key in unit.reach) this.go(new Moving(this, unit, key));
    else if (unit?.actions.length) this.go(new Choosing(this, unit, [key]));
    else if (key in orders.builds) this.go(new Building(this, at, orders.builds[key]));
    else if (key in this.stage.view.units) this.go(new Inspecting(this, at, false));
    else this.go();
  }
}

const byRows = (a: string, b: string) => pointOf(a)[1] - pointOf(b)[1] || pointOf(a)[0] - pointOf(b)[0];

export const idleUnits = (orders: Orders): string[] =>
  Object.keys(orders.units)
    .filter((key) => key in orders.units[key].reach)
    .sort(byRows);

export const idleBases = (orders: Orders): string[] =>
  Object.keys(orders.builds)
    .filter((key) => orders.builds[key].some((option) => option.blocked === null))
    .sort(byRows);
