/** The bodies of the guide, the tackle shop and the results. */
import { button, el, ordinal, table } from "playhall/hud";
import { icon } from "../icons";
import { tackleColour } from "../palette";
import type { Finisher, Item, Lake, Part, Prize, Settings } from "../protocol";
import { CATCHES, COLOURS, ITEMS, TEXT } from "../strings";

const GOOD_COMBO = 5;
const list = (lines: readonly string[]) => el("ul", "", ...lines.map((line) => el("li", "", line)));
const section = (title: string, ...body: HTMLElement[]) => el("section", "", el("h3", "", title), ...body);

export const emeralds = (count: number): HTMLElement =>
  Object.assign(el("span", "emeralds", icon("emerald"), String(count)), {
    role: "img",
    ariaLabel: TEXT.emeralds(count),
  });

export const howToPlay = (settings: Settings): HTMLElement =>
  section(TEXT.howTitle, list(TEXT.how(settings)));

export function guide(settings: Settings): HTMLElement {
  const values = Object.entries(settings.catches.points).map(([name, points]) =>
    el("li", "", icon(name as Prize), el("span", "", CATCHES[name as Prize]), el("b", "", String(points))),
  );
  const items = Object.entries(ITEMS).map(([item, { name, does }]) =>
    el("li", "", icon(item as Item), el("span", "", el("b", "", name), ` ${does}`)),
  );
  return el(
    "div",
    "guide",
    howToPlay(settings),
    section(TEXT.tipsTitle, list([...TEXT.tips(settings), TEXT.comboSteps(settings.combo.multipliers)])),
    section(TEXT.valuesTitle, el("ul", "pictured", ...values)),
    section(TEXT.itemsTitle, el("ul", "pictured", ...items)),
  );
}

export function shop(lake: Lake, wear: (part: Part, colour: string) => void): HTMLElement {
  const { prices } = lake.shared.settings.rewards;
  const { purse } = lake.mine;
  const person = lake.shared.people[lake.connection.viewer];
  const swatch = (part: Part, colour: string) => {
    const [owned, worn] = [purse?.owned[part].includes(colour), person[part] === colour];
    const face = button("", () => wear(part, colour), `swatch ${part}`);
    const sample = el("i");
    sample.style.color = tackleColour(part, colour);
    face.append(
      sample,
      COLOURS[colour],
      owned ? el("small", "", worn ? TEXT.worn : TEXT.owned) : emeralds(prices[colour]),
    );
    face.dataset.tackle = `${part} ${colour}`;
    return Object.assign(face, {
      ariaPressed: String(worn),
      disabled: !owned && prices[colour] > (purse?.emeralds ?? 0),
    });
  };
  const rack = (part: Part) =>
    section(
      TEXT.parts[part],
      el("div", "rack", ...["plain", ...Object.keys(prices)].map((colour) => swatch(part, colour))),
    );
  return el(
    "div",
    "shop",
    el("p", "", emeralds(purse?.emeralds ?? 0), " · ", TEXT.shopHint),
    rack("rod"),
    rack("float"),
  );
}

export function resultsTitle(last: readonly Finisher[], own: Finisher | undefined): string {
  if (!own) return last[0]?.points ? TEXT.theyWon(last[0].name) : TEXT.results;
  return !own.points ? TEXT.timeUp : own.place === 1 ? TEXT.youWon : TEXT.youPlaced(ordinal(own.place));
}

export function results(last: readonly Finisher[], own: Finisher | undefined): HTMLElement {
  const shown = last.filter((row, index) => index < 7 || row === own);
  const rows = shown.map((row) => [
    ordinal(row.place),
    row.name,
    row.catches,
    row.best_combo,
    row.points.toFixed(1),
    row.emeralds ? emeralds(row.emeralds) : "",
  ]);
  const board = table(TEXT.resultColumns, rows);
  if (own) board.tBodies[0].rows[shown.indexOf(own)].className = "own";
  const tip = own && own.place > 1 && TEXT.nextTime[own.best_combo < GOOD_COMBO ? "combo" : "bonus"];
  return el("div", "results", board, tip && el("p", "", tip));
}
