import { el, ordinal, redraw } from "playhall/hud";
import type { Standings } from "../protocol";
import { scoreRows, type TeamRank } from "../ranking";
import { TEAM_NAMES, TEXT } from "../strings";
import { TEAM_COLOURS } from "../teams";

/** The target, and three teams' bars toward it. A team that is one kill from winning is ringed. */
export class Score {
  readonly element = el("div", "vip-score hud-panel");
  private teams: Standings["teams"] = [];

  update(standings: Standings, own: number | undefined): void {
    const rows = scoreRows(standings, own);
    const before = this.teams;
    this.teams = standings.teams;
    const line = ({ team, rank, score }: TeamRank) => {
      const fill = el("i");
      fill.style.background = TEAM_COLOURS[team];
      fill.style.width = `${(100 * score) / standings.target}%`;
      const bar = el("span", "bar", fill);
      bar.style.borderColor = TEAM_COLOURS[team];
      const rose = score > (before[team]?.score ?? score);
      const states = [
        team === own && "own",
        rose && "rose",
        score === standings.target - 1 && score && "brink",
      ];
      return el(
        "div",
        ["vip-score-row", ...states.filter(Boolean)].join(" "),
        el("span", "rank", ordinal(rank)),
        el("span", "name", TEAM_NAMES[team], team === own && el("b", "", TEXT.you)),
        bar,
        el("span", "count", String(score)),
      );
    };
    redraw(this.element, [rows, own, standings.target], () => [
      el("div", "vip-target", TEXT.target(standings.target)),
      ...rows.map(line),
    ]);
  }
}
