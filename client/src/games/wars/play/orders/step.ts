import type { Spot } from "../../board";
import type { Action, UnitOrders } from "../../protocol";
import type { Route } from "../route";
import type { Stage } from "../stage";
import type { Popup } from "./popup";

/** One stage of giving an order. Marks and popups are cleared before each is entered. */
export interface Step {
  readonly name: "idle" | "inspect" | "move" | "menu" | "aim" | "build";
  /** Where going back leads; to nothing selected if absent. */
  readonly previous?: Step;
  /** The orders of the unit whose destination is being chosen. */
  readonly unit?: UnitOrders;
  enter(): unknown;
  hover?(spot: Spot): void;
  /** False if the tap is not for this step, and so should go back. */
  tap?(spot: Spot, touch: boolean): boolean;
  /** False to let the arrow keys move the cursor. */
  nudge?(dx: number, dy: number): boolean;
}

export interface Command {
  readonly stage: Stage;
  readonly popup: Popup;
  readonly step: Step;
  go(step?: Step): void;
  point(spot: Spot): void;
  /** Shows a unit at the end of a route that has not been sent, or with no route where it really is. */
  pose(route: Route | null): void;
  send(action: Action): void;
}
