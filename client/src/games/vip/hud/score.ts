import { el, ordinal } from "playhall/hud";
import type { Standings } from "../protocol";
import { scoreRows } from "../ranking";
import { TEAM_NAMES, TEXT } from "../strings";
import { TEAM_COLOURS } from "../teams";

/** The target, and three teams' bars toward it. */
export class Score {
  readonly element = el("div", "vip-score hud-panel");
  private shown = "";
  private teams: Standings["teams"] = [];

  update(standings: Standings, own: number | undefined): void {
    const rows = scoreRows(standings, own);
    const key = JSON.stringify([rows, own, standings.target]);
    const before = this.teams;
    this.teams = standings.teams;
    if (key === this.shown) return;
    this.shown = key;
    const lines = rows.map(({ team, rank, score }) => {
      const fill = el("i");
      fill.style.background = TEAM_COLOURS[team];
      fill.style.width = `${(100 * score) / standings.target}%`;
      const bar = el("span", "bar", fill);
      bar.style.borderColor = TEAM_COLOURS[team];
      const rose = score > (before[team]?.score ?? score);
      return el(
        "div",
        `vip-score-row${team === own ? " own" : ""}${rose ? " rose" : ""}`,
        el("span", "rank", ordinal(rank)),
        el("span", "name", TEAM_NAMES[team], team === own && el("b", "", TEXT.you)),
        bar,
        el("span", "count", String(score)),
      );
    });
    this.element.replaceChildren(el("div", "vip-target", TEXT.target(standings.target)), ...lines);
  }
}
