import { Encoder } from "@msgpack/msgpack";
import { FrameFeed, readFrame } from "./frames";
import { type MatchFacts, Seating } from "./seating";
import type { MatchSocket } from "./socket";
import type { Frame, LinkStats, TickConnection, Unsubscribe } from "./types";

const BATCH_COMMANDS = 2;
const BATCH_WAIT_MS = 34;
const MAX_PACKET_COMMANDS = 64;

export class LiveTick extends Seating implements TickConnection {
  readonly kind = "tick";
  readonly rate = 1;
  readonly stats: LinkStats = { pingMs: 0, bytesInPerS: 0, bytesOutPerS: 0 };
  private readonly feed = new FrameFeed();
  private readonly encoder = new Encoder();
  private batch: (readonly number[])[] = [];
  private lastCommand = 0;
  private batchTimer: ReturnType<typeof setTimeout> | undefined;
  private measuredAt = performance.now();

  constructor(
    facts: MatchFacts,
    private readonly socket: MatchSocket,
  ) {
    super(facts, socket);
    socket.frames.add((data) => this.feed.push(readFrame(new Uint8Array(data))));
    setInterval(() => this.measure(), 1000);
  }

  onFrame(listener: (frame: Frame) => void): Unsubscribe {
    return this.feed.listen(listener);
  }

  send(command: readonly number[]): number {
    const waiting = this.batch.push(command);
    if (waiting === 1) this.batchTimer = setTimeout(() => this.flush(), BATCH_WAIT_MS);
    // A slow frame makes several commands at once; they leave together when it is done.
    if (waiting === BATCH_COMMANDS) queueMicrotask(() => this.flush());
    return ++this.lastCommand;
  }

  async order(order: unknown): Promise<void> {
    this.flush();
    await this.socket.ask({ type: "order", order }, false);
  }

  async say(line: string): Promise<void> {
    await this.socket.ask({ type: "say", text: line }, false);
  }

  private flush(): void {
    clearTimeout(this.batchTimer);
    const commands = this.batch.slice(-MAX_PACKET_COMMANDS);
    this.batch = [];
    if (commands.length === 0 || this.viewer < 0) return;
    const packet = this.encoder.encode([this.lastCommand - commands.length + 1, commands]);
    this.socket.send(packet as Uint8Array<ArrayBuffer>);
  }

  private measure(): void {
    const { socket, stats } = this;
    const now = performance.now();
    const seconds = (now - this.measuredAt) / 1000;
    // Timers that were held up can fire together.
    if (seconds === 0) return;
    stats.bytesInPerS = socket.bytesIn / seconds;
    stats.bytesOutPerS = socket.bytesOut / seconds;
    socket.bytesIn = socket.bytesOut = 0;
    this.measuredAt = now;
    socket.ask({ type: "ping" }, false).then(
      () => {
        stats.pingMs = performance.now() - now;
      },
      () => {},
    );
  }
}
