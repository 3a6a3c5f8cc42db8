import { button, el, redraw } from "playhall/hud";
import type { Connection, Standings } from "../protocol";
import { TEAM_NAMES, TEXT } from "../strings";
import { swatch } from "./scoreboard";

/** The host's list of people, each with a choice of team. Bots change places to keep the sizes even. */
export class Arranging {
  private readonly list = el("div", "vip-people");
  private readonly problem = Object.assign(el("p", "bad"), { role: "alert" });
  readonly element: HTMLElement;

  constructor(
    private readonly connection: Connection,
    close: () => void,
  ) {
    this.element = el(
      "section",
      "hud-dialog",
      el("h2", "", TEXT.arrange),
      this.list,
      this.problem,
      button(TEXT.done, close, "primary"),
    );
  }

  update({ players, teams }: Standings): void {
    const people = Object.entries(players).flatMap(([seat, { name, team, bot }]) =>
      bot ? [] : [{ seat: Number(seat), name, team }],
    );
    redraw(this.list, people, () =>
      people.map(({ seat, name, team }) => {
        const choice = el("select", "", ...teams.map((_, number) => new Option(TEAM_NAMES[number])));
        Object.assign(choice, { selectedIndex: team, ariaLabel: TEXT.teamOf(name) });
        choice.addEventListener("change", () => {
          this.problem.textContent = "";
          this.connection
            .order({ type: "arrange", seat, team: choice.selectedIndex })
            .catch((error: Error) => {
              this.problem.textContent = error.message;
              choice.selectedIndex = team;
            });
        });
        return el("label", "", el("span", "", swatch(team), name), choice);
      }),
    );
  }
}
