/** What is on screen during a contest: timer, standings, combo, items and effects. */
import { audio } from "playhall/audio";
import {
  Banner,
  Bar,
  button,
  clock,
  el,
  Log,
  ordinal,
  Prompt,
  redraw,
  replay,
  type Shell,
  setText,
} from "playhall/hud";
import { isBiting, ownLine, secondsTo } from "../clocks";
import type { Controls } from "../controls";
import { icon } from "../icons";
import { shirtColour } from "../palette";
import { type Angler, type Contest, type Item, type Lake, type Landed, RARES, type Rival } from "../protocol";
import { SOUNDS } from "../sounds";
import { CATCHES, ITEMS, TEXT } from "../strings";
import { Coach } from "./coach";
import { nextStep, shownStandings, working } from "./figures";

const HURRY_S = 10;
const NOTICE_MS = 2200;
const FOUND_MS = 4500;

export class Hud {
  readonly banner = new Banner();
  readonly coach = new Coach();
  readonly log = new Log(3);
  private readonly timer = Object.assign(el("div", "timer hud-panel hud-big"), { role: "timer" });
  private readonly golden = el("div", "golden");
  private readonly standings = Object.assign(el("ol", "standings hud-panel"), { ariaLabel: TEXT.standings });
  private readonly comboLength = el("strong");
  private readonly comboPays = el("span");
  private readonly comboNext = el("small");
  private readonly comboClock = new Bar(TEXT.comboClock, "#c97a12");
  private readonly combo = el(
    "div",
    "combo hud-panel",
    this.comboLength,
    this.comboPays,
    this.comboClock.element,
    this.comboNext,
  );
  private readonly effects = el("div", "effects");
  private readonly slots = el("div", "slots");
  private readonly prompt = new Prompt();
  private readonly card = Object.assign(el("div", "catch hud-panel"), { role: "status" });
  private readonly veil = el("div", "veil");
  private noticed = { text: "", until_ms: 0 };
  private found: { item: Item; until_ms: number } | null = null;

  constructor(
    private readonly shell: Shell<string>,
    private readonly lake: Lake,
    private readonly controls: Controls,
  ) {
    const { corners, hud } = shell;
    corners.top.append(this.timer, this.golden);
    corners.topRight.append(this.standings, this.log.element);
    corners.left.append(this.combo, this.effects);
    corners.bottom.append(this.prompt.element);
    hud.prepend(this.veil);
    hud.append(this.card, this.banner.element);
  }

  /** A short answer to something the player has just tried. */
  notice(text: string): void {
    this.noticed = { text, until_ms: performance.now() + NOTICE_MS };
  }

  /** Says, beside the slots, what a new item does and which key uses it. */
  introduce(item: Item): void {
    this.found = { item, until_ms: performance.now() + FOUND_MS };
  }

  showCatch(event: Landed): void {
    const detail = event.base || event.points ? working(event) : TEXT.junk;
    this.card.replaceChildren(
      icon(event.catch),
      el("strong", "", CATCHES[event.catch]),
      el("span", "", detail),
    );
    this.card.classList.toggle("rare", RARES.includes(event.catch));
    this.coach.caught(event);
    replay(this.card);
    if (event.points) replay(this.combo);
  }

  update(): void {
    const { lake } = this;
    const { contest } = lake.shared;
    const { angler } = lake.mine;
    const own = contest?.anglers[lake.connection.viewer];
    this.showTimer(contest);
    this.standings.hidden = !contest;
    if (contest) this.showStandings(contest);
    this.slots.hidden = this.effects.hidden = !angler;
    this.combo.hidden = !own?.combo;
    if (angler && own) {
      this.showCombo(angler, own);
      this.showEffects(angler, own);
      this.showSlots(angler);
    }
    this.veil.classList.toggle("inked", lake.tick < (own?.blind_until ?? 0));
    this.veil.classList.toggle("frozen", lake.tick < (own?.frozen_until ?? 0));
    this.showPrompt(own && !this.isHelpless(own) ? angler : null);
  }

  private showPrompt(angler: Angler | null): void {
    const { lake, found, noticed, prompt } = this;
    const isDue = (until_ms: number) => performance.now() < until_ms && !isBiting(lake, ownLine(lake));
    const isNew = found && angler && isDue(found.until_ms) && this.controls.armed === null;
    const slot = isNew ? angler.items.lastIndexOf(found.item) : -1;
    prompt.element.classList.toggle("warn", isDue(noticed.until_ms));
    if (isDue(noticed.until_ms)) prompt.set(noticed.text);
    else if (found && slot >= 0) prompt.set(TEXT.found(ITEMS[found.item]), this.keyOf(slot));
    else prompt.set(angler ? this.advice(angler) : "");
  }

  private isHelpless({ blind_until, frozen_until }: Rival): boolean {
    return this.lake.tick < Math.max(blind_until, frozen_until);
  }

