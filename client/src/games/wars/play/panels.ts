import { coFullUrl, coPortraitUrl } from "../art";
import type { Action, CoView, PlayerView, PowerInfo, PowerLevel } from "../protocol";
import { confirmThen, openDialog } from "./dialog";
import { button, el, facts, fill, image } from "./dom";
import { nameOf, type Stage } from "./stage";
import { TEXT } from "./strings";

const CLOCK_TICK_MS = 250;
const URGENT_S = 30;
const MOST_FULL_PANELS = 3;

export function clockText(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const [days, hours, minutes] = [whole / 86400, (whole / 3600) % 24, (whole / 60) % 60].map(Math.floor);
  const two = (n: number) => String(n).padStart(2, "0");
  if (days > 0) return `${days}d ${hours}h`;
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

/** One segment a star: small ones up to the power, large ones from there to the super power. */
function meter({ meter: charge, cop_cost, scop_cost, cop_stars, scop_stars }: CoView): HTMLElement {
  const filled = ((charge ?? 0) / scop_cost) * scop_stars;
  const stars = Array.from({ length: scop_stars }, (_, i) => {
    const star = el("i", i < (cop_stars ?? 0) ? "" : "wars-large");
    star.style.setProperty("--filled", `${Math.max(0, Math.min(1, filled - i)) * 100}%`);
    return star;
  });
  // The site counts ten meter units to one fund of damage; players think in funds.
  const funds = (units: number | null) => TEXT.number(units === null ? null : Math.floor(units / 10));
  const state = TEXT.meterState(funds(charge), cop_cost === null ? null : funds(cop_cost), funds(scop_cost));
  return Object.assign(el("div", "wars-meter", ...stars), {
    role: "meter",
    title: state,
    ariaLabel: TEXT.meter,
    ariaValueNow: String(charge ?? 0),
    ariaValueMax: String(scop_cost),
    ariaValueText: state,
  });
}

/** A panel for each player: CO, money, army, meter, clock and, for the one to move, their powers. */
export class Panels {
  readonly element = Object.assign(el("ol", "wars-players"), { ariaLabel: TEXT.players, tabIndex: 0 });
  private readonly drawn: string[] = [];
  private readonly clocks: HTMLElement[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly send: (action: Action) => void,
  ) {
    setInterval(() => this.tick(), CLOCK_TICK_MS);
  }

  show(general: readonly Action[]): void {
    const { view, desk, scenery } = this.stage;
    this.element.classList.toggle("wars-many", view.players.length > MOST_FULL_PANELS);
    while (this.element.children.length > view.players.length) this.element.lastElementChild?.remove();
    view.players.forEach((player, seat) => {
      const toMove = seat === view.seat && !view.result;
      const powers = general.flatMap((action) => (toMove && action.type === "power" ? [action.level] : []));
      const state = JSON.stringify([
        player,
        toMove,
        powers,
        desk.seat,
        desk.planning,
        scenery.countryOf(view, seat),
      ]);
      const old = this.element.children[seat];
      if (old && state === this.drawn[seat]) return;
      this.drawn[seat] = state;
      const panel = (old as HTMLElement | undefined) ?? this.element.appendChild(el("li", "wars-player"));
      const began = toMove && panel.ariaCurrent !== "true";
      panel.ariaCurrent = String(toMove);
      this.draw(panel, player, seat, powers);
      // After a frame, by when the rest of the table has taken its room.
      if (began) requestAnimationFrame(() => panel.scrollIntoView({ block: "nearest", inline: "nearest" }));
    });
    this.tick();
  }

  private draw(panel: HTMLElement, player: PlayerView, seat: number, powers: PowerLevel[]): void {
    const { view, desk, scenery } = this.stage;
    const co = scenery.catalog.cos[player.co.id];
    const teams = new Set(view.players.map(({ team }) => team)).size < view.players.length;
    const notes = [
      co.name,
      teams && TEXT.team(player.team),
      seat === desk.seat && !desk.planning && TEXT.you,
      desk.seats.find((info) => info.seat === seat)?.bot && TEXT.bot,
      player.out ? TEXT.defeated : panel.ariaCurrent === "true" && TEXT.toMove,
      player.offers_draw && TEXT.offersDraw,
    ];
    const limit = view.rules.capture_limit ? `/${view.rules.capture_limit}` : "";
    const stats = (Object.keys(TEXT.stats) as (keyof typeof TEXT.stats)[]).map((name): [string, string] => [
      TEXT.stats[name],
      TEXT.number(player[name]) + (name === "properties" ? limit : ""),
    ]);
    const active = player.power && co[player.power];
    const partner = player.tag_co;
    this.clocks[seat] ??= Object.assign(el("span", "wars-clock"), { role: "timer" });
    panel.classList.toggle("wars-out", player.out);
    panel.classList.toggle("wars-unread", player.out || player.funds === null);
    fill(
      scenery.dress(panel, view, seat),
      this.portrait(player.co),
      el(
        "header",
        "",
        el("b", "", nameOf(this.stage, seat)),
        this.clocks[seat],
        el("small", "", notes.filter(Boolean).join(" · ")),
      ),
      view.rules.powers && (active ? el("div", "wars-active", active.name) : meter(player.co)),
      facts("wars-stats", stats),
      partner && el("div", "wars-partner", this.portrait(partner), view.rules.powers && meter(partner)),
      powers.length > 0 &&
        el("div", "wars-powers", ...powers.map((level) => this.powerButton(level, co[level]))),
    );
  }

  private powerButton(level: PowerLevel, power: PowerInfo | null): HTMLElement | null {
    if (!power) return null;
    const use = () => this.send({ type: "power", level });
    const ask = () =>
      confirmThen(this.stage.root, TEXT.usePower(power.name), power.description, TEXT.use, use);
    return Object.assign(button(`wars-${level}`, ask, TEXT.levels[level]), { title: power.name });
  }

  private portrait({ id }: CoView): HTMLElement {
    const co = this.stage.scenery.catalog.cos[id];
    const describe = (level: PowerLevel) => {
      const power = co[level];
      if (!power) return [];
      return [
        el(
          "h3",
          "",
          `${TEXT.levels[level]}: ${power.name} `,
          el("span", "wars-stars", TEXT.stars(power.stars)),
        ),
        el("p", "", power.description),
      ];
    };
    const open = () => {
      const text = el("div", "", el("p", "", co.description), ...describe("cop"), ...describe("scop"));
      openDialog(this.stage.root, co.name, [el("div", "wars-co", image("", coFullUrl(id)), text)]);
    };
    return button("wars-portrait", open, image("", coPortraitUrl(id), TEXT.about(co.name)));
  }

  private tick(): void {
    const { clocks, view } = this.stage.desk;
    this.clocks.forEach((element, seat) => {
      const running = !!clocks?.running.includes(seat) && !view.result;
      const left = clocks && clocks.left_s[seat] - (running ? (performance.now() - clocks.at) / 1000 : 0);
      const text = left === null ? "" : clockText(left);
      if (element.textContent !== text) element.textContent = text;
      element.classList.toggle("wars-urgent", running && left !== null && left < URGENT_S);
    });
  }
}
