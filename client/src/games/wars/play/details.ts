import type { MoveType, Point, TileDetails, UnitType, UnitView } from "../protocol";
import { keyOf } from "./desk";
import { openDialog } from "./dialog";
import { type Child, el, facts, fill, sprite } from "./dom";
import { nameOf, type Stage } from "./stage";
import { TEXT } from "./strings";

/** The server is asked for a unit's present figures only when the cursor rests on it. */
const REST_MS = 150;

/** What is on the tile under the cursor. */
export class Details {
  readonly element = Object.assign(el("section", "wars-details"), {
    ariaLabel: TEXT.details,
    ariaLive: "polite",
  });
  private timer = 0;

  constructor(private readonly stage: Stage) {}

  show(at: Point | null): void {
    const { view, desk, ask } = this.stage;
    clearTimeout(this.timer);
    this.timer = 0;
    if (!at) return void fill(this.element, el("p", "", TEXT.detailsHint));
    const unit = view.units[keyOf(at)];
    const draw = (figures: TileDetails["unit"]) =>
      fill(this.element, unit && this.unit(unit, figures), this.terrain(at));
    draw(null);
    if (!unit || view !== desk.view) return;
    const timer = window.setTimeout(async () => {
      const details = await ask("details", { at }).catch(() => null);
      if (details && this.timer === timer) draw(details.unit);
    }, REST_MS);
    this.timer = timer;
  }

  /** Everything about the tile: descriptions, move costs and what the unit does to each target. */
  async open(at: Point): Promise<void> {
    const { root, scenery, view, ask } = this.stage;
    const { terrain, unit } = await ask("details", { at });
    const body: Child[] = [];
    if (unit) {
      const info = scenery.catalog.units[unit.type];
      const damage = Object.entries({ ...info.secondary, ...info.primary }) as [UnitType, number][];
      const targets = damage.map(([type, base]) => {
        const picture = sprite(
          scenery.art.unit(type, scenery.countryOf(view, (unit.seat + 1) % view.players.length)),
        );
        const { name } = scenery.catalog.units[type];
        return el("li", "", picture, el("small", "", name), el("b", "", `${base}%`));
      });
      body.push(
        this.unit(unit, unit),
        el("p", "", info.description),
        facts("wars-stats", [
          [TEXT.cost, TEXT.number(unit.cost)],
          [TEXT.dailyFuel, String(unit.daily_fuel)],
        ]),
        targets.length > 0 && el("h3", "", TEXT.baseDamage),
        el("ul", "wars-damage", ...targets),
      );
    }
    const costs = Object.entries(terrain.costs) as [MoveType, number | null][];
    openDialog(root, TEXT.details, [
      ...body,
      this.terrain(at),
      el("p", "", scenery.catalog.terrain[terrain.kind].description),
      el("h3", "", TEXT.moveCosts),
      facts(
        "wars-stats",
        costs.map(([type, cost]) => [TEXT.moveTypes[type], String(cost ?? "–")]),
      ),
    ]);
  }

  private terrain(at: Point): HTMLElement {
    const { view, scenery } = this.stage;
    const site = view.sites[keyOf(at)];
    const kind = site?.kind ?? scenery.catalog.terrain_ids[view.map.terrain[at[1]][at[0]]].kind;
    const { name, stars } = scenery.catalog.terrain[kind];
    const notes = [
      site && site.owner !== null && nameOf(this.stage, site.owner),
      scenery.isBeingCaptured(view, at) && TEXT.capturePoints(site.points),
      kind === "pipe_seam" && TEXT.hp(site.points),
      `(${at.join(", ")})`,
    ];
    const heading = el("b", "", `${name} `, el("span", "wars-stars", TEXT.stars(stars)));
    const words = el("div", "", heading, el("small", "", notes.filter(Boolean).join(" · ")));
    return el("div", "wars-detail wars-terrain", sprite(scenery.tilePicture(view, at)), words);
  }

  private unit(unit: UnitView, figures: TileDetails["unit"]): HTMLElement {
    const { view, scenery } = this.stage;
    const info = scenery.catalog.units[unit.type];
    const health = ({ hp, exact_hp }: UnitView) => TEXT.hp(exact_hp === undefined ? hp : exact_hp / 10);
    const cargo = unit.cargo.map((held) => `${scenery.catalog.units[held.type].name} (${health(held)})`);
    const supplies = [
      `${TEXT.fuel} ${unit.fuel}/${info.fuel}`,
      info.ammo > 0 && `${TEXT.ammo} ${unit.ammo}/${info.ammo}`,
      cargo.length > 0 && `${TEXT.carrying} ${cargo.join(", ")}`,
    ];
    const words = el(
      "div",
      "",
      el("b", "", `${info.name} · ${health(unit)}`),
      el("small", "", supplies.filter(Boolean).join(" · ")),
    );
    const pending = "…";
    const numbers = facts("wars-stats wars-figures", [
      [TEXT.move, String(figures?.move ?? pending)],
      [TEXT.range, figures ? (figures.range ? TEXT.span(figures.range) : "–") : pending],
      [TEXT.vision, String(figures?.vision ?? pending)],
      [TEXT.attack, figures ? `${figures.attack}%` : pending],
      [TEXT.defence, figures ? `${figures.defense}%` : pending],
    ]);
    return el("div", "wars-detail", sprite(scenery.unitPicture(view, unit)), words, numbers);
  }
}
