/** A player with the browser's own world client and a clock that tests/games/vip/test_lag.py drives. */
import type { PlayerRow } from "../../src/games/vip/protocol";
import { readFrame } from "../../src/net/frames";
import type { Frame, TickConnection } from "../../src/net/types";
import { EYE_BELOW_TOP_M, joinWorld, WALKER, type WorldClient, walkCommand } from "../../src/world";

interface Moment {
  now_ms: number;
  /** Those that have arrived since the last moment, in hex. */
  frames: string[];
  forward: number;
  right: number;
  buttons: number;
  /** The seat to aim at, as it is drawn. */
  target: number;
}

let now_ms = 0;
let numbered = 0;
let commands: (readonly number[])[] = [];
let deliver: (frame: Frame) => void;
const connection = {
  viewer: 0,
  link: "open",
  rate: 1,
  onFrame: (listener: typeof deliver) => {
    deliver = listener;
  },
  send: (command: readonly number[]) => {
    commands.push(command);
    return ++numbered;
  },
} as unknown as TickConnection;
const joining = joinWorld(connection, WALKER, () => now_ms);
let world: WorldClient | undefined;

function aim({ own }: WorldClient, row: PlayerRow | undefined) {
  if (!own || !row) return { yaw: 0, pitch: 0 };
  const [dx, dy, dz] = [row.x - own.x, row.y + 1.1 - (own.y + own.stature - EYE_BELOW_TOP_M), row.z - own.z];
  return { yaw: Math.atan2(-dx, -dz), pitch: Math.atan2(dy, Math.hypot(dx, dz)) };
}

export default async (moment: Moment) => {
  [now_ms, commands] = [moment.now_ms, []];
  for (const hex of moment.frames) {
    deliver(readFrame(Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16))));
    world = await joining;
  }
  const client = world;
  client?.update(now_ms, (seen) =>
    walkCommand({ ...moment, ...aim(client, client.rows<PlayerRow>("players").get(moment.target)) }, seen),
  );
  return { commands, corrections: client?.corrections, unconfirmed: client?.unconfirmed, own: client?.own };
};
