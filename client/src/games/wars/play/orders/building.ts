import type { BuildOption, Point } from "../../protocol";
import { button, el, sprite } from "../dom";
import { TEXT } from "../strings";
import type { Command, Step } from "./step";

/** The menu of a base, airport or port. */
export class Building implements Step {
  readonly name = "build";
  /** What the unit under the focus is for. */
  private readonly about = el("p", "wars-build-about");

  constructor(
    private readonly command: Command,
    private readonly at: Point,
    private readonly options: readonly BuildOption[],
  ) {}

  enter(): void {
    const { stage, popup } = this.command;
    const items = this.options.toSorted((a, b) => a.cost - b.cost).map((option) => this.item(option));
    const menu = Object.assign(el("div", "wars-menu wars-builds", ...items), {
      role: "menu",
      ariaLabel: TEXT.buildMenu,
    });
    stage.board.mark("choice", [this.at]);
    popup.open([this.at], el("div", "", menu, this.about));
    items[0]?.focus({ preventScroll: true });
  }

  private item({ unit_type, cost, blocked }: BuildOption): HTMLButtonElement {
    const { scenery, view } = this.command.stage;
    const { name, description } = scenery.catalog.units[unit_type];
    const item = button(
      "",
      () => this.command.send({ type: "build", at: this.at, unit_type }),
      sprite(scenery.unitPicture(view, { type: unit_type, seat: view.seat }, blocked !== null)),
      el("span", "", name),
      el("b", "", blocked && blocked !== "funds" ? TEXT.blocked[blocked] : TEXT.number(cost)),
    );
    item.addEventListener("pointermove", () => item.focus());
    item.addEventListener("focus", () => {
      this.about.textContent = description;
    });
    return Object.assign(item, {
      role: "menuitem",
      ariaDisabled: String(blocked !== null),
      ariaDescription: description,
      title: blocked ? TEXT.blocked[blocked] : "",
    });
  }
}
