import type { View } from "../protocol";
import type { Update } from "./desk";
import { Performance, type Tempo } from "./performance";
import { PACES, preferences } from "./preferences";
import type { Stage } from "./stage";

/** With more updates than this waiting, as in a bot's turn, they are played at double speed. */
const BACKLOG = 6;

/** Plays updates one after another, at the player's pace. */
export class Director {
  /** Set to a path before sending an order whose move the player has already watched. */
  rehearsed = "";
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;
  private hurried = false;
  private cut = () => {};

  constructor(
    private readonly stage: Stage,
    private readonly show: (view: View) => void,
  ) {}

  get busy(): boolean {
    return this.waiting > 0;
  }

  /** A playback is watched on purpose, so it is neither instant nor sped up to catch up. */
  play(update: Update, playback = false): Promise<void> {
    this.waiting++;
    this.queue = this.queue
      .then(() => this.perform(update, playback))
      .catch(reportError)
      .then(() => {
        this.waiting--;
        if (!this.busy) this.hurried = false;
        this.show(update.view);
      });
    return this.queue;
  }

  /** Skips to the end of everything queued. */
  async hurry(): Promise<void> {
    while (this.busy) {
      this.hurried = true;
      this.cut();
      await this.queue;
    }
  }

  private async perform({ view, events, whole }: Update, playback: boolean): Promise<void> {
    if (whole) return;
    const pace = PACES[preferences.speed];
    const tempo: Tempo = {
      ms: (ms) => {
        if (this.hurried || document.hidden) return 0;
        return ms * (playback ? pace || PACES.normal : pace / (this.waiting > BACKLOG ? 2 : 1));
      },
      watch: (animation) =>
        new Promise<unknown>((resolve) => {
          this.cut = () => resolve(null);
          animation.then(resolve);
        }),
    };
    const performance = new Performance(this.stage, this.stage.view, view, tempo, this.rehearsed);
    this.rehearsed = "";
    for (const event of events) await performance.act(event);
  }
}
