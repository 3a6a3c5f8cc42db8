import { type Spot, sameSpot } from "../../board";
import type { Action, Point } from "../../protocol";
import { pointOf } from "../desk";
import { button, el } from "../dom";
import { tilesWithin } from "../performance";
import type { Route } from "../route";
import { TEXT } from "../strings";
import { showForecast } from "./forecast";
import type { Command, Step } from "./step";

export interface Aim {
  kind: keyof typeof TEXT.aim;
  route: Route;
  /** Null: any tile. */
  targets: readonly Point[] | null;
  /** How far around the target the order reaches. */
  radius?: number;
  action(target: Point): Action;
}

/** Choosing the target of an order. A finger cannot hover, so its first tap on a target only previews it. */
export class Aiming implements Step {
  readonly name = "aim";
  private picked: Point | null = null;

  constructor(
    private readonly command: Command,
    private readonly aim: Aim,
    readonly previous: Step,
  ) {}

  enter(): void {
    const { board, notices } = this.command.stage;
    const { kind, route, targets } = this.aim;
    this.command.pose(route);
    board.mark(kind === "attack" ? "range" : "choice", targets ?? []);
    notices.prompt(TEXT.aim[kind]);
    if (targets) this.command.point(targets[0]);
  }

  hover(spot: Spot): void {
    if (!this.allows(spot) || sameSpot(spot, this.picked)) return;
    const { stage, popup } = this.command;
    const { kind, route, radius, targets } = this.aim;
    const picked: Point = [...spot];
    this.picked = picked;
    stage.board.mark("target", [picked]);
    if (radius) stage.board.mark("range", tilesWithin(stage.view, picked, radius));
    const label = kind === "attack" ? TEXT.orders.attack : TEXT.confirm;
    const confirm = button(
      "wars-primary wars-confirm",
      () => this.command.send(this.aim.action(picked)),
      label,
    );
    const wanted = () => this.command.step === this && this.picked === picked;
    if (kind === "attack")
      showForecast(this.command, { route, target: picked, others: targets ?? [] }, wanted, confirm);
    else if (radius)
      popup.open(tilesWithin(stage.view, picked, radius), el("div", "wars-touch-only", confirm));
  }

  tap(spot: Spot, touch: boolean): boolean {
    if (!this.allows(spot)) {
      const stands = pointOf(this.aim.route[this.aim.route.length - 1]);
      return sameSpot(spot, stands);
    }
    const needsPreview = this.aim.kind === "attack" || this.aim.kind === "launch";
    if (touch && needsPreview && !sameSpot(spot, this.picked)) this.hover(spot);
    else this.command.send(this.aim.action([...spot]));
    return true;
  }

  nudge(dx: number, dy: number): boolean {
    const { targets } = this.aim;
    if (!targets) return false;
    const now = targets.findIndex((target) => sameSpot(target, this.picked));
    this.command.point(targets[(now + dx + dy + targets.length) % targets.length]);
    return true;
  }

  private allows(spot: Spot): boolean {
    return this.aim.targets?.some((target) => sameSpot(target, spot)) ?? true;
  }
}
