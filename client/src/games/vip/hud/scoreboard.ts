import { el, table } from "playhall/hud";
import type { Standings } from "../protocol";
import { rankPlayers } from "../ranking";
import { TEAM_NAMES, TEXT } from "../strings";
import { TEAM_COLOURS } from "../teams";

const ROWS_A_COLUMN = 22;

export function swatch(team: number): HTMLElement {
  const element = el("i", "vip-swatch");
  element.style.background = TEAM_COLOURS[team];
  return element;
}

/** Every player. A long list runs on in columns, so that 64 fit on one screen. */
export function scoreboard(standings: Standings, viewer: number): HTMLElement {
  const players = rankPlayers(standings, standings.players[viewer]?.team);
  const perColumn = Math.ceil(players.length / Math.ceil(players.length / ROWS_A_COLUMN));
  const board = el("div", players.length > ROWS_A_COLUMN ? "vip-board dense" : "vip-board");
  for (let first = 0; first < players.length; first += perColumn) {
    const column = players.slice(first, first + perColumn);
    const cells = column.map(({ seat, team, name, bot, vip_kills, kills, deaths }) => [
      el("span", "", swatch(team), TEAM_NAMES[team]),
      standings.teams[team].vip === seat
        ? Object.assign(el("i", "vip-crown"), { role: "img", ariaLabel: TEXT.vip })
        : "",
      el("span", "player", name, bot && el("small", "", TEXT.bot)),
      ...[vip_kills, kills, deaths].map(String),
    ]);
    const { rows } = board.appendChild(table(TEXT.headings, cells)).tBodies[0];
    for (const [index, { seat, team }] of column.entries()) {
      rows[index].classList.toggle("own", seat === viewer);
      rows[index].classList.toggle("first", team !== column[index - 1]?.team);
    }
  }
  return board;
}
