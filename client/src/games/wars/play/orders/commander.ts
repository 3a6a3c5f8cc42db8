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
import { nextIdle } from "./idle";
import { Inspecting } from "./inspecting";
import { Moving } from "./moving";
import { Popup } from "./popup";
import type { Command, Step } from "./step";

const IDLE: Step = { name: "idle", enter: () => {} };
const NO_ORDERS: Orders = { units: {}, builds: {}, general: [] };
const REHEARSAL_STEP_MS = 40;
const VISIT_MARGIN_TILES = 4;

/** Turns taps, the cursor and keys into orders. Input waits its turn, so none is lost to a slow reply. */
export class Commander implements Command {
  readonly popup: Popup;
  step = IDLE;
  cursor: Point | null = null;
  private inputs: Promise<unknown> = Promise.resolve();
  private sending: Promise<unknown> = Promise.resolve();
  private posed: Route | null = null;
  private visited: string | null = null;
  private waiting = 0;

  constructor(
    readonly stage: Stage,
    private readonly director: Director,
    private readonly pointed: () => void,
    private readonly stepped: () => void,
  ) {
    this.popup = new Popup(stage.board);
  }

  orders(): Promise<Orders> {
    const { desk, ask } = this.stage;
    return desk.seat === null || desk.view.result ? Promise.resolve(NO_ORDERS) : ask("orders", {});
  }

  /** Runs `input` once every earlier one is done and the board shows the present position. */
  whenReady(input: (orders: Orders) => unknown): void {
    this.waiting++;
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
      .catch((error) => this.stage.notices.complain(error))
      .then(() => this.waiting--);
  }

  /** For a key that needs no orders itself, but must not overtake one that is waiting for them. */
  inTurn(input: () => void): void {
    if (this.waiting > 0) this.whenReady(input);
    else input();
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
    this.stepped();
    Promise.resolve(step.enter()).catch((error) => this.step === step && notices.complain(error));
  }

  /** The position is about to change: drop the selection, but leave the board to the director. */
  interrupt(): void {
    this.posed = null;
    this.go();
  }

  hover(spot: Spot): void {
    if (this.popup.items().length > 0) return;
    this.mark(spot);
    this.step.hover?.(spot);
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
    const pointing = this.cursor;
    this.whenReady((orders) =>
      this.land(orders, spot, touch, this.cursor === pointing ? spot : (this.cursor ?? spot)),
    );
  }

  /** The keyboard's click: on the menu's focused item, or else on the cursor's tile. */
  choose(): void {
    this.whenReady((orders) => {
      const items = this.popup.items();
      if (items.length > 0) (items.find((item) => item === document.activeElement) ?? items[0]).click();
      else if (this.cursor) this.land(orders, this.cursor, false, this.cursor);
    });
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

  next(): void {
    this.whenReady((orders) => {
      const key = nextIdle(orders, this.visited);
      if (key) this.visit(orders, key);
      else this.stage.notices.say(TEXT.nothingIdle);
    });
  }

  visit(orders: Orders, key: string): void {
    this.visited = key;
    this.go();
    this.stage.board.reveal(pointOf(key), VISIT_MARGIN_TILES);
    this.hover(pointOf(key));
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

  /** `pointer` is where the pointer has got to since the tap. */
  private land(orders: Orders, spot: Spot, touch: boolean, pointer: Spot): void {
    const { step } = this;
    this.stage.notices.dismiss();
    this.mark(spot);
    if (!step.tap?.(spot, touch)) {
      const again = step instanceof Inspecting && sameSpot(step.at, spot);
      if (step.previous || again) this.back();
      else this.select(orders, [...spot]);
    }
    if (pointer !== spot) this.hover(pointer);
  }

  private mark(spot: Spot): void {
    this.cursor = [...spot];
    this.stage.board.mark("cursor", [spot]);
    this.pointed();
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
