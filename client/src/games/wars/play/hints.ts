import type { Orders } from "../protocol";
import { advise, enemyHeadquarters, LAST_COACHED_DAY } from "./coach";
import { pointOf } from "./desk";
import { button, el } from "./dom";
import type { Step } from "./orders/step";
import { prefer, preferences } from "./preferences";
import type { Stage } from "./stage";
import { TEXT } from "./strings";

const MOST_ARROWS = 4;

/** A line of advice in a match's first days, with arrows over the tiles that it is about. */
export class Hints {
  readonly element = Object.assign(el("aside", "wars-hints"), { ariaLabel: TEXT.hints.title });
  private readonly words = el("p");

  constructor(private readonly stage: Stage) {
    const hide = button("", () => prefer({ hints: false }), "×");
    Object.assign(hide, { ariaLabel: TEXT.hints.hide, title: TEXT.hints.hide });
    hide.addEventListener("mousedown", (event) => event.preventDefault());
    this.element.append(this.words, hide);
  }

  /** Without orders, while the board is catching up, the words stay and the arrows go. */
  show(orders: Orders | null, step: Step): void {
    const { view, desk, board, notices } = this.stage;
    const playing = desk.seat !== null && !desk.planning && !view.result && !view.players[desk.seat].out;
    this.element.hidden = !preferences.hints || !playing || view.day > LAST_COACHED_DAY;
    const advice = orders && !this.element.hidden ? advise(view, orders, step) : null;
    board.mark("pointer", advice?.at.slice(0, MOST_ARROWS).map(pointOf) ?? []);
    const goals =
      this.element.hidden || view.day > 1 || desk.seat === null ? [] : enemyHeadquarters(view, desk.seat);
    notices.pin(goals.map(pointOf), TEXT.enemyHq);
    if (advice) this.words.textContent = TEXT.hints.topics[advice.topic];
    else if (view.seat !== desk.seat) this.words.textContent = TEXT.hints.topics.goal;
  }
}
