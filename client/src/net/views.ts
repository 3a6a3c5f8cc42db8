import { decode } from "@msgpack/msgpack";
import { type Patch, patched } from "./patches";
import type { Frame, TickConnection, Unsubscribe } from "./types";

/** For a tick game that keeps the default `stream`: calls the listener with each new `view`. */
export function onView<View>(
  connection: TickConnection,
  listener: (view: View, frame: Frame) => void,
): Unsubscribe {
  let view = {} as View;
  return connection.onFrame((frame) => {
    view = patched(frame.whole ? ({} as View) : view, decode(frame.bytes) as Patch);
    listener(view, frame);
  });
}
