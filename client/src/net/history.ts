import { type Patch, patched } from "./patches";
import type { TurnUpdate } from "./types";

/** A stretch of a turn match as the API sends it. */
export interface Stretch {
  view: unknown;
  to_move: number[];
  updates: { patch: Patch; events: unknown[]; to_move: number[] }[];
}

export type Moment = TurnUpdate<unknown, unknown> & { toMove: number[] };

/** The opening view, then each that follows it. */
export function unfold(stretch: Stretch): Moment[] {
  let view = stretch.view;
  const opening = { view, events: [], whole: true, toMove: stretch.to_move };
  const later = stretch.updates.map(({ patch, events, to_move }) => {
    view = patched(view, patch);
    return { view, events, whole: false, toMove: to_move };
  });
  return [opening, ...later];
}
