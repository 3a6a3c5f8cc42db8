/** Small parts of a HUD. Each has an `element` for the game to put in one of the shell's corners. */
import { el, figure, replay, setText } from "./dom";
import { TEXT } from "./text";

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

const LOW_HEALTH = 0.35;

/** A player's own health, which changes colour and throbs when it is low. */
export class HealthBar {
  private readonly bar = new Bar(TEXT.health);
  readonly element = this.bar.element;

  constructor() {
    this.element.classList.add("hud-health");
  }

  set(points: number, full: number, note = ""): void {
    this.bar.set(points / full, `✚ ${Math.ceil(points)}${note && ` · ${note}`}`);
    this.element.classList.toggle("low", points < full * LOW_HEALTH);
  }
}

/** A few recent lines, each of which fades. A line that comes again is counted, not repeated. */
export class Log {
  readonly element = Object.assign(el("div", "hud-log"), { role: "log" });

  constructor(private readonly maxLines = 5) {}

  add(text: string, tone: Tone = ""): void {
    const earlier = [...this.element.querySelectorAll("p")].find((line) => line.textContent === text);
    const line = this.element.appendChild(el("p", tone, text));
    if (earlier) line.dataset.times = String(Number(earlier.dataset.times ?? 1) + 1);
    earlier?.remove();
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
    el("tr", "", ...cells.map((cell) => el(tag, "", typeof cell === "number" ? figure(cell) : cell)));
  const body = el("tbody", "", ...rows.map((cells) => row("td", cells)));
  return el("table", "hud-table", el("thead", "", row("th", headings)), body);
}
