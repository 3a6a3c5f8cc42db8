import { Color } from "three";
import { expect, test } from "vitest";
import { news } from "../../src/games/vip/news";
import type { GameEvent, Player } from "../../src/games/vip/protocol";
import { rankPlayers, scoreRows } from "../../src/games/vip/ranking";
import { TEAM_NAMES } from "../../src/games/vip/strings";
import { TEAM_COLOURS } from "../../src/games/vip/teams";
import { palette } from "../../src/hud/palette";

const scoring = (...scores: number[]) => ({ teams: scores.map((score) => ({ score, vip: null })) });
const rows = (own: number | undefined, ...scores: number[]) =>
  scoreRows(scoring(...scores), own).map(({ rank, team, score }) => [rank, team, score]);
const player = (name: string, team: number, vip_kills = 0, kills = 0, deaths = 0): Player => ({
  ...{ name, team, vip_kills, kills, deaths },
  bot: false,
  squad: 0,
});

test("the score shows the top three, with the viewer's team in the third row if it is lower", () => {
  const top = [
    [1, 1, 7],
    [2, 3, 5],
  ];
  expect(rows(undefined, 2, 7, 0, 5, 1)).toEqual([...top, [3, 0, 2]]);
  expect(rows(3, 2, 7, 0, 5, 1)).toEqual([...top, [3, 0, 2]]);
  expect(rows(2, 2, 7, 0, 5, 1)).toEqual([...top, [5, 2, 0]]);
  expect(rows(0, 0, 1)).toHaveLength(2);
});

test("level teams share a rank, and the viewer's is the first of them", () => {
  expect(rows(3, 4, 1, 1, 1).map(([rank, team]) => `${rank} ${team}`)).toEqual(["1 0", "2 3", "2 1"]);
});

test("the scoreboard goes by team rank, then VIP kills, then kills, then fewest deaths", () => {
  const players = [
    player("f", 0, 9),
    player("d", 1, 0, 5, 2),
    player("e", 1, 0, 4),
    player("c", 1, 0, 5, 1),
    player("b", 1, 1, 1, 9),
    player("a", 2),
  ];
  const ranked = rankPlayers({ ...scoring(0, 1, 2), players: Object.fromEntries(players.entries()) });
  expect(ranked.map(({ name }) => name).join("")).toBe("abcdef");
});

test("the log holds only what concerns the viewer's team or the whole match", () => {
  const line = (event: GameEvent) => news(event, { players: { 4: player("Ann", 1) } }, 0, 1)?.text;
  expect(line({ type: "vip_killed", team: 1, seat: 4, scorer: 2 })).toBe("Your VIP was killed");
  expect(line({ type: "vip_killed", team: 2, seat: 5, scorer: 1 })).toBe("Your team killed an enemy VIP");
  expect(line({ type: "vip_attacked", team: 1 })).toBe("Your VIP is under attack");
  expect(line({ type: "new_vip", team: 1, seat: 4 })).toBe("Your new VIP is Ann");
  expect(line({ type: "overtime" })).toMatch(/^Overtime/);
  expect(line({ type: "result", winner: 0 })).toBe("Team Blue wins");
  expect(line({ type: "result", winner: null })).toBe("A draw");
  const foreign: GameEvent[] = [
    { type: "vip_killed", team: 2, seat: 5, scorer: 3 },
    { type: "vip_attacked", team: 2 },
    { type: "new_vip", team: 2, seat: 5 },
    { type: "death", seat: 4, by: 0, vip: false },
  ];
  expect(foreign.map(line).filter(Boolean)).toEqual([]);
});

/** In OKLab, where about 0.02 is the least difference that can be seen. */
function distance(first: string, second: string): number {
  const [a, b] = [new Color(first), new Color(second)].map(({ r, g, b }) => {
    const l = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b);
    const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
    const s = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b);
    return [
      0.2105 * l + 0.7936 * m - 0.0041 * s,
      1.978 * l - 2.4286 * m + 0.4506 * s,
      0.0259 * l + 0.7828 * m - 0.8087 * s,
    ];
  });
  return Math.hypot(...a.map((value, axis) => value - b[axis]));
}

test("the sixteen team colours are far from each other and from the markers' green and red", () => {
  expect([TEAM_COLOURS.length, new Set(TEAM_NAMES).size]).toEqual([16, 16]);
  const { good, bad } = palette();
  for (const [team, colour] of TEAM_COLOURS.entries()) {
    for (const other of TEAM_COLOURS.slice(0, team))
      expect(distance(colour, other), colour + other).toBeGreaterThan(0.1);
    for (const marker of [good, bad]) expect(distance(colour, marker), colour).toBeGreaterThan(0.15);
  }
});
