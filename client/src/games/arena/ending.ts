import { el, endScreen, figure, table } from "playhall/hud";
import type { ArenaWorld } from "./protocol";
import { TEXT } from "./text";

export function ending({ connection, shared, mine }: ArenaWorld): HTMLElement {
  const players = Object.values(shared.players).sort((a, b) => b.score - a.score);
  const me = shared.players[connection.viewer];
  const figures: [string, string][] = [[TEXT.figures.wave, figure(shared.wave)]];
  if (me)
    figures.push(
      [TEXT.figures.score, figure(me.score)],
      [TEXT.figures.chain, figure(me.best_chain)],
      [TEXT.figures.best, figure(Math.max(me.score, mine.best.score))],
    );
  const rows = players.map((player) => [player.name, player.kills, player.best_chain, player.score]);
  return endScreen(connection, {
    title: TEXT.overrun,
    tone: "bad",
    detail: me && me.score > mine.best.score ? TEXT.newBest : "",
    figures,
    body: el(
      "div",
      "arena-summary",
      (players.length > 1 || !me) && table(TEXT.columns, rows),
      me?.felled_by && el("p", "", TEXT.felledBy(me.felled_by)),
    ),
    again: TEXT.again,
  });
}
