// Players who each steer a wandering curve 30 times a second, on either server.
import { Client } from "@colyseus/sdk";
import { encode } from "@msgpack/msgpack";
import { every, obey, Player, sleep } from "./driver.mjs";

let seen = { bytes: 0, updates: 0, inputs: 0 };

function count(bytes) {
  seen.bytes += bytes;
  seen.updates++;
}

let match;
const leavings = [];
const joins = {
  async playhall(url) {
    const player = await Player.enter(url);
    match ??= (await player.post("matches", { game: "crowd" })).id;
    await player.connect(match, (frame) => count(frame.length));
    leavings.push(() => {
      player.leaving = true;
      return player.post(`matches/${match}/leave`);
    });
    let number = 0;
    return (heading) => player.socket.send(encode([++number, [[heading]]]));
  },

  async colyseus(url) {
    const room = await new Client(url).joinOrCreate("crowd");
    // Like ours, these clients count updates without decoding them, which leaves the server its core.
    room.connection.transport.ws.onmessage = ({ data }) => count(data.byteLength);
    return (heading) => room.send(0, heading);
  },
};

await obey(async ({ side, url, players }) => {
  for (let number = 0; number < players; number++) {
    const steer = await joins[side](url);
    let [heading, step] = [number * 1000, 0];
    every(30, () => {
      heading = (heading + Math.round(300 + 500 * Math.sin(number + step++ / 20))) & 65535;
      steer(heading);
      seen.inputs++;
    });
  }
  return async ({ seconds, leave }) => {
    if (leave) return void (await Promise.all(leavings.map((leaving) => leaving())));
    const began = performance.now();
    seen = { bytes: 0, updates: 0, inputs: 0 };
    await sleep(seconds);
    return { ...seen, seconds: (performance.now() - began) / 1000 };
  };
});
