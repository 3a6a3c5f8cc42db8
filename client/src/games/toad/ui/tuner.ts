/** The practice panel: a slider for every number, and the result as a settings file. */
import { button, el } from "playhall/hud";
import type { Limits, Order } from "../protocol";
import { TEXT } from "../text";
import type { Tuning } from "../tuning";
import { SECTIONS, tuningFile } from "./tuning-file";

export interface TunerLink {
  tuning(): Tuning;
  order(order: Order): Promise<void>;
  close(): void;
}

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/yaml" }));
  Object.assign(el("a"), { href, download: "toad.yaml" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class Tuner {
  readonly element: HTMLElement;
  private readonly problem = Object.assign(el("p", "bad"), { role: "alert" });
  private readonly refreshers: (() => void)[] = [];
  private shown: Tuning | null = null;

  constructor(
    limits: Limits,
    private readonly link: TunerLink,
  ) {
    const sections = SECTIONS.map((section) => {
      const rows = Object.keys(link.tuning()[section]).map((key) =>
        this.row(section, key, limits[section][key]),
      );
      return Object.assign(el("details", "", el("summary", "", section), ...rows), {
        open: section === "motion",
      });
    });
    const buttons = el(
      "div",
      "hud-row",
      button(TEXT.tuner.close, link.close, "primary"),
      button(TEXT.tuner.export, () => download(tuningFile(link.tuning()))),
      button(TEXT.tuner.reset, () => this.send({ type: "untune" })),
    );
    const list = el("div", "toad-numbers", ...sections);
    this.element = el(
      "section",
      "hud-dialog toad-tuner",
      el("h2", "", TEXT.tuner.title),
      buttons,
      this.problem,
      list,
    );
  }

  /** Shows the server's numbers, if they have changed. */
  refresh(): void {
    if (this.shown === this.link.tuning()) return;
    this.shown = this.link.tuning();
    for (const refresher of this.refreshers) refresher();
  }

  private send(order: Order): void {
    this.problem.textContent = "";
    this.link.order(order).catch((error: Error) => {
      this.problem.textContent = error.message;
      this.shown = null;
    });
  }

  private row(section: keyof Tuning, key: string, limit?: [number, number, boolean]): HTMLElement {
    const value = () => (this.link.tuning()[section] as unknown as Record<string, number | boolean>)[key];
    const [min, max, whole] = limit ?? [0, 1, true];
    const step = whole || max > 100 ? 1 : max > 10 ? 0.1 : 0.01;
    const input = Object.assign(
      el("input"),
      limit ? { type: "range", min, max, step } : { type: "checkbox" },
    );
    const output = el("output");
    const chosen = () => (limit ? input.valueAsNumber : input.checked);
    let timer = 0;
    input.name = `${section}.${key}`;
    input.addEventListener("input", () => {
      output.textContent = String(chosen());
      // A drag sends one order when it pauses, which keeps it within the server's rate limit.
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        timer = 0;
        this.send({ type: "tune", section, key, value: chosen() });
      }, 120);
    });
    this.refreshers.push(() => {
      if (timer) return;
      Object.assign(input, limit ? { value: value() } : { checked: value() });
      output.textContent = String(value());
    });
    return el("label", "hud-setting", el("span", "", key), input, output);
  }
}
