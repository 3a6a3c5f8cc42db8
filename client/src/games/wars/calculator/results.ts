import { el } from "../play/dom";
import { TEXT } from "../play/strings";
import type { CalculatedStrike, Span } from "../protocol";

const words = TEXT.odds;

/** To a tenth of a percent; only a certainty is shown as 0 or 100. */
function chance(share: number): string {
  const tenths = share > 0 && share < 1 ? Math.min(999, Math.max(1, Math.round(share * 1000))) : share * 1000;
  return `${tenths / 10}%`;
}

const health = ([low, high]: Span) => TEXT.span([low / 10, high / 10]);

export function results(strikes: CalculatedStrike[], attackers: string[], defender: string): HTMLElement[] {
  const rows = strikes.map((strike, index) => {
    const cells = [
      strike.damage ? TEXT.span(strike.damage, "%") : words.cannot,
      strike.counter ? TEXT.span(strike.counter, "%") : TEXT.noCounter,
      health(strike.defender_hp),
      health(strike.attacker_hp),
      chance(strike.destroy_chance),
      chance(strike.loss_chance),
    ];
    const name = Object.assign(el("th", "", `${index + 1}. ${attackers[index]}`), { scope: "row" });
    return el("tr", "", name, ...cells.map((cell) => el("td", "", cell)));
  });
  const head = el("thead", "", el("tr", "", ...words.columns.map((column) => el("th", "", column))));
  const table = el("div", "scroll", el("table", "table", head, el("tbody", "", ...rows)));
  const summary = words.summary(chance(strikes[strikes.length - 1].destroy_chance), defender);
  return [el("h2", "", summary), Object.assign(table, { tabIndex: 0 })];
}