  private showTimer(contest: Contest | null): void {
    const { phase, until, settings } = this.lake.shared;
    const left_s = secondsTo(this.lake, until);
    const text = phase === "waiting" ? "" : contest ? clock(left_s) : TEXT.startsIn(Math.ceil(left_s));
    const hurrying = text !== "" && left_s <= HURRY_S;
    if (hurrying && text !== this.timer.textContent) {
      audio.play(SOUNDS.tick, { vary: 0 });
      replay(this.timer);
    }
    this.timer.hidden = !text;
    this.timer.classList.toggle("warn", hurrying);
    this.timer.classList.toggle("counting", phase === "countdown");
    setText(this.timer, text);
    this.golden.hidden = !contest?.golden_until;
    const golden_s = Math.ceil(secondsTo(this.lake, contest?.golden_until ?? 0));
    if (!this.golden.hidden)
      setText(this.golden, TEXT.goldenLeft(settings["golden-time"].multiplier, golden_s));
  }

  private showStandings(contest: Contest): void {
    const { viewer } = this.lake.connection;
    const { width, height } = this.shell.stage.size;
    const rows = shownStandings(contest.anglers, viewer, Math.min(width, height) < 480 ? 4 : 6).map(
      ([seat, { place, points }]) => ({ seat, place, points, name: this.lake.shared.people[seat]?.name }),
    );
    redraw(this.standings, rows, () =>
      rows.map(({ seat, place, points, name }) => {
        const dot = el("i");
        dot.style.background = shirtColour(seat);
        const cells = [
          el("span", "", points ? ordinal(place) : "–"),
          dot,
          el("span", "", seat === viewer ? TEXT.you : name),
        ];
        return el("li", seat === viewer ? "own" : "", ...cells, el("b", "", points.toFixed(1)));
      }),
    );
  }

  private showCombo(angler: Angler, own: Rival): void {
    const left_s = Math.max(0, secondsTo(this.lake, angler.combo_until));
    setText(this.comboLength, TEXT.combo(own.combo));
    setText(this.comboPays, `×${angler.multiplier}`);
    const { combo } = this.lake.shared.settings;
    const next = nextStep(combo.multipliers, own.combo);
    setText(this.comboNext, next ? TEXT.comboNext(...next) : "");
    this.comboClock.set(left_s / combo["timeout-seconds"], TEXT.seconds(Math.ceil(left_s)));
    this.combo.classList.toggle("urgent", left_s < 3);
  }

  private showEffects(angler: Angler, own: Rival): void {
    const timed: [Item | null, string, number][] = [
      ["speed-bait", TEXT.effects.luck, angler.luck_until],
      ["ink-bomb", TEXT.effects.blind, own.blind_until],
      ["freeze-ball", TEXT.effects.frozen, own.frozen_until],
      [null, TEXT.effects.immune, this.isHelpless(own) ? 0 : own.immune_until],
    ];
    const chips = timed
      .filter(([, , until]) => until > this.lake.tick)
      .map(([item, name, until]) => ({
        item,
        text: `${name} ${TEXT.seconds(Math.ceil(secondsTo(this.lake, until)))}`,
      }));
    if (angler.lucky) chips.unshift({ item: "lucky-bait", text: TEXT.effects.lucky });
    redraw(this.effects, chips, () =>
      chips.map(({ item, text }) => el("div", "hud-panel", item && icon(item), text)),
    );
  }

  private showSlots({ items }: Angler): void {
    const { input } = this.shell;
    const { armed } = this.controls;
    const corner = this.shell.corners[input.device === "touch" ? "bottomRight" : "bottom"];
    if (this.slots.parentElement !== corner) corner.append(this.slots);
    const keys = items.map((_, slot) => this.keyOf(slot));
    redraw(this.slots, [items, armed, keys], () =>
      items.map((item, slot) => {
        const face = button("", () => this.controls.choose(slot), "slot");
        face.append(...(item ? [icon(item)] : []), el("span", "", item ? ITEMS[item].name : TEXT.emptySlot));
        if (keys[slot]) face.append(el("kbd", "", keys[slot]));
        return Object.assign(face, {
          disabled: !item,
          title: item ? ITEMS[item].does : "",
          ariaPressed: String(armed === slot),
        });
      }),
    );
  }

  private advice(angler: Angler): string {
    const { lake } = this;
    const { input } = this.shell;
    const [line, armed] = [ownLine(lake), angler.items[this.controls.armed ?? -1]];
    if (armed) return TEXT.pickTarget(ITEMS[armed].name);
    return this.coach.advice({
      angler,
      line,
      biting: isBiting(lake, line),
      golden: Boolean(lake.shared.contest?.golden_until),
      device: input.device,
      keys: input.moveLabel,
      bonus: lake.shared.settings["bonus-spot"],
    });
  }

  private keyOf(slot: number): string {
    const { input } = this.shell;
    return input.device !== "touch" && `item${slot}` in input.bindings.actions
      ? input.label(`item${slot}`)
      : "";
  }
}
