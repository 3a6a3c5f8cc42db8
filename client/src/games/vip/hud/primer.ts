import { el, keyHints, redraw } from "playhall/hud";
import type { VipShell } from "../controls";
import { TEXT } from "../strings";

const KEYS = ["fire", "aim", "sprint", "jump", "slide", "reload", "swap", "ping", "scores"] as const;

/** Beside the first deploy screen: what the markers mean, and the keys. */
export class Primer {
  private readonly element = el("aside", "vip-primer hud-panel");

  constructor(private readonly shell: VipShell) {
    shell.hud.append(this.element);
  }

  show(wanted: boolean): void {
    const { input } = this.shell;
    this.element.hidden = !wanted;
    if (!wanted) {
      redraw(this.element, null, () => []);
      return;
    }
    const marker = ([side, words]: [string, string]) => el("span", `vip-marker ${side}`, words);
    redraw(this.element, [input.moveLabel, KEYS.map((name) => input.label(name))], () => [
      el("div", "vip-legend", ...Object.entries(TEXT.legend).map(marker)),
      input.device !== "touch" && keyHints(input, KEYS),
    ]);
  }
}
