import type { Orders } from "../protocol";
import { type Choice, openDialog } from "./dialog";
import { el } from "./dom";
import type { Commander } from "./orders/commander";
import { idleBases, idleUnits } from "./orders/idle";
import { preferences } from "./preferences";
import { TEXT } from "./strings";

/** Ends the turn, first asking if a base could still build or if there is a partner to swap with. */
export function endTurn(commander: Commander, orders: Orders): void {
  const { root, desk } = commander.stage;
  const may = (type: string) => orders.general.some((action) => action.type === type);
  if (!may("end_turn")) return;
  const bases = preferences.warnIdle && !desk.planning ? idleBases(orders) : [];
  const end = () => commander.send({ type: "end_turn" });
  if (bases.length === 0 && !may("tag")) return void end();

  const units = idleUnits(orders).length;
  const choices: Choice[] = [{ label: TEXT.cancel }];
  if (bases.length > 0)
    choices.push({
      label: TEXT.showMe,
      run: () => commander.whenReady((now) => commander.visit(now, bases[0])),
    });
  if (may("tag")) choices.push({ label: TEXT.tag, run: () => commander.send({ type: "tag" }) });
  choices.push({ label: TEXT.commands.endTurn, run: end, primary: true });
  const notes = [bases.length > 0 && TEXT.idleBases(bases.length), units > 0 && TEXT.idleUnits(units)];
  openDialog(
    root,
    TEXT.endQuestion,
    notes.map((note) => note && el("p", "", note)),
    choices,
  );
}
