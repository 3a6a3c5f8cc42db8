/** The order of teams and players on screen. */
import type { Player, Standings } from "./protocol";

export interface TeamRank {
  team: number;
  /** Teams with the same score share a rank. */
  rank: number;
  score: number;
}

const SCORE_ROWS = 3;

/** Among equals, `own` comes first, so that a team ranked in the top three is never shown below it. */
export function rankTeams({ teams }: Pick<Standings, "teams">, own?: number): TeamRank[] {
  return teams
    .map(({ score }, team) => ({
      team,
      score,
      rank: 1 + teams.filter((other) => other.score > score).length,
    }))
    .sort((a, b) => a.rank - b.rank || Number(b.team === own) - Number(a.team === own));
}

/** The top three, with the viewer's team in the last row if it is not among them. */
export function scoreRows(standings: Pick<Standings, "teams">, own?: number): TeamRank[] {
  const ranks = rankTeams(standings, own);
  const below = ranks.slice(SCORE_ROWS).find(({ team }) => team === own);
  return below ? [...ranks.slice(0, SCORE_ROWS - 1), below] : ranks.slice(0, SCORE_ROWS);
}

export function rankPlayers(
  standings: Pick<Standings, "teams" | "players">,
  own?: number,
): (Player & { seat: number })[] {
  const players = Object.entries(standings.players)
    .map(([seat, player]) => ({ ...player, seat: Number(seat) }))
    .sort((a, b) => b.vip_kills - a.vip_kills || b.kills - a.kills || a.deaths - b.deaths);
  return rankTeams(standings, own).flatMap(({ team }) => players.filter((player) => player.team === team));
}
