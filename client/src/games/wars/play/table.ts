import { watchPreferences } from "playhall/input";
import { loadArt } from "../art";
import { Board } from "../board";
import type { Action, Catalog, Orders, Point, View } from "../protocol";
import { type Ask, type Desk, pointOf, remembering, type Update } from "./desk";
import { Details } from "./details";
import type { Choice } from "./dialog";
import { Director } from "./director";
import { el, fill } from "./dom";
import { Hints } from "./hints";
import { Journal } from "./journal";
import { type CommandName, type Commands, listenToKeys } from "./keys";
import { openMenu } from "./menu";
import { Notices } from "./notices";
import { Commander } from "./orders/commander";
import { Panels } from "./panels";
import { onPreferenceChange } from "./preferences";
import { Scenery } from "./scenery";
import { nameOf, type Stage } from "./stage";
import { TEXT } from "./strings";
import { Toolbar } from "./toolbar";
import { endTurn } from "./turn-end";

/** Smaller tiles than this are too small for a finger. */
const FINGER_TILE_PX = 30;

/** What a match or a plan adds to the table. */
export interface Mode {
  desk: Desk;
  commands: Commands;
  /** More entries for the menu. */
  choices(): Choice[];
  /** Shown above the toolbar. */
  strip: HTMLElement;
  /** Called when the board has caught up with the desk, with the general actions that are then legal. */
  settled?(general: readonly Action[]): void;
}

/** The whole play screen: the board, the panels around it and the input to both. */
export class Table implements Stage {
  readonly notices: Notices;
  readonly director: Director;
  readonly commander: Commander;
  readonly journal = new Journal(this, (at) => this.commander.point(at));
  view: View;
  ask: Ask;
  private readonly status = el("header", "wars-status");
  private readonly strip = el("div", "wars-strip");
  private readonly toolbar = new Toolbar((name) => this.run(name));
  private readonly panels: Panels;
  private readonly details = new Details(this);
  private readonly hints = new Hints(this);
  private general: readonly Action[] = [];
  /** Of the position on screen; null while they are being fetched. */
  private orders: Orders | null = null;
  private showsThreats = false;

  static async create(parent: HTMLElement, catalog: Promise<Catalog>, mode: Mode): Promise<Table> {
    const surface = Object.assign(el("div", "wars-board"), {
      tabIndex: 0,
      role: "application",
      ariaLabel: TEXT.board,
    });
    const root = el("div", "wars", el("div", "wars-field-of-play", surface));
    const scenery = new Scenery(...(await Promise.all([loadArt(), catalog])));
    parent.replaceChildren(root);
    return new Table(root, await Board.create(surface, scenery.art), scenery, mode);
  }

  private constructor(
    readonly root: HTMLElement,
    readonly board: Board,
    readonly scenery: Scenery,
    private mode: Mode,
  ) {
    this.view = mode.desk.view;
    this.ask = mode.desk.ask;
    this.notices = new Notices(board);
    this.director = new Director(this, (view) => this.show(view));
    const commander = new Commander(
      this,
      this.director,
      () => this.details.show(commander.cursor),
      () => this.advise(),
    );
    this.commander = commander;
    this.panels = new Panels(this, (action) => commander.send(action));
    board.element.after(this.notices.element, this.toolbar.zoom, commander.popup.element);
    root.append(
      this.status,
      this.panels.element,
      this.journal.element,
      this.hints.element,
      this.details.element,
      this.strip,
      this.toolbar.element,
    );
    board.smallestTilePx = matchMedia("(pointer: coarse)").matches ? FINGER_TILE_PX : 0;
    board.input = {
      tap: (spot, touch) => commander.tap(spot, touch),
      press: (spot) => commander.press(spot),
      hover: (spot) => spot && commander.hover(spot),
      moved: () => {
        commander.popup.place();
        this.notices.placePins();
      },
    };
    root.addEventListener(
      "pointerdown",
      (event) => root.classList.toggle("wars-touched", event.pointerType === "touch"),
      true,
    );
    this.details.element.addEventListener("click", () => this.run("details"));
    listenToKeys(root, (name) => this.run(name));
    this.use(mode);
    watchPreferences(() => this.director.busy || this.show(this.view));
    onPreferenceChange(() => this.advise());
    this.lookHome();
    board.element.focus({ preventScroll: true });
  }

  get desk(): Desk {
    return this.mode.desk;
  }

  /** Changes over between a match and a plan. */
  use(mode: Mode): void {
    this.mode = mode;
    this.strip.replaceChildren(mode.strip);
    this.root.classList.toggle("wars-planning", mode.desk.planning);
    void this.update({ view: mode.desk.view, events: [], whole: true });
  }

