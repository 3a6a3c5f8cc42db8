import type { Board } from "../board";
import type { View } from "../protocol";
import type { Ask, Desk } from "./desk";
import type { Notices } from "./notices";
import type { Scenery } from "./scenery";

/** What every part of the table works with. */
export interface Stage {
  readonly root: HTMLElement;
  readonly board: Board;
  readonly scenery: Scenery;
  readonly notices: Notices;
  readonly desk: Desk;
  /** The view on screen, which is behind the desk's while events are being acted out. */
  readonly view: View;
  /** Asks about the desk's present position; answers are kept until it changes. */
  readonly ask: Ask;
}

/** Computers of one strength share a name, so there the army's tells them apart. */
export function nameOf({ desk, scenery, view }: Stage, seat: number): string {
  const name = desk.seats.find((info) => info.seat === seat)?.name;
  const shared = desk.seats.some((info) => info.seat !== seat && info.name === name);
  return name && !shared ? name : scenery.art.country(view.players[seat].country).name;
}
