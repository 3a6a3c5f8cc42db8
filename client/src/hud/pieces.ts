/** Small parts of a HUD. Each has an `element` for the game to put in one of the shell's corners. */
import { el, replay, setText } from "./dom";

export type Tone = "" | "good" | "bad" | "warn";

export class Bar {
  readonly element: HTMLElement;
  private readonly fill = el("div", "hud-bar-fill");
  private readonly caption = el("span");

  constructor(label: string, colour = "") {
    this.element = el("div", "hud-bar", this.fill, this.caption);
    Object.assign(this.element, { role: "meter", ariaLabel: label });
    this.fill.style.background = colour;
  }

  /** `share` runs from 0 to 1. */
  set(share: number, caption = ""): void {
    const percent = String(Math.round(Math.max(0, Math.min(1, share)) * 1000) / 10);
    setText(this.caption, caption);
    if (this.element.ariaValueNow === percent) return;
    this.element.ariaValueNow = percent;
    this.fill.style.width = `${percent}%`;
  }
}

/** A few recent lines, each of which fades. */
export class Log {
  readonly element = Object.assign(el("div", "hud-log"), { role: "log" });

  constructor(private readonly maxLines = 5) {}

  add(text: string, tone: Tone = ""): void {
    const line = this.element.appendChild(el("p", tone, text));
    line.addEventListener("animationend", () => line.remove());
    if (this.element.childElementCount > this.maxLines) this.element.firstElementChild?.remove();
  }
}

/** A headline that fades after a few seconds. */
export class Banner {
  readonly element = Object.assign(el("div", "hud-banner"), { role: "status" });

  show(title: string, detail = "", tone: Tone = "", seconds = 3): void {
    this.element.replaceChildren(el("strong", tone, title), el("span", "", detail));
    this.element.style.animationDuration = `${seconds}s`;
    replay(this.element);
  }
}

/** What a key would do now, such as "[E] Open the gate". */
export class Prompt {
  private readonly key = el("kbd");
  private readonly text = el("span");
  readonly element = Object.assign(el("div", "hud-prompt hud-panel", this.key, this.text), { hidden: true });

  /** Empty text hides it. */
  set(text: string, key = ""): void {
    this.element.hidden = !text;
    this.key.hidden = !key;
    setText(this.key, key);
    setText(this.text, text);
  }
}

export function table(headings: readonly string[], rows: readonly (readonly (string | number | Node)[])[]) {
  const row = (tag: "th" | "td", cells: readonly (string | number | Node)[]) =>
    el(
      "tr",
      "",
      ...cells.map((cell) => el(tag, "", typeof cell === "number" ? cell.toLocaleString("en") : cell)),
    );
  const body = el("tbody", "", ...rows.map((cells) => row("td", cells)));
  return el("table", "hud-table", el("thead", "", row("th", headings)), body);
}
