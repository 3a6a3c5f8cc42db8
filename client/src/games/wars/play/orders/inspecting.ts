import type { Point } from "../../protocol";
import { keyOf } from "../desk";
import type { Command, Step } from "./step";

/** Where any unit in sight could go, and what it could hit, in its next turn. */
export class Inspecting implements Step {
  readonly name = "inspect";

  constructor(
    private readonly command: Command,
    readonly at: Point,
    private readonly strikesOnly: boolean,
  ) {}

  async enter(): Promise<void> {
    const { board, ask, view, scenery } = this.command.stage;
    board.mark("choice", [this.at]);
    const { moves, strikes } = await ask("threat", { at: this.at });
    if (this.command.step !== this) return;
    // An indirect unit's moves would hide its ring of fire, which matters more.
    const indirect = (scenery.catalog.units[view.units[keyOf(this.at)].type].range?.[0] ?? 1) > 1;
    const [walked, struck] = [moves, strikes].map((tiles) => new Set(tiles.map(keyOf)));
    const fireOnTop = this.strikesOnly || indirect;
    board.mark("range", fireOnTop ? strikes : strikes.filter((tile) => !walked.has(keyOf(tile))));
    if (!this.strikesOnly)
      board.mark("reach", fireOnTop ? moves.filter((tile) => !struck.has(keyOf(tile))) : moves);
  }
}
