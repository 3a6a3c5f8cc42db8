import type { Unsubscribe } from "./types";

export class Listeners<T> {
  private readonly all = new Set<(value: T) => unknown>();

  get size(): number {
    return this.all.size;
  }

  add(listener: (value: T) => unknown): Unsubscribe {
    this.all.add(listener);
    return () => this.all.delete(listener);
  }

  /** What each listener returned. One that throws is reported and does not silence the others. */
  tell(value: T): unknown[] {
    return [...this.all].map((listener) => {
      try {
        return listener(value);
      } catch (error) {
        reportError(error);
        return undefined;
      }
    });
  }
}
