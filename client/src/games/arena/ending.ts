import { endScreen, table } from "playhall/hud";
import type { ArenaWorld } from "./protocol";
import { number, TEXT } from "./text";

export function ending({ connection, shared, mine }: ArenaWorld): HTMLElement {
  const players = Object.values(shared.players).sort((a, b) => b.score - a.score);
  const me = shared.players[connection.viewer];
  const figures: [string, string][] = [[TEXT.figures.wave, number(shared.wave)]];
  if (me)
    figures.push(
      [TEXT.figures.score, number(me.score)],
      [TEXT.figures.chain, number(me.best_chain)],
      [TEXT.figures.best, number(Math.max(me.score, mine.best.score))],
    );
  const rows = players.map((player) => [player.name, player.kills, player.best_chain, player.score]);
  return endScreen(connection, {
    title: TEXT.overrun,
    tone: "bad",
    detail: me && me.score > mine.best.score ? TEXT.newBest : "",
    figures,
    body: (players.length > 1 || !me) && table(TEXT.columns, rows),
    again: TEXT.again,
  });
}
