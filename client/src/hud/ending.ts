import type { TickConnection } from "playhall/net";
import { button, type Child, el } from "./dom";
import type { Tone } from "./pieces";
import { TEXT } from "./text";

export interface Ending {
  title: string;
  tone?: Tone;
  detail?: string;
  /** Large figures, each a label and a value. */
  figures?: readonly (readonly [string, string])[];
  body?: Child;
  /** The rematch button's text. */
  again?: string;
}

/** The panel that ends a match, with a rematch for those who played. Show it with `shell.screen`. */
export function endScreen(connection: TickConnection, ending: Ending): HTMLElement {
  const problem = Object.assign(el("p", "bad"), { role: "alert" });
  const again = button(
    ending.again ?? TEXT.rematch,
    () => {
      again.disabled = true;
      connection.rematch().catch((error: Error) => {
        problem.textContent = error.message;
        again.disabled = false;
      });
    },
    "primary",
  );
  const home = Object.assign(el("a", "hud-button", TEXT.home), { href: connection.siteUrl });
  const figures = ending.figures?.map(([label, value]) =>
    el("div", "", el("dt", "", label), el("dd", "", value)),
  );
  return el(
    "section",
    "hud-dialog hud-ending",
    el("h2", ending.tone, ending.title),
    ending.detail && el("p", "", ending.detail),
    figures && el("dl", "hud-figures", ...figures),
    ending.body,
    problem,
    el("div", "hud-row", connection.viewer >= 0 && !connection.replay && again, home),
  );
}
