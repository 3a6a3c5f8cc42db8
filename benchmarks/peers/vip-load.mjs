// Rooms of VIP Fiesta in which sixteen people deploy, run, turn and fire.
import { encode } from "@msgpack/msgpack";
import { every, obey, Player } from "./driver.mjs";

const [JUMP, SPRINT, FIRE] = [1, 2, 8];
const rooms = [];

async function fill(url) {
  const stops = [];
  let match;
  for (let seat = 0; seat < 16; seat++) {
    const player = await Player.enter(url);
    match ??= (await player.post("matches", { game: "vip", settings: { minutes: 60, target: 100 } })).id;
    let [tick, sent, yaw] = [0, 0, seat * 4096];
    await player.connect(match, (frame) => {
      tick = frame.readUInt32LE(1);
    });
    const command = () => {
      yaw = (yaw + Math.round(250 * Math.sin(seat + ++sent / 90))) & 65535;
      const buttons = (sent % 180 < 45 ? FIRE : SPRINT) | (sent % 100 === 0 ? JUMP : 0);
      return [127, 0, yaw, 0, buttons, 0, 16 * Math.max(0, tick - 6)];
    };
    const timers = [
      every(30, () => player.socket.send(encode([sent + 1, [command(), command()]]))),
      every(0.5, () => player.ask({ type: "order", order: { type: "deploy" } }).catch(() => {})),
    ];
    stops.push(() => {
      for (const stop of timers) stop();
      player.leaving = true;
      return player.post(`matches/${match}/leave`);
    });
  }
  return () => Promise.all(stops.map((stop) => stop()));
}

await obey(async ({ url }) => async ({ count, renew }) => {
  if (renew) await rooms.shift()();
  try {
    while (rooms.length < count) rooms.push(await fill(url));
  } catch (error) {
    if (error.status !== 503) throw error;
  }
  return rooms.length;
});
