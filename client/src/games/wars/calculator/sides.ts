import { type Art, coPortraitUrl } from "../art";
import { checkbox, el, fill, image, select, sprite } from "../play/dom";
import { TEXT } from "../play/strings";
import type { Catalog, Combatant, PowerLevel, TerrainKind, UnitType } from "../protocol";

export type Army = Required<Pick<Combatant, "co" | "power" | "towers" | "properties" | "funds">>;
export type Fighter = Required<Pick<Combatant, "type" | "hp" | "ammo" | "terrain">>;

const MOST = { towers: 99, properties: 999, funds: 9_999_999 };
const words = TEXT.odds;

const labelled = (label: string, control: HTMLElement) =>
  el("label", "field", el("span", "", label), Object.assign(control, { ariaLabel: label }));

/** The calculator's forms. Each edits its object in place and then calls `changed`. */
export class Sides {
  constructor(
    private readonly art: Art,
    private readonly catalog: Catalog,
    private readonly changed: () => void,
  ) {}

  army(army: Army): HTMLElement {
    const [portrait, powers, about] = [el("div", "odds-picture"), el("div"), el("p", "small muted")];
    const draw = () => {
      const co = this.catalog.cos[army.co];
      const levels = (["cop", "scop"] as const).flatMap((level): [string, string][] =>
        co[level] ? [[level, `${TEXT.levels[level]}: ${co[level].name}`]] : [],
      );
      if (army.power && !co[army.power]) army.power = null;
      const explain = () => {
        about.textContent = (army.power && co[army.power]?.description) || co.description;
      };
      const power = select([["", words.noPower], ...levels], army.power ?? "", (level) => {
        army.power = (level || null) as PowerLevel | null;
        explain();
        this.changed();
      });
      fill(portrait, image("", coPortraitUrl(army.co)));
      fill(powers, labelled(words.power, power));
      explain();
    };
    const names = Object.entries(this.catalog.cos).map(([id, co]): [string, string] => [id, co.name]);
    const co = select(names.sort(), army.co, (id) => {
      army.co = id;
      draw();
      this.changed();
    });
    const counts = (["towers", "properties", "funds"] as const).map((name) =>
      this.number(words[name], { min: 0, max: MOST[name], step: 1, value: army[name] }, (value) => {
        army[name] = value;
      }),
    );
    draw();
    const rows = [
      el("div", "odds-row", labelled(words.co, co), powers),
      el("div", "odds-row odds-counts", ...counts),
      about,
    ];
    return el("div", "odds-form", portrait, el("div", "stack tight", ...rows));
  }

  fighter(fighter: Fighter, country: string): HTMLElement {
    const picture = el("div", "odds-picture odds-unit");
    const change = (update: Partial<Fighter>) => {
      Object.assign(fighter, update);
      draw();
      this.changed();
    };
    const draw = () => {
      const ids = Object.entries(this.catalog.terrain_ids);
      const id = Number(ids.find(([, { kind }]) => kind === fighter.terrain)?.[0]);
      fill(picture, sprite(this.art.tile([[id]], 0, 0), 4), sprite(this.art.unit(fighter.type, country), 4));
    };
    const units = Object.entries(this.catalog.units).map(
      ([id, unit]) => [id, unit.name] as [UnitType, string],
    );
    const grounds = Object.entries(this.catalog.terrain).map(
      ([id, { name, stars }]) => [id, `${name} ${"★".repeat(stars)}`.trim()] as [TerrainKind, string],
    );
    const health = this.number(
      words.health,
      { min: 0.1, max: 10, step: 0.1, value: fighter.hp / 10 },
      (value) => {
        fighter.hp = Math.round(value * 10);
      },
    );
    draw();
    const fields = [
      labelled(
        words.unit,
        select(units, fighter.type, (type) => change({ type })),
      ),
      labelled(
        words.terrain,
        select(grounds, fighter.terrain, (terrain) => change({ terrain })),
      ),
      health,
      el(
        "label",
        "check",
        checkbox(fighter.ammo, (ammo) => change({ ammo })),
        words.ammo,
      ),
    ];
    return el("div", "odds-form", picture, el("div", "odds-row", ...fields));
  }

  private number(
    label: string,
    limits: Record<"min" | "max" | "step" | "value", number>,
    set: (value: number) => void,
  ) {
    const input = Object.assign(el("input"), { type: "number", required: true }, limits);
    input.addEventListener("input", () => {
      if (input.checkValidity()) set(input.valueAsNumber);
      this.changed();
    });
    return labelled(label, input);
  }
}
