import { byId } from "./facts";

/** The card that shows loading, or why the game cannot go on. */
export class Cover {
  private readonly element = byId("play-cover");
  private readonly progress = this.element.querySelector("progress") as HTMLProgressElement;
  private failed = false;

  async count<T>(stage: Promise<T>): Promise<T> {
    const value = await stage;
    this.progress.value += 1;
    return value;
  }

  lift(): void {
    this.element.hidden = !this.failed;
  }

  fail(message: string): void {
    this.failed = true;
    document.exitPointerLock?.();
    byId("play-message").textContent = message;
    this.progress.hidden = true;
    this.element.hidden = byId("play-ways-out").hidden = false;
  }
}
