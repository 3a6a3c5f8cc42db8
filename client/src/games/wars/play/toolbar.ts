import { watchPreferences } from "playhall/input";
import { button, el } from "./dom";
import { type CommandName, keyLabel } from "./keys";
import { TEXT } from "./strings";

const TOOLS = ["next", "threats", "playback", "undo", "planner", "menu", "endTurn"] as const;
const ZOOMS = { zoomIn: "+", zoomOut: "−", fit: "□" } as const;

export type Tool = (typeof TOOLS)[number];

/** The buttons for commands, each showing its key. */
export class Toolbar {
  readonly element = el("div", "wars-tools");
  readonly zoom = el("div", "wars-zoom");
  readonly buttons = {} as Record<Tool, HTMLButtonElement>;

  constructor(run: (name: CommandName) => void) {
    for (const name of TOOLS) {
      const key = Object.assign(el("kbd"), { ariaHidden: "true" });
      watchPreferences(() => {
        key.textContent = keyLabel(name);
      });
      const style = name === "endTurn" ? "wars-primary wars-end" : "";
      this.buttons[name] = this.element.appendChild(button(style, () => run(name), TEXT.commands[name], key));
    }
    for (const name of Object.keys(ZOOMS) as (keyof typeof ZOOMS)[]) {
      const label = TEXT.commands[name];
      this.zoom.append(
        Object.assign(
          button("", () => run(name), ZOOMS[name]),
          { ariaLabel: label, title: label },
        ),
      );
    }
    // A click leaves the focus on the board, so that Enter and Space keep their meaning.
    for (const group of [this.element, this.zoom])
      group.addEventListener("mousedown", (event) => event.preventDefault());
  }
}
