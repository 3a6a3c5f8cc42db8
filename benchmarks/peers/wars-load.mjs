// Pairs at Wars. Only one of a pair can move, so each match takes an action every 5 s: 10 s for each player.
import { every, obey, Player, sleep } from "./driver.mjs";

const PLAYED = ["move", "attack", "capture", "build"];
const ACTIONS_PER_MATCH = 60;
let replies = [];
let renewing = false;

async function pair(url, seated) {
  const players = seated ?? [await Player.enter(url), await Player.enter(url)];
  const { id } = await players[0].post("matches", { game: "wars" });
  for (const player of players.toReversed()) await player.connect(id);
  let [busy, actions] = [false, Math.floor(Math.random() * ACTIONS_PER_MATCH)];

  const timed = async (request) => {
    const began = performance.now();
    const answer = await request;
    replies.push(performance.now() - began);
    return answer;
  };

  const act = async () => {
    const mover = players.find((player) => player.toMove);
    if (busy || !mover) return;
    busy = true;
    if (renewing && ++actions > ACTIONS_PER_MATCH) {
      stop();
      await mover.act({ type: "resign" });
      for (const player of players) player.socket.close();
      return (await pair(url, players))();
    }
    const choices = (await timed(mover.ask({ type: "legal" }))).filter(({ type }) => PLAYED.includes(type));
    await timed(mover.act(choices[Math.floor(Math.random() * choices.length)] ?? { type: "end_turn" }));
    busy = false;
  };
  let stop = () => {};
  return () => {
    stop = every(0.2, act);
  };
}

await obey(async ({ url, players, renew }) => {
  renewing = renew;
  const starts = [];
  while (2 * starts.length < players)
    starts.push(...(await Promise.all(Array.from({ length: 10 }, () => pair(url)))));
  for (const start of starts) start();
  return async ({ seconds }) => {
    replies = [];
    await sleep(seconds);
    replies.sort((a, b) => a - b);
    const at = (share) => Math.round(replies[Math.floor(share * replies.length)] * 10) / 10;
    return { replies: replies.length, median_ms: at(0.5), p99_ms: at(0.99) };
  };
});
