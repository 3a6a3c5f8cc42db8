import { decode } from "@msgpack/msgpack";
import { api, request } from "./api";
import { FrameFeed, readFrame } from "./frames";
import { Listeners } from "./listeners";
import type { Playback } from "./playback";
import { type MatchFacts, Seating } from "./seating";
import { type Frame, Refusal, type TickConnection, type Unsubscribe } from "./types";

const TICKS_PER_S = 60;
const LONGEST_FRAME_MS = 500;

const minutes = (ticks: number) =>
  new Date((ticks / TICKS_PER_S) * 1000).toISOString().slice(11, 19).replace(/^00:/, "");

export class ReplayTick extends Seating implements TickConnection, Playback {
  readonly kind = "tick";
  readonly stats = { pingMs: 0, bytesInPerS: 0, bytesOutPerS: 0 };
  readonly changes = new Listeners<void>();
  length = 0;
  position = 0;
  playing = false;
  speed = 1;
  private chunkTicks = 1;
  private readonly feed = new FrameFeed();
  private chunk = 0;
  /** What is left of the chunk being played; null while it loads. */
  private frames: Frame[] | null = null;
  private next: Promise<Frame[]> | null = null;
  private seeks = 0;
  private drawnAt = 0;

  constructor(facts: MatchFacts) {
    super(facts, null);
  }

  get rate(): number {
    return this.playing && this.frames ? this.speed : 0;
  }

  get label(): string {
    return `${minutes(this.position)} / ${minutes(this.length)}`;
  }

  async load(): Promise<void> {
    const reel = await api<{ ticks: number; chunk_ticks: number }>(`matches/${this.matchId}/replay`);
    this.length = reel.ticks;
    this.chunkTicks = reel.chunk_ticks;
    await this.seek(0);
    requestAnimationFrame((now) => this.run(now));
  }

  async play(playing: boolean): Promise<void> {
    if (playing && this.position >= this.length) await this.seek(0);
    this.playing = playing;
    this.changes.tell();
  }

  async seek(position: number): Promise<void> {
    // One short of the end, where a chunk that was never begun might start.
    this.position = Math.max(0, Math.min(this.length, position));
    const chunk = Math.floor(Math.max(0, Math.min(this.position, this.length - 2)) / this.chunkTicks);
    const frames = await this.enter(chunk, this.fetch(chunk));
    if (!frames) return;
    const due = Math.max(1, frames.findLastIndex((frame) => frame.tick <= this.position) + 1);
    for (const [index, frame] of frames.splice(0, due).entries()) {
      this.feed.push({ ...frame, seeking: index < due - 1 });
    }
    this.changes.tell();
  }

  onFrame(listener: (frame: Frame) => void): Unsubscribe {
    return this.feed.listen(listener);
  }

  send(): number {
    return 0;
  }

  async order(): Promise<void> {
    throw new Refusal(403, "This is a replay");
  }

  say(): Promise<void> {
    return this.order();
  }

  private run(now: number): void {
    const elapsedMs = Math.min(LONGEST_FRAME_MS, now - this.drawnAt);
    this.drawnAt = now;
    requestAnimationFrame((later) => this.run(later));
    const { frames } = this;
    if (!(this.playing && frames)) return;
    this.position = Math.min(this.length, this.position + (elapsedMs / 1000) * TICKS_PER_S * this.speed);
    while (frames[0] && frames[0].tick <= this.position) this.feed.push(frames.shift() as Frame);
    if (frames.length === 0 && this.next) void this.enter(this.chunk + 1, this.next);
    else if (this.position >= this.length) this.playing = false;
    this.changes.tell();
  }

  /** Resolves to null if another seek came first. */
  private async enter(chunk: number, loading: Promise<Frame[]>): Promise<Frame[] | null> {
    const seek = ++this.seeks;
    this.frames = null;
    const frames = await loading;
    if (seek !== this.seeks) return null;
    this.chunk = chunk;
    this.frames = frames;
    this.next = (chunk + 1) * this.chunkTicks <= this.length ? this.fetch(chunk + 1).catch(() => []) : null;
    return frames;
  }

  private async fetch(chunk: number): Promise<Frame[]> {
    const response = await request(`api/v1/matches/${this.matchId}/replay/chunks/${chunk}`);
    return (decode(await response.arrayBuffer()) as Uint8Array[]).map(readFrame);
  }
}
