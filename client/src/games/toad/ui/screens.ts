/** The panels that take the cursor: the list of levels, a level's summary, and the tuner. */
import { button, clock, el, endScreen, figure, type Shell, setText, table } from "playhall/hud";
import { TICKS_PER_S } from "playhall/world";
import type { ActionName } from "../pilot";
import type { Client, Mine, Order, Summary } from "../protocol";
import { TEXT } from "../text";
import { Tuner } from "./tuner";
import "./screens.css";

/** The landing is seen out before the summary covers it. */
const SUMMARY_DELAY_S = 1.2;
const STARS_A_LEVEL = 3;
const star = (earned: boolean) => (earned ? "★" : "☆");

export class Screens {
  private readonly problem = Object.assign(el("p", "bad"), { role: "alert" });
  private tuner: Tuner | null = null;
  private summary: { of: Summary; panel: HTMLElement; onward: HTMLElement } | null = null;
  private finishedS = 0;
  private listed: [Mine, string] | null = null;

  constructor(
    private readonly shell: Shell<ActionName>,
    private readonly client: Client,
  ) {
    shell.input.onPress("tune", () => this.openTuner());
  }

  update(dtS: number): void {
    const { shared, mine, connection, tick } = this.client;
    const { summary, level, constants } = shared;
    if (!this.shell.watching && (this.listed?.[0] !== mine || this.listed[1] !== level)) {
      this.listed = [mine, level];
      const tune = shared.limits && mine.in_charge ? [button(TEXT.tuner.open, () => this.openTuner())] : [];
      this.shell.menuExtras.replaceChildren(this.levels(), ...tune, this.problem);
    }
    if (!shared.limits) this.tuner = null;
    this.tuner?.refresh();
    this.finishedS = summary ? this.finishedS + dtS : 0;
    if (!summary || this.finishedS < SUMMARY_DELAY_S) this.summary = null;
    else if (this.summary?.of !== summary) this.summary = this.summarise(summary);
    if (this.summary && summary?.next) {
      const leftS = Math.max(0, Math.ceil((summary.next_tick - tick) / TICKS_PER_S));
      setText(this.summary.onward, TEXT.next(constants.titles[summary.next], leftS));
    }
    // A replay's own controls must stay within reach, so nothing covers it until it ends.
    const covering = connection.replay && !connection.result ? null : this.summary?.panel;
    this.shell.screen(covering ?? this.tuner?.element ?? null);
  }

  private order(order: Order): Promise<void> {
    return this.client.connection.order(order);
  }

  private choose(level: string): void {
    this.problem.textContent = "";
    this.order({ type: "choose", level }).then(
      () => this.shell.showMenu(false),
      (error: Error) => setText(this.problem, error.message),
    );
  }

  private openTuner(): void {
    const { shared, mine } = this.client;
    if (!shared.limits || !mine.in_charge) return;
    this.tuner = new Tuner(shared.limits, {
      tuning: () => this.client.shared.tuning,
      order: (order) => this.order(order),
      close: () => {
        this.tuner = null;
        this.shell.screen(null);
      },
    });
    this.shell.screen(this.tuner.element);
    this.shell.showMenu(false);
    this.tuner.element.querySelector<HTMLElement>(".primary")?.focus();
  }

  private levels(): HTMLElement {
    const { shared, mine } = this.client;
    const tiles = Object.entries(shared.constants.titles).map(([level, title]) => {
      const best = mine.bests[level];
      const note =
        TEXT.levelNotes[level] ?? (best ? TEXT.best(figure(best.score), clock(best.time_s)) : TEXT.unplayed);
      const tile = button("", () => this.choose(level), level === shared.level ? "current" : "");
      const stars = best?.stars.map(star).join("");
      tile.append(el("strong", "", title, stars && el("span", "warn", ` ${stars}`)), el("small", "", note));
      tile.disabled = !mine.in_charge;
      tile.dataset.level = level;
      return tile;
    });
    return el("div", "toad-levels", ...tiles, !mine.in_charge && el("p", "", TEXT.hostChooses));
  }

  /** What each of this level's stars is for, and which the player has. */
  private stars(): HTMLElement | undefined {
    const { shared, mine } = this.client;
    const earned = mine.bests[shared.level]?.stars;
    if (!earned?.length) return undefined;
    const aims = TEXT.stars(clock(shared.course.par_s), shared.course.par_chain);
    return el(
      "div",
      "toad-stars hud-row",
      ...aims.map((aim, at) => el("span", earned[at] ? "warn" : "", el("b", "", star(earned[at])), aim)),
    );
  }

  /** After the last level only. */
  private farewell(): string {
    const { shared, mine } = this.client;
    const starred = Object.keys(shared.constants.titles).filter((level) => !(level in TEXT.levelNotes));
    if (shared.level !== starred.at(-1) || !mine.bests[shared.level]) return "";
    const stars = Object.values(mine.bests).flatMap((best) => best.stars.filter(Boolean));
    return TEXT.allDone(stars.length, STARS_A_LEVEL * starred.length);
  }

  private summarise(of: Summary): { of: Summary; panel: HTMLElement; onward: HTMLElement } {
    const { shared, mine, connection } = this.client;
    const own = shared.frogs[connection.viewer];
    const frogs = Object.values(shared.frogs).sort((a, b) => b.score - a.score);
    const rows = frogs.map(({ name, score, kills, best_chain }) => [name, score, kills, best_chain]);
    const scores = (frogs.length > 1 || !own) && table(TEXT.columns, rows);
    const figures = [
      [TEXT.figures.score, own && figure(own.score)],
      [TEXT.figures.time, clock(of.time_s)],
      [TEXT.figures.bonus, of.bonus > 0 && figure(of.bonus)],
      [TEXT.figures.chain, own && String(own.best_chain)],
    ].filter((pair): pair is [string, string] => Boolean(pair[1]));
    const onward = button("", () => of.next && this.choose(of.next), "primary");
    onward.disabled = !mine.in_charge;
    const goesOn = !connection.result && !this.shell.watching;
    const record = of.records.includes(connection.viewer) && shared.level !== "tutorial";
    const panel = endScreen(connection, {
      title: TEXT.finished(shared.course.title),
      tone: "good",
      detail: [record && TEXT.record, this.farewell()].filter(Boolean).join(" "),
      figures,
      body: el(
        "div",
        "toad-summary",
        this.stars(),
        scores,
        goesOn && of.next !== null && onward,
        goesOn && this.levels(),
      ),
    });
    // While the room plays on there is no rematch to offer: the levels above are the way on.
    if (!connection.result) panel.querySelector(":scope > .hud-row > button")?.remove();
    return { of, panel, onward };
  }
}
