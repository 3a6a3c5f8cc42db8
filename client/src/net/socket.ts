/** A match's socket that comes back by itself: ticket, hello, heartbeat, and requests that await replies. */
import { api } from "./api";
import { Listeners } from "./listeners";
import { type LinkState, Refusal } from "./types";

const PROTOCOL = 1;
/** The server beats every 3 s. Counted in timer calls, not by the clock: a busy or hidden tab misses those too. */
const SILENT_SECONDS = 7;
const OPENING_SECONDS = 20;
const LONGEST_RETRY_MS = 4000;
const WORTH_RETURNING = ["restart", "silent"];

// biome-ignore lint/suspicious/noExplicitAny: the fields depend on the type; docs/api.md lists them
export type Message = { type: string } & Record<string, any>;

interface Pending {
  text: string;
  /** Whether sending it twice is harmless. */
  repeatable: boolean;
  resolve(answer: unknown): void;
  reject(refusal: Refusal): void;
}

export class MatchSocket {
  state: LinkState = "connecting";
  /** Why it closed for good. */
  farewell = { reason: "", detail: "" };
  bytesIn = 0;
  bytesOut = 0;
  readonly states = new Listeners<LinkState>();
  readonly messages = new Listeners<Message>();
  readonly frames = new Listeners<ArrayBuffer>();
  private socket: WebSocket | null = null;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private silence = 0;
  private retryMs = 0;
  private readonly watchdog = setInterval(() => this.listen(), 1000);

  constructor(private readonly matchId: string) {
    void this.connect();
  }

  ask<Answer>(message: Message, repeatable: boolean): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.state === "closed" || (this.state !== "open" && !repeatable)) return reject(this.lost());
      const text = JSON.stringify({ ...message, id: ++this.lastId });
      this.pending.set(this.lastId, { text, repeatable, resolve: resolve as Pending["resolve"], reject });
      this.send(text);
    });
  }

  send(data: string | Uint8Array<ArrayBuffer>): void {
    if (this.state === "open") this.write(data);
  }

  close(reason: string, detail: string): void {
    this.farewell = { reason, detail };
    clearInterval(this.watchdog);
    this.drop("closed");
  }

  private async connect(): Promise<void> {
    let pass: { ticket: string; url: string };
    try {
      pass = await api(`matches/${this.matchId}/tickets`, {});
    } catch (error) {
      const final = error instanceof Refusal && error.status < 500 && error.status !== 429;
      return final ? this.close("refused", error.message) : this.retry();
    }
    if (this.state === "closed") return;
    const socket = new WebSocket(new URL(pass.url, location.href).href.replace(/^http/, "ws"));
    this.socket = socket;
    this.silence = 0;
    socket.binaryType = "arraybuffer";
    socket.onopen = () =>
      this.write(JSON.stringify({ type: "hello", protocol: PROTOCOL, ticket: pass.ticket }));
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      this.silence = 0;
      this.bytesIn += data.byteLength ?? data.length;
      if (typeof data === "string") this.receive(JSON.parse(data));
      else this.frames.tell(data);
    };
  }

  private receive(message: Message): void {
    if (message.type === "beat") {
      this.write(JSON.stringify({ type: "alive", beat: message.beat }));
    } else if (message.type === "bye") {
      if (WORTH_RETURNING.includes(message.reason)) this.retry();
      else this.close(message.reason, message.detail);
    } else if (message.type === "reply") {
      const pending = this.pending.get(message.id);
      this.pending.delete(message.id);
      if (message.status) pending?.reject(new Refusal(message.status, message.detail));
      else pending?.resolve(message.answer);
    } else if (message.type === "welcome") {
      this.retryMs = 0;
      this.state = "open";
      for (const { text } of this.pending.values()) this.write(text);
      this.messages.tell(message);
      this.states.tell("open");
    } else {
      this.messages.tell(message);
    }
  }

  private write(data: string | Uint8Array<ArrayBuffer>): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.bytesOut += data.length;
    this.socket.send(data);
  }

  private listen(): void {
    if (this.socket && ++this.silence > (this.state === "open" ? SILENT_SECONDS : OPENING_SECONDS))
      this.retry();
  }

  private retry(): void {
    if (this.state === "closed") return;
    this.drop(this.state === "connecting" ? "connecting" : "reconnecting");
    setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(LONGEST_RETRY_MS, this.retryMs * 2 + 250);
  }

  private drop(state: LinkState): void {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
    for (const [id, pending] of this.pending) {
      if (pending.repeatable && state !== "closed") continue;
      this.pending.delete(id);
      pending.reject(this.lost());
    }
    if (state !== this.state) {
      this.state = state;
      this.states.tell(state);
    }
  }

  private lost(): Refusal {
    return new Refusal(503, this.farewell.detail || "The connection was lost");
  }
}
