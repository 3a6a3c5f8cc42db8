import { api } from "./api";
import { type Moment, type Stretch, unfold } from "./history";
import { Listeners } from "./listeners";
import type { Playback } from "./playback";
import { type MatchFacts, Seating } from "./seating";
import { Refusal, type TurnConnection, type TurnUpdate, type Unsubscribe } from "./types";

const FETCHED_STEPS = 25;
const PAUSE_MS = 350;

export class ReplayTurn extends Seating implements TurnConnection, Playback {
  readonly kind = "turn";
  readonly clocks = null;
  readonly changes = new Listeners<void>();
  view: unknown;
  toMove: number[] = [];
  version = 0;
  position = 0;
  playing = false;
  speed = 1;
  private steps: { step: number; turn: number }[] = [];
  private ahead: Moment[] = [];
  private readonly updates = new Listeners<TurnUpdate<unknown, unknown>>();
  /** Rises with every move of the controls, so that a slow reply cannot undo a later choice. */
  private wish = 0;

  constructor(facts: MatchFacts) {
    super(facts, null);
  }

  get length(): number {
    return this.steps.length - 1;
  }

  get label(): string {
    return `${this.position} / ${this.length}`;
  }

  /** The step's number in the match's log, which is the same from every viewpoint. */
  get step(): number {
    return this.steps[this.position]?.step ?? 0;
  }

  async viewAs(viewer: number, step = this.step): Promise<void> {
    const wish = this.halt();
    const { steps } = await api<{ steps: ReplayTurn["steps"] }>(
      `matches/${this.matchId}/replay?viewer=${viewer}`,
    );
    const position = Math.max(
      0,
      steps.findLastIndex((entry) => entry.step <= step),
    );
    const [moment] = await this.fetch(steps[position]?.step, 0, viewer);
    if (wish !== this.wish || !moment) return;
    // All at once, or a query meanwhile would ask about one viewpoint's board as another.
    [this.viewer, this.steps, this.ahead] = [viewer, steps, []];
    this.show(position, moment);
  }

  async seek(position: number): Promise<void> {
    const wish = this.halt();
    const target = Math.max(0, Math.min(this.length, position));
    const [moment] = await this.fetch(this.steps[target]?.step, 0);
    if (wish !== this.wish || !moment) return;
    this.ahead = [];
    this.show(target, moment);
  }

  /** To the start of the next turn, or of this one, or of the one before if already there. */
  seekTurn(direction: 1 | -1): Promise<void> {
    const turn = this.steps[Math.max(0, this.position + Math.min(0, direction))]?.turn ?? 0;
    const found = this.steps.findIndex((entry) => (direction > 0 ? entry.turn > turn : entry.turn === turn));
    return this.seek(found < 0 ? this.length : found);
  }

  async forward(): Promise<void> {
    await this.advance(this.halt());
  }

  async play(playing: boolean): Promise<void> {
    if (playing && this.position === this.length) await this.seek(0);
    const wish = this.halt(playing);
    while (playing && wish === this.wish && this.position < this.length) {
      await this.advance(wish);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS / this.speed));
    }
    if (wish === this.wish) this.halt();
  }

  onUpdate(listener: (update: TurnUpdate<unknown, unknown>) => unknown): Unsubscribe {
    return this.updates.add(listener);
  }

  async act(): Promise<void> {
    throw new Refusal(403, "This is a replay");
  }

  async legal(): Promise<unknown[]> {
    return [];
  }

  async query<Answer>(name: string, params: object = {}): Promise<Answer> {
    const question = { name, params, step: this.step, viewer: this.viewer };
    return (await api<{ answer: Answer }>(`matches/${this.matchId}/query`, question)).answer;
  }

  async sinceLastTurn(): Promise<Moment[]> {
    return [];
  }

  private halt(playing = false): number {
    this.playing = playing;
    this.changes.tell();
    return ++this.wish;
  }

  private async advance(wish: number): Promise<void> {
    const ahead = this.ahead.length > 0 ? this.ahead : (await this.fetch(this.step, FETCHED_STEPS)).slice(1);
    const [next, ...rest] = ahead;
    if (wish !== this.wish || !next) return;
    this.ahead = rest;
    const drawn = Promise.all(this.show(this.position + 1, next));
    // Above normal speed, animations are not waited for in full.
    const hurried = new Promise((resolve) => this.speed > 1 && setTimeout(resolve, 2000 / this.speed ** 2));
    await Promise.race([drawn, hurried]);
  }

  private async fetch(step: number, count: number, viewer = this.viewer): Promise<Moment[]> {
    const query = `viewer=${viewer}&step=${step}&count=${count}`;
    return unfold(await api<Stretch>(`matches/${this.matchId}/replay/steps?${query}`));
  }

  private show(position: number, moment: Moment): unknown[] {
    this.position = position;
    this.view = moment.view;
    this.toMove = moment.toMove;
    this.version++;
    this.changes.tell();
    return this.updates.tell(moment);
  }
}
