// Two players who move as soon as both have seen the last move, on either server.
import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { obey, Player } from "./driver.mjs";

const require = createRequire(import.meta.url);
let changed = () => {};

async function until(condition) {
  while (!condition()) {
    await new Promise((resolve) => {
      changed = resolve;
    });
  }
}

const tables = {
  async playhall(url) {
    const players = [await Player.enter(url), await Player.enter(url)];
    const { id } = await players[0].post("matches", { game: "tiles" });
    for (const player of players.toReversed()) {
      player.onUpdate = () => changed();
      await player.connect(id);
    }
    return {
      strike: (seat, tile) => players[seat].act({ type: "strike", tile }),
      seen: (moves) => players.every((player) => player.version === moves),
    };
  },

  async boardgame(url) {
    const { Client } = require("boardgame.io/client");
    const { SocketIO } = require("boardgame.io/multiplayer");
    const [game, matchID, clients] = [require("./boardgame-game.cjs"), randomUUID(), []];
    for (const playerID of ["0", "1"]) {
      const multiplayer = SocketIO({
        server: url,
        socketOpts: { transports: ["websocket"], forceNew: true },
      });
      const client = Client({ game, matchID, playerID, multiplayer, debug: false });
      client.subscribe(() => changed());
      client.start();
      await until(() => client.getState());
      clients.push(client);
    }
    return {
      strike: (seat, tile) => clients[seat].moves.strike(tile),
      seen: (moves) => clients.every((client) => client.getState().G.moves === moves),
    };
  },
};

await obey(async ({ side, url }) => {
  const table = await tables[side](url);
  let made = 0;
  return async ({ moves }) => {
    for (const last = made + moves; made < last; ) {
      await table.strike(Math.floor(made / 10) % 2, (made++ * 7) % 400);
      await until(() => table.seen(made));
    }
  };
});