  /** Resolves when the update has been acted out. */
  update(update: Update, playback = false): Promise<void> {
    this.ask = remembering(this.desk.ask);
    this.orders = null;
    this.commander.interrupt();
    this.root.ariaBusy = "true";
    if (update.whole && !playback) void this.director.hurry();
    return this.director.play(update, playback);
  }

  private run(name: CommandName | "escape"): void {
    const { commander, board } = this;
    const nudge = (dx: number, dy: number) => () => commander.inTurn(() => commander.nudge(dx, dy));
    const atCursor = (act: (at: Point) => unknown) => () =>
      commander.inTurn(() => commander.cursor && act(commander.cursor));
    const commands: Commands & { escape(): unknown } = {
      up: nudge(0, -1),
      down: nudge(0, 1),
      left: nudge(-1, 0),
      right: nudge(1, 0),
      choose: () => commander.choose(),
      back: () => commander.press(null),
      escape: () =>
        commander.inTurn(() =>
          this.run(commander.step.name === "idle" && !this.director.busy ? "menu" : "back"),
        ),
      next: () => commander.next(),
      range: atCursor((at) => commander.press(at)),
      details: atCursor((at) => commander.whenReady(() => this.details.open(at))),
      threats: () => this.toggleThreats(),
      endTurn: () => commander.whenReady((orders) => endTurn(commander, orders)),
      zoomIn: () => board.zoomBy(1),
      zoomOut: () => board.zoomBy(-1),
      fit: () => board.fit(0),
      menu: () => openMenu(this, this.general, (action) => commander.send(action), this.mode.choices()),
      ...this.mode.commands,
    };
    commands[name]?.();
  }

  private show(view: View): void {
    const { desk, toolbar, commander } = this;
    const began = view.seat !== this.view.seat;
    this.view = view;
    this.board.show(this.scenery.scene(view));
    if (commander.cursor && view.map.terrain[commander.cursor[1]]?.[commander.cursor[0]] === undefined)
      commander.cursor = null;
    if (began) this.general = [];
    this.panels.show(this.general);
    this.details.show(commander.cursor);
    this.showStatus();
    this.advise();
    const mine = desk.seat === view.seat && !view.result;
    for (const name of ["next", "endTurn"] as const) {
      toolbar.buttons[name].hidden = desk.seat === null || !!view.result;
      toolbar.buttons[name].disabled = !mine;
    }
    for (const name of ["playback", "undo", "planner"] as const)
      toolbar.buttons[name].hidden = !this.mode.commands[name];
    toolbar.buttons.planner.ariaPressed = String(desk.planning);
    if (this.director.busy) this.board.mark("threat", []);
    else this.settle().catch(() => {});
  }

  /** Fetches the orders ahead of the first click. If that fails, the click asks again and reports why. */
  private async settle(): Promise<void> {
    const { ask } = this;
    void this.drawThreats();
    const orders = await this.commander.orders();
    if (ask !== this.ask) return;
    const { general } = orders;
    this.orders = orders;
    this.advise();
    this.general = general;
    this.panels.show(general);
    this.mode.settled?.(general);
    this.root.ariaBusy = "false";
  }

  private advise(): void {
    this.hints.show(this.orders, this.commander.step);
  }

  private showStatus(): void {
    const { view, desk } = this;
    const mine = desk.seat === view.seat && !desk.planning;
    const whose = view.result ? TEXT.matchOver : mine ? TEXT.yourTurn : TEXT.turnOf(nameOf(this, view.seat));
    const sky = [view.rules.fog && TEXT.fog, view.weather !== "clear" && TEXT.weather[view.weather]];
    const day = el("b", "", TEXT.day(view.day, view.rules.day_limit));
    fill(this.status, day, el("span", "", whose), ...sky.map((word) => word && el("small", "", word)));
    this.scenery.dress(this.status, view, view.result ? null : view.seat);
  }

  private toggleThreats(): void {
    this.showsThreats = !this.showsThreats;
    this.toolbar.buttons.threats.ariaPressed = String(this.showsThreats);
    this.drawThreats().catch((error) => this.notices.complain(error));
  }

  private async drawThreats(): Promise<void> {
    const { ask } = this;
    const threat = this.showsThreats ? await ask("threat", {}) : null;
    if (ask === this.ask) this.board.mark("threat", (this.showsThreats && threat?.strikes) || []);
  }

  /** Starts the cursor, and on a small screen the camera, at the player's own headquarters. */
  private lookHome(): void {
    const { view, desk } = this;
    const seat = desk.seat ?? view.seat;
    const own = Object.entries(view.sites).filter(([, site]) => site.owner === seat);
    const home = own.find(([, site]) => site.kind === "hq") ?? own[0];
    const at = pointOf(home?.[0] ?? "0,0");
    this.board.show(this.scenery.scene(view));
    this.board.home = at;
    this.board.fit();
    this.commander.hover(at);
  }
}
