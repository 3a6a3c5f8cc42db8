import { preferences } from "playhall/input";
import type { Art, Icon } from "../art";
import type { Piece, Scene, Spot } from "../board";
import type { Catalog, UnitSeen, UnitView, View } from "../protocol";
import { keyOf, pointOf } from "./desk";

/** Armies that differ in lightness, or along blue and yellow, which most colour-blind players tell apart. */
const DISTINCT_COUNTRIES = ["yc", "bm", "wn", "ne", "rf", "ci", "pc", "gs"];
const UNTOUCHED_POINTS = 20;
const LOW_SHARE = 1 / 3;

/** Turns a view into what the board and the panels draw. */
export class Scenery {
  constructor(
    readonly art: Art,
    readonly catalog: Catalog,
  ) {}

  countryOf(view: View, seat: number): string {
    const recolour = preferences.colourBlind && view.players.length <= DISTINCT_COUNTRIES.length;
    return recolour ? DISTINCT_COUNTRIES[seat] : view.players[seat].country;
  }

  /** Gives an element the seat's colours, as --army, --army-light, --army-dark and --army-ink. */
  dress<Target extends HTMLElement>(element: Target, view: View, seat: number | null): Target {
    const { main, light, dark, ink } = this.art.country(seat === null ? null : this.countryOf(view, seat));
    for (const [name, colour] of Object.entries({ "": main, "-light": light, "-dark": dark, "-ink": ink }))
      element.style.setProperty(`--army${name}`, colour);
    return element;
  }

  unitPicture(view: View, unit: Pick<UnitSeen, "type" | "seat">, waited = false) {
    return this.art.unit(unit.type, this.countryOf(view, unit.seat), waited);
  }

  tilePicture(view: View, [x, y]: Spot) {
    return this.art.tile(view.map.terrain, x, y, { ...this.lookAt(view, x, y), weather: view.weather });
  }

  piece(view: View, unit: UnitSeen | UnitView, at: Spot): Piece {
    return {
      at,
      type: unit.type,
      country: this.countryOf(view, unit.seat),
      hp: unit.hp,
      waited: "waited" in unit && unit.waited,
      facesLeft: unit.seat % 2 === 1,
      charged: view.players[unit.seat].power !== null,
      badges: "fuel" in unit ? this.badges(view, unit, at) : [],
    };
  }

  scene(view: View, units: Record<string, UnitSeen | UnitView> = view.units): Scene {
    return {
      terrain: view.map.terrain,
      weather: view.weather,
      pieces: Object.entries(units).map(([key, unit]) => this.piece(view, unit, pointOf(key))),
      lookAt: (x, y) => this.lookAt(view, x, y),
      inSight: (x, y) => view.sight?.[y][x] !== "0",
    };
  }

  isBeingCaptured(view: View, at: Spot): boolean {
    const site = view.sites[keyOf(at)];
    return !!site && this.catalog.terrain[site.kind].capturable && site.points < UNTOUCHED_POINTS;
  }

  private lookAt(view: View, x: number, y: number) {
    const site = view.sites[keyOf([x, y])];
    return (
      site && { kind: site.kind, country: site.owner === null ? null : this.countryOf(view, site.owner) }
    );
  }

  private badges(view: View, unit: UnitView, at: Spot): Icon[] {
    const full = this.catalog.units[unit.type];
    const shown: [Icon, boolean][] = [
      ["capture", full.captures && this.isBeingCaptured(view, at)],
      ["cargo", unit.cargo.length > 0],
      ["hidden", unit.hidden],
      ["stunned", unit.stunned],
      ["fuel", unit.fuel <= full.fuel * LOW_SHARE],
      ["ammo", full.ammo > 0 && unit.ammo <= full.ammo * LOW_SHARE],
    ];
    return shown.filter(([, on]) => on).map(([icon]) => icon);
  }
}
