/** The reader of the header in `playhall.hall.frames`. */
import { Listeners } from "./listeners";
import type { Frame, Unsubscribe } from "./types";

const HEADER_BYTES = 9;
const WHOLE = 1;
const SEEKING = 2;

export function readFrame(data: Uint8Array): Frame {
  const header = new DataView(data.buffer, data.byteOffset, HEADER_BYTES);
  const flags = header.getUint8(0);
  return {
    tick: header.getUint32(1, true),
    ack: header.getUint32(5, true),
    whole: (flags & WHOLE) !== 0,
    seeking: (flags & SEEKING) !== 0,
    bytes: data.subarray(HEADER_BYTES),
  };
}

/** Hands frames on, and keeps those that come before anyone listens. */
export class FrameFeed {
  private readonly listeners = new Listeners<Frame>();
  private early: Frame[] = [];

  listen(listener: (frame: Frame) => void): Unsubscribe {
    const unsubscribe = this.listeners.add(listener);
    // After the caller has finished setting itself up, yet before any newer frame.
    queueMicrotask(() => {
      for (const frame of this.early.splice(0)) this.listeners.tell(frame);
    });
    return unsubscribe;
  }

  push(frame: Frame): void {
    if (this.listeners.size > 0 && this.early.length === 0) this.listeners.tell(frame);
    else if (frame.whole) this.early = [frame];
    else this.early.push(frame);
  }
}
