import { clock, el, setText } from "playhall/hud";
import { TICKS_PER_S } from "playhall/world";
import type { Fiesta } from "../protocol";
import { TEAM_NAMES, TEXT } from "../strings";

/** The clock, and the one place that names the team's VIP. */
export class Headline {
  private readonly time = el("div", "vip-clock hud-panel");
  private readonly vip = Object.assign(el("div", "vip-line hud-panel"), { role: "status" });
  readonly element = el("div", "vip-headline", this.time, this.vip);

  update({ shared, mine, tick, connection }: Fiesta, team: number | undefined): void {
    const left = clock((shared.ends_at - tick) / TICKS_PER_S);
    setText(
      this.time,
      { waiting: TEXT.waiting, playing: left, overtime: `${TEXT.suddenDeath} ${left}`, over: "" }[
        shared.phase
      ],
    );
    this.time.classList.toggle("warn", shared.phase === "overtime");
    this.vip.hidden = team === undefined;
    if (team === undefined) return;
    const { vip } = shared.teams[team];
    const wait_s = Math.ceil(((mine.draw_at ?? 0) - tick) / TICKS_PER_S);
    this.vip.classList.toggle("you", vip === connection.viewer);
    if (vip === null) setText(this.vip, wait_s > 0 ? TEXT.vipIn(wait_s) : TEXT.noVip);
    else if (vip === connection.viewer) setText(this.vip, TEXT.youAreVip);
    else if (mine.team === undefined)
      setText(this.vip, TEXT.teamVip(TEAM_NAMES[team], shared.players[vip].name));
    else setText(this.vip, TEXT.yourVip(shared.players[vip].name));
  }
}
