/** What a game's `mount(element, connection)` is given. A replay looks like a spectator's connection. */

/** A live spectator. */
export const PUBLIC = -1;
/** The viewer of a replay or a delayed broadcast. */
export const OMNISCIENT = -2;

export type Unsubscribe = () => void;
export type LinkState = "connecting" | "open" | "reconnecting" | "closed";

export interface SeatInfo {
  seat: number;
  name: string;
  bot: boolean;
  /** The strength of one of the server's own bots. */
  level: string | null;
}

export interface MatchResult {
  reason: string;
  winners: number[];
  standings: { seat: number; rank: number; team: number; score: number | null }[];
}

/** Seconds left on each seat's clock at `at`, a `performance.now()` time. Those in `running` count down. */
export interface Clocks {
  left_s: number[];
  running: number[];
  at: number;
}

/** The server's refusal: 400 malformed, 403 not your turn, 409 stale, 422 illegal, 429 too fast. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }
}

interface ConnectionBase {
  readonly matchId: string;
  /** This browser's seat, or PUBLIC or OMNISCIENT. */
  readonly viewer: number;
  readonly replay: boolean;
  /** Absolute, ending in "/": the game's `static` folder. */
  readonly staticUrl: string;
  /** Absolute, ending in "/": the site's root, which may have a path prefix. */
  readonly siteUrl: string;
  readonly seats: readonly SeatInfo[];
  readonly result: MatchResult | null;
  readonly link: LinkState;
  /** The page shows its own notice for a lost link; a game need only stop taking input. */
  onLink(listener: (link: LinkState) => void): Unsubscribe;
  /** Starts or joins the one follow-up match, and takes the browser there. */
  rematch(): Promise<void>;
}

export interface TurnUpdate<View, GameEvent> {
  view: View;
  /** What led from the previous view to this one. */
  events: GameEvent[];
  /** True after a reconnection, a seek or a change of viewpoint: draw `view` without animating. */
  whole: boolean;
}

export interface TurnConnection<View = unknown, Action = unknown, GameEvent = unknown>
  extends ConnectionBase {
  readonly kind: "turn";
  /** Present before `mount` is called. Never mutated: parts that did not change keep their identity. */
  readonly view: View;
  readonly version: number;
  readonly toMove: readonly number[];
  readonly clocks: Clocks | null;
  /** A replay that is playing waits for a promise that the listener returns before its next step. */
  onUpdate(listener: (update: TurnUpdate<View, GameEvent>) => unknown): Unsubscribe;
  /** Resolves after the action's own update has been delivered; rejects with a Refusal. Survives a reconnect. */
  act(action: Action): Promise<void>;
  legal(filters?: Record<string, string>): Promise<Action[]>;
  /** Calls the game's `query` for this viewer, in a replay at the moment shown. */
  query<Answer>(name: string, params?: object): Promise<Answer>;
  /** What this seat saw since its last turn ended: first the view then (`whole`), then each update. */
  sinceLastTurn(): Promise<TurnUpdate<View, GameEvent>[]>;
}

export interface Frame {
  /** The number of steps that the match had taken. */
  tick: number;
  /** The number of this client's last command that those steps included; 0 before any. */
  ack: number;
  /** The first frame of a stream: forget everything, unacknowledged commands included. */
  whole: boolean;
  /** True while a replay runs up to the moment sought: apply it, but play no sound or effect. */
  seeking: boolean;
  bytes: Uint8Array;
}

export interface LinkStats {
  pingMs: number;
  bytesInPerS: number;
  bytesOutPerS: number;
}

export interface TickConnection<Order = unknown> extends ConnectionBase {
  readonly kind: "tick";
  readonly stats: LinkStats;
  /** Ticks per 1/60 s: 1 when live; a replay's speed, 0 when paused. */
  readonly rate: number;
  /** Frames that came before the first listener are kept for it. */
  onFrame(listener: (frame: Frame) => void): Unsubscribe;
  /** Queues one tick's command, as the fields of `command_type` in order, and returns its number. */
  send(command: readonly number[]): number;
  order(order: Order): Promise<void>;
  /** Sends a line as if typed in the room's chat: buttons use it for "/" commands. */
  say(line: string): Promise<void>;
}

export type Connection = TurnConnection | TickConnection;

/** A game's module. The page shows its loading bar until `mount` resolves. */
export interface GameModule {
  mount(element: HTMLElement, connection: Connection): unknown;
}
