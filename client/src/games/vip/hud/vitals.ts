import { el, HealthBar, setText } from "playhall/hud";
import { GUNS } from "playhall/shooter";
import type { Own } from "../own";
import type { Deployed } from "../protocol";
import { TEXT } from "../strings";

/** Health and ammunition. */
export class Vitals {
  private readonly gun = el("span");
  private readonly loaded = el("span", "hud-big");
  private readonly spare = el("span");
  private readonly health = new HealthBar();
  readonly element = el(
    "div",
    "vip-vitals hud-panel",
    el("div", "", this.gun, this.loaded, this.spare),
    this.health.element,
  );

  update(mine: Deployed, own: Own, fullHealth: number): void {
    const { name, loaded, ammo } = mine.guns[own.slot];
    setText(this.gun, GUNS[name].title);
    setText(this.loaded, String(own.loaded(mine)));
    setText(this.spare, `/ ${ammo - loaded}`);
    this.loaded.classList.toggle("bad", own.loaded(mine) === 0);
    this.health.set(mine.health, fullHealth, mine.protected ? TEXT.protected : "");
  }
}
