import { submit, type TurnConnection } from "playhall/net";
import { coFullUrl } from "../art";
import { type Choice, openDialog } from "./dialog";
import { el, image } from "./dom";
import { nameOf, type Stage } from "./stage";
import { TEXT } from "./strings";

const MOST_FIGURES = 4;
const COUNTS = ["army_value", "unit_count", "properties", "income"] as const;
const STRONGER: Record<string, keyof typeof TEXT.stepUp | undefined> = { easy: "normal", normal: "hard" };

/** Each army as the match left it. */
function armies(stage: Stage): HTMLElement {
  const rows = stage.view.players.map((player, seat) => {
    const name = stage.scenery.dress(el("th", "", nameOf(stage, seat)), stage.view, seat);
    return el("tr", "", name, ...COUNTS.map((count) => el("td", "", TEXT.number(player[count]))));
  });
  const head = el("tr", "", el("td"), ...COUNTS.map((count) => el("th", "", TEXT.stats[count])));
  return el("table", "wars-armies", el("thead", "", head), el("tbody", "", ...rows));
}

/** Who won and how, and where to go from here. */
export function openEnding(
  stage: Stage,
  connection: Pick<TurnConnection, "replay" | "rematch" | "siteUrl" | "matchId">,
): void {
  const { view, desk, scenery, root, notices } = stage;
  if (!view.result) return;
  const { winners, reason } = view.result;
  const everyone = view.players.map((_, seat) => seat);
  const verdict = winners.length > 0 ? TEXT.won(winners.map((seat) => nameOf(stage, seat))) : TEXT.draw;
  const own =
    desk.seat !== null && winners.length > 0 && (winners.includes(desk.seat) ? TEXT.victory : TEXT.defeat);
  const shown = (winners.length > 0 ? winners : everyone).slice(0, MOST_FIGURES);
  const figures = el(
    "div",
    "wars-victors",
    ...shown.map((seat) => image("", coFullUrl(view.players[seat].co.id))),
  );

  const choices: Choice[] = [{ label: TEXT.seeBoard }];
  if (!connection.replay)
    choices.push({
      label: TEXT.watchReplay,
      run: () => location.assign(`${connection.siteUrl}matches/${connection.matchId}/replay`),
    });
  const rivals = desk.seats.filter(({ seat }) => seat !== desk.seat);
  const level = own === TEXT.victory && rivals.length === 1 && STRONGER[rivals[0].level ?? ""];
  if (desk.seat !== null)
    choices.push({
      label: TEXT.rematch,
      primary: !level,
      run: () => connection.rematch().catch((error) => notices.complain(error)),
    });
  if (level)
    choices.push({ label: TEXT.stepUp[level], primary: true, run: () => submit("practise/wars", { level }) });
  const body = [
    figures,
    own && el("h3", "", verdict),
    el("p", "", TEXT.ending(TEXT.reasons[reason], view.day)),
    armies(stage),
  ];
  const dialog = openDialog(root, own || verdict, body, choices);
  scenery.dress(dialog, view, winners[0] ?? null).classList.add("wars-ending");
}
