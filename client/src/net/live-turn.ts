import { api } from "./api";
import { type Stretch, unfold } from "./history";
import { Listeners } from "./listeners";
import { patched } from "./patches";
import { type MatchFacts, Seating } from "./seating";
import type { MatchSocket, Message } from "./socket";
import type { Clocks, TurnConnection, TurnUpdate, Unsubscribe } from "./types";

type Update = TurnUpdate<unknown, unknown>;

export class LiveTurn extends Seating implements TurnConnection {
  readonly kind = "turn";
  view: unknown;
  version = -1;
  toMove: number[] = [];
  clocks: Clocks | null = null;
  private readonly updates = new Listeners<Update>();
  private acting: Promise<unknown> = Promise.resolve();

  constructor(
    facts: MatchFacts,
    private readonly socket: MatchSocket,
  ) {
    super(facts, socket);
    socket.messages.add((message) => {
      if (message.type === "welcome") this.show(message, { view: message.view, events: [], whole: true });
      if (message.type !== "update") return;
      this.show(message, { view: patched(this.view, message.patch), events: message.events, whole: false });
    });
  }

  onUpdate(listener: (update: Update) => unknown): Unsubscribe {
    return this.updates.add(listener);
  }

  /** One at a time, so that each is sent with the version that the one before left. */
  async act(action: unknown): Promise<void> {
    const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const sent = this.acting.then(() =>
      this.socket.ask({ type: "act", version: this.version, key, action }, true),
    );
    this.acting = sent.catch(() => {});
    await sent;
  }

  legal(filters: Record<string, string> = {}): Promise<unknown[]> {
    return this.socket.ask({ type: "legal", filters }, true);
  }

  query<Answer>(name: string, params: object = {}): Promise<Answer> {
    return this.socket.ask({ type: "query", name, params }, true);
  }

  async sinceLastTurn(): Promise<Update[]> {
    return unfold(await api<Stretch>(`matches/${this.matchId}/since-last-turn`));
  }

  private show(message: Message, update: Update): void {
    this.view = update.view;
    this.version = message.version;
    this.toMove = message.to_move;
    this.clocks = message.clocks && { ...message.clocks, at: performance.now() };
    this.updates.tell(update);
  }
}
