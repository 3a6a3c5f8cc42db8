/** The HUD's figures: score and multipliers, health, weapons and the use key's offer. */
import { Bar, el, figure, HealthBar, Prompt, replay, setText } from "playhall/hud";
import { GUNS, type GunName } from "playhall/shooter";
import type { Player } from "./player";
import {
  type Area,
  type ArenaShell,
  type ArenaWorld,
  type Kill,
  LOW_AMMO,
  nextGate,
  type Offer,
} from "./protocol";
import { SEAT_COLOURS } from "./team";
import { AREAS, BONUSES, TEXT } from "./text";

const STYLE_SHOWN_S = 3;
const MAX_AWARDS = 4;
const times = (multiplier: number) => `×${multiplier.toFixed(2)}`;
const labelled = (className: string, label: string, value: HTMLElement) =>
  el("div", className, el("small", "", label), value);

function offerText({ kind, name, price, wait_s }: Offer, purse: number): string {
  if (wait_s) return TEXT.restocking(wait_s);
  const title =
    kind === "gate" ? AREAS[name as Area].name : kind === "revive" ? name : GUNS[name as GunName]?.title;
  const cost = price ? ` · ${TEXT.price(price)}` : "";
  return TEXT.offers[kind](title) + cost + (price > purse ? ` · ${TEXT.short(price - purse)}` : "");
}

export class Meters {
  private readonly score = el("strong", "hud-big");
  private readonly best = el("small");
  private readonly purse = el("strong");
  private readonly saving = new Bar(TEXT.saving, "#a8540f");
  private readonly speed = el("strong", "hud-big");
  private readonly style = el("strong", "hud-big");
  private readonly chain = new Bar(TEXT.chainTime, "#d9581c");
  private readonly awards = el("div", "arena-awards");
  private readonly health = new HealthBar();
  private readonly mates = el("div", "arena-mates");
  private readonly mateBars = new Map<string, Bar>();
  private readonly slots = [0, 1].map(() => ({ name: el("span"), ammo: el("strong", "hud-big") }));
  private readonly prompt = new Prompt();
  private readonly revival = new Bar(TEXT.beingRevived);
  private lastStyle = { multiplier: 1, left_s: 0 };

  constructor(
    private readonly shell: ArenaShell,
    private readonly world: ArenaWorld,
    private readonly player: Player | null,
  ) {
    const { corners } = shell;
    corners.bottomLeft.append(this.mates);
    if (!player) return;
    const multipliers = el(
      "div",
      "hud-row",
      labelled("arena-speed", TEXT.speed, this.speed),
      labelled("arena-style", TEXT.style, this.style),
    );
    corners.topRight.append(
      el(
        "div",
        "arena-points hud-panel",
        el("div", "arena-score", this.best, this.score),
        labelled("arena-purse", TEXT.purse, this.purse),
        this.saving.element,
      ),
    );
    corners.topRight.append(
      el("div", "arena-multipliers hud-panel", multipliers, this.chain.element),
      this.awards,
    );
    corners.bottomLeft.append(this.health.element);
    corners.bottomRight.append(
      ...this.slots.map(({ name, ammo }) => el("div", "arena-gun hud-panel", name, ammo)),
    );
    corners.centre.append(this.prompt.element, this.revival.element);
  }

  /** Names each bonus of one's own kill, with what it paid. */
  award({ points, style, bonuses }: Kill): void {
    this.lastStyle = { multiplier: style, left_s: STYLE_SHOWN_S };
    replay(this.speed);
    if (bonuses.length === 0) return;
    const line = el(
      "p",
      "",
      el("span", "", bonuses.map((bonus) => BONUSES[bonus]).join(" · ")),
      el("strong", "", `+${figure(points)}`),
    );
    line.addEventListener("animationend", () => line.remove());
    this.awards.prepend(line);
    this.awards.children[MAX_AWARDS]?.remove();
  }

  update(dt_s: number): void {
    this.showMates();
    if (!this.player) return;
    this.showPoints(dt_s);
    this.showGuns(this.player);
    this.showPrompt(this.player);
  }

  private showMates(): void {
    const { players } = this.world.shared;
    for (const [seat, bar] of this.mateBars) bar.element.hidden = !(seat in players);
    for (const [seat, { name, health, down, score }] of Object.entries(players)) {
      if (this.player && Number(seat) === this.world.connection.viewer) continue;
      const bar =
        this.mateBars.get(seat) ??
        new Bar(TEXT.health, `color-mix(in srgb, ${SEAT_COLOURS[Number(seat)]} 55%, #000)`);
      if (!this.mateBars.has(seat)) this.mates.append(bar.element);
      this.mateBars.set(seat, bar);
      bar.set(health, down ? TEXT.down(name) : `${name} · ${figure(score)}`);
    }
  }

  private showPoints(dt_s: number): void {
    const { mine, shared, connection } = this.world;
    const { score, health } = shared.players[connection.viewer];
    this.lastStyle.left_s -= dt_s;
    const style = this.lastStyle.left_s > 0 ? this.lastStyle.multiplier : 1;
    const { score: best } = mine.best;
    setText(this.best, !best ? TEXT.score : score > best ? TEXT.record : TEXT.scoreToBeat(best));
    setText(this.score, figure(score));
    setText(this.purse, TEXT.price(mine.purse));
    const [area, price] = nextGate(shared) ?? [];
    this.saving.element.hidden = !area;
    if (area && price !== undefined) {
      const { name } = AREAS[area];
      this.saving.set(
        mine.purse / (price || 1),
        price <= mine.purse ? TEXT.affordable(name) : `${name} ${TEXT.price(price)}`,
      );
    }
    setText(this.speed, times(mine.speed));
    setText(this.style, times(style));
    this.speed.classList.toggle("raised", mine.speed > 1);
    this.style.classList.toggle("raised", style > 1);
    this.chain.set(mine.chain_left, TEXT.chain(mine.chain));
    this.health.set(Math.round(health * 100), 100);
  }

  private showGuns(player: Player): void {
    this.slots.forEach(({ name, ammo }, slot) => {
      const gun = this.world.mine.guns[slot];
      setText(name, gun ? TEXT.level(GUNS[gun.name].title, gun.level) : TEXT.emptyHand);
      setText(ammo, gun ? String(player.ammo(slot)) : "");
      ammo.classList.toggle("bad", gun !== undefined && player.ammo(slot) <= gun.most * LOW_AMMO);
      name.parentElement?.classList.toggle("in-hand", slot === player.slot);
    });
  }

  private showPrompt(player: Player): void {
    const { mine, shared, connection } = this.world;
    const { offer, purse, guns } = mine;
    const fallen = player.down
      ? shared.players[connection.viewer]
      : Object.values(shared.players).find(({ name }) => offer?.kind === "revive" && name === offer.name);
    this.revival.element.hidden = !fallen?.revived;
    this.revival.set(fallen?.revived ?? 0);
    const usable = offer && !offer.wait_s && offer.price <= purse;
    if (player.down) this.prompt.set(connection.result ? "" : TEXT.youAreDown);
    // What cannot be had now is not worth the middle of the screen in a fight.
    else if (offer && (usable || shared.rest_ends !== null))
      this.prompt.set(offerText(offer, purse), usable ? this.shell.input.label("use") : "");
    else
      this.prompt.set(
        guns.some((gun) => gun.ammo > 0) ? "" : TEXT.outOfAmmo,
        this.shell.input.label("shove"),
      );
  }
}
