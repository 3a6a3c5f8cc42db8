import { type Spot, sameSpot } from "../../board";
import type { Action, MenuEntry, PlainOrder, Point, UnitOrders } from "../../protocol";
import { keyOf, pointOf } from "../desk";
import { confirmThen } from "../dialog";
import { button, el } from "../dom";
import { tilesWithin } from "../performance";
import type { Route } from "../route";
import { TEXT } from "../strings";
import { type Aim, Aiming } from "./aiming";
import { askForecasts } from "./forecast";
import type { Command, Step } from "./step";

interface Item {
  label: string;
  run(): void;
  /** The tiles that it would harm. Such an item is never chosen by a second click on the tile. */
  harms?: Spot[];
}

const ORDER = Object.keys(TEXT.orders);
const OBVIOUS: readonly string[] = ["capture", "load", "join"] satisfies PlainOrder[];

/** The order that a menu plainly stands for, if there is one. */
export function obviousOrder(menu: readonly MenuEntry[]): PlainOrder | null {
  const besidesWaiting = menu.filter((entry) => entry.type !== "move");
  if (besidesWaiting.length === 0) return "move";
  const [{ type }] = besidesWaiting;
  return besidesWaiting.length === 1 && OBVIOUS.includes(type) ? (type as PlainOrder) : null;
}

/** The menu of what a unit may do at the end of its route. */
export class Choosing implements Step {
  readonly name = "menu";
  private readonly path: Point[];
  private readonly end: Point;
  private readonly menu: MenuEntry[];
  private items: Item[] = [];

  constructor(
    private readonly command: Command,
    private readonly orders: UnitOrders,
    private readonly route: Route,
    readonly previous?: Step,
  ) {
    this.path = route.map(pointOf);
    this.end = this.path[this.path.length - 1];
    const menu = orders.reach[keyOf(this.end)]?.menu ?? [];
    this.menu = menu.toSorted((a, b) => ORDER.indexOf(a.type) - ORDER.indexOf(b.type));
  }

  enter(): void {
    const { stage, popup } = this.command;
    const shots = this.shots();
    this.items = [
      ...(shots ? [this.aimed(TEXT.orders.attack, shots)] : []),
      ...this.menu.flatMap((entry) => this.orderItem(entry)),
      ...(this.route.length === 1 ? this.freeItems() : []),
    ];
    this.command.pose(this.route);
    stage.board.arrow(this.path);
    stage.board.mark("target", shots?.targets ?? []);
    if (shots) askForecasts(stage, this.route).catch(() => {});

    const cancel: Item = { label: TEXT.cancel, run: () => this.command.go() };
    const buttons = [...this.items, cancel].map(({ label, run, harms }) => {
      const item = Object.assign(button(harms ? "wars-grave" : "", run, label), { role: "menuitem" });
      item.addEventListener("focus", () => stage.board.mark("range", harms ?? []));
      item.addEventListener("pointermove", () => item.focus());
      return item;
    });
    const menu = Object.assign(el("div", "wars-menu wars-orders", ...buttons), {
      role: "menu",
      ariaLabel: TEXT.ordersMenu,
    });
    if (stage.root.classList.contains("wars-touched")) {
      // A finger may still be drawing its route, so the tiles around stay marked and uncovered.
      if (this.previous) stage.board.mark("reach", Object.keys(this.orders.reach).map(pointOf));
      popup.dock(this.end, menu);
    } else popup.open([this.end], menu, shots?.targets ?? []);
    buttons[0].focus({ preventScroll: true });
  }

  tap(spot: Spot, touch: boolean): boolean {
    const shots = this.shots();
    if (shots?.targets?.some((target) => sameSpot(target, spot))) {
      this.command.go(new Aiming(this.command, shots, this));
      this.command.point(spot);
    } else if (sameSpot(spot, this.end)) {
      // A double click on a unit should not spend its turn on nothing.
      const idles = this.route.length === 1 && this.items[0]?.label === TEXT.orders.move;
      if (!idles && !this.items[0]?.harms) this.items[0]?.run();
    } else if (touch && this.previous && keyOf(spot) in this.orders.reach) {
      // A finger draws its route by tapping one tile after another.
      this.command.go(this.previous);
      return this.previous.tap?.(spot, touch) ?? false;
    } else return false;
    return true;
  }

  private aimed(label: string, aim: Aim): Item {
    return { label, run: () => this.command.go(new Aiming(this.command, aim, this)) };
  }

  /** Units and pipe seams are fired on from one menu item. */
  private shots(): Aim | null {
    const [units, seams] = ["attack", "attack_seam"].map(
      (type) => this.menu.find((entry) => entry.type === type)?.targets ?? [],
    );
    if (units.length + seams.length === 0) return null;
    const action = (target: Point): Action => ({
      type: seams.some((seam) => sameSpot(seam, target)) ? "attack_seam" : "attack",
      path: this.path,
      target,
    });
    return { kind: "attack", route: this.route, targets: [...units, ...seams], action };
  }

  private orderItem({ type, targets, radius }: MenuEntry): Item[] {
    const { path, route } = this;
    const label = TEXT.orders[type];
    if (type === "attack" || type === "attack_seam") return [];
    if (type === "repair" || type === "launch") {
      const allowed = type === "launch" ? null : (targets ?? []);
      const action = (target: Point): Action => ({ type, path, target });
      return [this.aimed(label, { kind: type, route, targets: allowed, radius, action })];
    }
    const harms = radius ? tilesWithin(this.command.stage.view, this.end, radius) : undefined;
    return [{ label, harms, run: () => this.command.send({ type, path }) }];
  }

  private freeItems(): Item[] {
    const { view, scenery, root } = this.command.stage;
    const unit = view.units[this.route[0]];
    const items = unit.cargo.flatMap((cargo, slot) => {
      const targets = this.orders.actions.flatMap((a) =>
        a.type === "unload" && a.slot === slot ? [a.target] : [],
      );
      const action = (target: Point): Action => ({ type: "unload", at: this.end, slot, target });
      const health = cargo.hp === 10 ? "" : ` (${TEXT.hp(cargo.hp)})`;
      const label = TEXT.unload(scenery.catalog.units[cargo.type].name) + health;
      return targets.length > 0
        ? [this.aimed(label, { kind: "unload", route: this.route, targets, action })]
        : [];
    });
    const removal = this.orders.actions.find((action) => action.type === "delete");
    if (!removal) return items;
    const question = TEXT.deleteQuestion(scenery.catalog.units[unit.type].name);
    const run = () =>
      confirmThen(root, question, TEXT.deleteWarning, TEXT.delete, () => this.command.send(removal));
    return [...items, { label: TEXT.delete, harms: [this.end], run }];
  }
}
