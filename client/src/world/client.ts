/** A browser's copy of the world: its own body predicted, everything else interpolated. */
import type { Frame, TickConnection, Unsubscribe } from "../net/types";
import type { Body } from "./body";
import { SEEN_PER_TICK, type WalkCommand } from "./command";
import { type Level, layOut, loadLevel, type Vec } from "./level";
import { TICK_S, TICKS_PER_S } from "./motion";
import { type Controller, Prediction, type Tuning } from "./prediction";
import { type Snapshot, SnapshotReader } from "./snapshots";
import type { Row, Rows } from "./tables";
import { buildTerrain, type Terrain } from "./terrain";
import { Timeline } from "./timeline";

/** Just inside the server's command budget: time lost beyond this is not made up. */
const BURST_S = 0.3;
const SEAMLESS_TICKS = 12;

function subscribe<T>(listeners: Set<T>, listener: T): Unsubscribe {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export class WorldClient<
  Shared = unknown,
  Mine = unknown,
  GameEvent = unknown,
  State extends Body = Body,
  Command extends object = WalkCommand,
> {
  readonly terrain: Terrain;
  /** The own feet, smoothed, as of the last `update`; null for a spectator. */
  drawn: Vec | null = null;
  private readonly prediction: Prediction<State, Command>;
  private readonly timeline = new Timeline();
  private readonly blended = new Map<string, Rows>();
  private delayed: { tick: number; event: GameEvent }[] = [];
  private updatedMs: number | null = null;
  private owedS = 0;
  private readonly eventListeners = new Set<(event: GameEvent) => void>();
  private readonly drawnEventListeners = new Set<(event: GameEvent) => void>();
  private readonly frameListeners = new Set<(frame: Frame) => void>();
  private readonly stepListeners = new Set<(command: Command, before: State, after: State) => void>();

  /** Use `joinWorld`. */
  constructor(
    readonly connection: TickConnection,
    readonly level: Level,
    controller: Controller<State, Command>,
    private readonly reader: SnapshotReader,
    private newest: Snapshot,
  ) {
    this.terrain = buildTerrain(level, controller.tags);
    this.prediction = new Prediction(controller, this.terrain);
  }

  /** The feed's shared and private documents. Parts that did not change keep their identity. */
  get shared(): Shared {
    return this.newest.common.game as Shared;
  }

  get mine(): Mine {
    return this.newest.mine as Mine;
  }

  get tuning(): Tuning {
    return this.newest.common.tuning;
  }

  /** The names of the solids that are switched off. */
  get switchedOff(): readonly string[] {
    return this.newest.common.off;
  }

  /** The own body after the last command; null for a spectator. Its `active` is 0 while out of play. */
  get own(): State | null {
    return this.prediction.state;
  }

  /** The tick of the newest snapshot. */
  get tick(): number {
    return this.newest.tick;
  }

  /** The moment, in ticks, at which `rows` are drawn. */
  get drawnTick(): number {
    return this.timeline.tick;
  }

  /** How often the server has put the own body somewhere that was not predicted. */
  get corrections(): number {
    return this.prediction.corrections;
  }

  /** How many of the latest commands the newest snapshot does not yet include. */
  get unconfirmed(): number {
    return this.prediction.unconfirmed;
  }

  /** A table at the moment drawn, by row number. Each position `x` comes with its speed `vx`. */
  rows<R = Row>(table: string): Rows<R> {
    const columns = this.reader.tables.get(table)?.columns;
    if (!columns) throw new Error(`The server sends no table called ${table}`);
    if (!this.blended.has(table)) this.blended.set(table, this.timeline.rows(table, columns));
    return this.blended.get(table) as Rows<R>;
  }

  /** A table as of the newest snapshot. */
  newestRows<R = Row>(table: string): Rows<R> {
    return this.newest.tables.get(table) as Rows<R>;
  }

  /** Events as soon as they arrive. Those that a replay seeks past are skipped. */
  onEvent(listener: (event: GameEvent) => void): Unsubscribe {
    return subscribe(this.eventListeners, listener);
  }

  /** The same events when the drawn moment reaches them: for effects on interpolated things. */
  onDrawnEvent(listener: (event: GameEvent) => void): Unsubscribe {
    return subscribe(this.drawnEventListeners, listener);
  }

  /** After each frame has been applied. */
  onFrame(listener: (frame: Frame) => void): Unsubscribe {
    return subscribe(this.frameListeners, listener);
  }

  /** Once for each new command, never for a replayed one: for footsteps, jumps and muzzle flashes. */
  onStep(listener: (command: Command, before: State, after: State) => void): Unsubscribe {
    return subscribe(this.stepListeners, listener);
  }

  /** Call before drawing each picture. `command` is asked once for every tick that is due. */
  update(nowMs: number, command: (seen: number) => Command): void {
    const elapsedS = Math.max(0, nowMs - (this.updatedMs ?? nowMs)) / 1000;
    this.updatedMs = nowMs;
    this.timeline.advance(nowMs, elapsedS, this.connection.rate);
    this.blended.clear();
    const { link, result, viewer } = this.connection;
    const playing = viewer >= 0 && link === "open" && !result;
    this.owedS = playing ? Math.min(this.owedS + elapsedS, BURST_S) : 0;
    for (; this.owedS >= TICK_S; this.owedS -= TICK_S)
      this.issue(command(Math.round(this.drawnTick * SEEN_PER_TICK)));
    this.drawn = this.prediction.drawn(this.owedS / TICK_S, elapsedS);
    while (this.delayed.length && this.delayed[0].tick <= this.drawnTick) {
      const [{ event }] = this.delayed.splice(0, 1);
      for (const listener of this.drawnEventListeners) listener(event);
    }
  }

  private issue(command: Command): void {
    const before = this.own;
    this.prediction.apply(this.connection.send(Object.values(command)), command);
    if (before?.active && this.own)
      for (const listener of this.stepListeners) listener(command, before, this.own);
  }

  /** For `joinWorld`. */
  receive(frame: Frame, snapshot: Snapshot, nowMs: number): void {
    if (frame.whole) {
      this.prediction.reset();
      // A replay starts a new stream now and then without a break in time.
      const gap = snapshot.tick - this.tick;
      if (frame.seeking || gap < 0 || gap > SEAMLESS_TICKS) {
        this.timeline.reset();
        this.delayed = [];
      }
    }
    const { off, tuning } = snapshot.common;
    if (frame.whole || off !== this.switchedOff) {
      const names = new Set(off);
      for (const block of this.terrain) block.on = !names.has(block.name);
    }
    this.newest = snapshot;
    this.timeline.add(snapshot, nowMs);
    this.prediction.tuning = tuning;
    if (snapshot.own) this.prediction.reconcile(snapshot.own as unknown as State, frame.ack);
    for (const listener of this.frameListeners) listener(frame);
    // A hidden tab draws nothing, and should not come back to a backlog of effects.
    this.delayed = this.delayed.filter(({ tick }) => tick > snapshot.tick - TICKS_PER_S);
    if (frame.seeking) return;
    for (const event of snapshot.events as GameEvent[]) {
      this.delayed.push({ tick: snapshot.tick, event });
      for (const listener of this.eventListeners) listener(event);
    }
  }
}

/** Resolves once the first snapshot and its level are here. `clock` is for tests that drive time. */
export function joinWorld<
  Shared = unknown,
  Mine = unknown,
  GameEvent = unknown,
  State extends Body = Body,
  Command extends object = WalkCommand,
>(
  connection: TickConnection,
  controller: Controller<State, Command>,
  clock: () => number = () => performance.now(),
): Promise<WorldClient<Shared, Mine, GameEvent, State, Command>> {
  const reader = new SnapshotReader();
  let client: WorldClient<Shared, Mine, GameEvent, State, Command> | undefined;
  let latest: [Frame, Snapshot] | undefined;
  const open = async () => {
    const { level } = reader;
    const laidOut = typeof level === "string" ? await loadLevel(connection.staticUrl, level) : layOut(level);
    const [frame, snapshot] = latest as [Frame, Snapshot];
    client = new WorldClient(connection, laidOut, controller, reader, snapshot);
    client.receive({ ...frame, whole: true }, snapshot, clock());
    return client;
  };
  return new Promise((resolve) => {
    connection.onFrame((frame) => {
      const first = !latest;
      latest = [frame, reader.read(frame.bytes)];
      if (first) resolve(open());
      else client?.receive(...latest, clock());
    });
  });
}
