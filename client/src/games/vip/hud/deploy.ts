import { button, el, redraw, setText } from "playhall/hud";
import { GUNS } from "playhall/shooter";
import { TICKS_PER_S } from "playhall/world";
import type { Connection, Fiesta, Waiting } from "../protocol";
import { TEAM_NAMES, TEXT } from "../strings";
import { gunPicture } from "./gun-picture";
import { swatch } from "./scoreboard";

type Primary = keyof typeof TEXT.weapons;

/** The choice of weapon and place. Pressing Deploy early deploys as soon as the wait is over. */
export class DeployScreen {
  readonly element: HTMLElement;
  private readonly title = el("h2");
  private readonly cause = el("p", "vip-cause");
  private readonly whereTitle = el("h3");
  private readonly places = el("div", "vip-places");
  private readonly problem = Object.assign(el("p", "bad"), { role: "alert" });
  private readonly cards = new Map<Primary, HTMLButtonElement>();
  private readonly go = button("", () => this.ask(), "primary");
  private readonly arrange: HTMLButtonElement;
  private weapon: Primary = "assault_rifle";
  private mate: number | null = null;
  private state: "choosing" | "queued" | "sent" = "choosing";
  private placeButtons = new Map<number | null, HTMLButtonElement>();

  constructor(
    private readonly connection: Connection,
    onArrange: () => void,
  ) {
    for (const name of Object.keys(TEXT.weapons) as Primary[]) {
      const card = button("", () => this.choose(name, this.mate), "vip-card");
      card.append(gunPicture(name), el("strong", "", GUNS[name].title), el("small", "", TEXT.weapons[name]));
      this.cards.set(name, card);
    }
    this.arrange = button(TEXT.arrange, onArrange);
    this.element = el(
      "section",
      "hud-dialog vip-deploy",
      el("header", "", this.title, this.cause),
      el("div", "", el("h3", "", TEXT.weapon), el("div", "vip-cards", ...this.cards.values())),
      el("div", "", this.whereTitle, this.places),
      this.problem,
      el("footer", "", this.arrange, this.go),
    );
  }

  /** The screen has come up afresh. */
  open(cause: string): void {
    this.state = "choosing";
    setText(this.cause, cause);
    setText(this.problem, "");
    this.go.focus();
  }

  update(world: Fiesta, mine: Waiting): void {
    this.listSquad(world, mine);
    if (this.mate !== null && !mine.open_mates.includes(this.mate)) this.mate = null;
    for (const [name, card] of this.cards) card.ariaPressed = String(name === this.weapon);
    for (const [seat, place] of this.placeButtons) {
      place.ariaPressed = String(seat === this.mate);
      place.disabled = seat !== null && !mine.open_mates.includes(seat);
      place.title = place.disabled ? TEXT.unavailable : "";
    }
    this.arrange.hidden = !mine.host;
    const wait_s = Math.ceil((mine.deploy_at - world.tick) / TICKS_PER_S);
    setText(
      this.go,
      wait_s <= 0 ? TEXT.deploy : (this.state === "queued" ? TEXT.deployingIn : TEXT.deployIn)(wait_s),
    );
    if (this.state === "queued" && wait_s <= 0) this.send();
  }

  private choose(weapon: Primary, mate: number | null): void {
    [this.weapon, this.mate] = [weapon, mate];
  }

  private ask(): void {
    if (this.state === "choosing") this.state = "queued";
  }

  private send(): void {
    this.state = "sent";
    this.connection.order({ type: "deploy", weapon: this.weapon, mate: this.mate }).catch((error: Error) => {
      this.state = "choosing";
      setText(this.problem, error.message);
    });
  }

  private listSquad({ shared: { players } }: Fiesta, { team }: Waiting): void {
    const { squad } = players[this.connection.viewer];
    const mates = Object.entries(players)
      .filter(
        ([seat, mate]) =>
          mate.team === team && mate.squad === squad && Number(seat) !== this.connection.viewer,
      )
      .map(([seat, { name }]) => [Number(seat), name] as const);
    redraw(this.title, team, () => [swatch(team), TEXT.deployTitle(TEAM_NAMES[team])]);
    setText(this.whereTitle, TEXT.where(squad));
    redraw(this.places, mates, () => {
      const choices = [[null, TEXT.safeSpot] as const, ...mates];
      this.placeButtons = new Map(
        choices.map(([seat, name]) => [seat, button(name, () => this.choose(this.weapon, seat))]),
      );
      return [...this.placeButtons.values()];
    });
  }
}
