import { audio } from "playhall/audio";
import * as shared from "playhall/input";
import type { Action, UnitType } from "../protocol";
import { type Choice, confirmThen, openDialog } from "./dialog";
import { button, checkbox, el, facts, field, select } from "./dom";
import { keyEditor } from "./keys";
import { type Preferences, prefer, preferences } from "./preferences";
import type { Stage } from "./stage";
import { TEXT } from "./strings";

function settings(): HTMLElement[] {
  const speeds = Object.entries(TEXT.speeds) as [Preferences["speed"], string][];
  const volume = Object.assign(el("input"), {
    type: "range",
    min: 0,
    max: 1,
    step: 0.05,
    value: audio.volume,
  });
  volume.addEventListener("input", () => audio.set({ volume: volume.valueAsNumber }));
  return [
    field(
      TEXT.speed,
      select(speeds, preferences.speed, (speed) => prefer({ speed })),
    ),
    field(
      TEXT.oneClick,
      checkbox(preferences.oneClick, (oneClick) => prefer({ oneClick })),
    ),
    field(
      TEXT.warnIdle,
      checkbox(preferences.warnIdle, (warnIdle) => prefer({ warnIdle })),
    ),
    field(
      TEXT.hints.setting,
      checkbox(preferences.hints, (hints) => prefer({ hints })),
    ),
    field(
      TEXT.colourBlind,
      checkbox(shared.preferences.colourBlind, (colourBlind) => shared.prefer({ colourBlind })),
    ),
    field(TEXT.volume, volume),
    field(
      TEXT.mute,
      checkbox(audio.muted, (muted) => audio.set({ muted })),
    ),
  ];
}

function matchRules({ view: { rules, map }, scenery }: Stage): HTMLElement {
  const words = TEXT.rules;
  const names = (types: UnitType[]) => types.map((type) => scenery.catalog.units[type].name).join(", ");
  return facts("wars-rules", [
    [words.map, `${map.name} (${map.width} × ${map.height})`],
    [TEXT.fog, rules.fog ? words.on : words.off],
    [words.weather, rules.weather === "random" ? words.random : TEXT.weather[rules.weather]],
    [words.perProperty, TEXT.number(rules.funds_per_property)],
    [words.powers, rules.powers ? words.on : words.off],
    [words.captureLimit, rules.capture_limit?.toString() ?? null],
    [words.dayLimit, rules.day_limit?.toString() ?? null],
    [words.unitCap, rules.unit_cap?.toString() ?? null],
    [words.banned, names(rules.banned_units)],
    [words.lab, names(rules.lab_units)],
  ]);
}

async function exportPosition({ root, ask, view }: Stage): Promise<void> {
  const { position, notation } = await ask("position", {});
  const formats = [
    [TEXT.notation, notation, "txt"],
    [TEXT.json, JSON.stringify(position), "json"],
  ];
  const files: string[] = [];
  const parts = formats.flatMap(([label, text, ending]) => {
    const box = Object.assign(el("textarea"), {
      value: text,
      readOnly: true,
      rows: 5,
      ariaLabel: label,
      wrap: "off",
    });
    box.addEventListener("focus", () => box.select());
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    files.push(href);
    const link = Object.assign(el("a", "", TEXT.download(label)), {
      href,
      download: `wars-day-${view.day}.${ending}`,
    });
    return [el("h3", "", label), box, link];
  });
  openDialog(root, TEXT.exportPosition, parts).addEventListener("close", () =>
    files.forEach(URL.revokeObjectURL),
  );
}

function openPrimer(root: HTMLElement): void {
  const { title, points } = TEXT.primer;
  openDialog(root, title, [el("ul", "wars-primer", ...points.map((point) => el("li", "", point)))]);
}

/** Settings, keys and what is done once in a match: export, a draw offer, resignation. */
export function openMenu(
  stage: Stage,
  general: readonly Action[],
  send: (action: Action) => void,
  extras: Choice[],
): HTMLDialogElement {
  const { root, desk, notices } = stage;
  const may = (type: Action["type"]) => !desk.planning && general.some((action) => action.type === type);
  const resign = () =>
    confirmThen(root, TEXT.resignQuestion, TEXT.resignWarning, TEXT.resign, () => send({ type: "resign" }));
  const choices: Choice[] = [
    { label: TEXT.primer.title, run: () => openPrimer(root) },
    ...extras,
    {
      label: TEXT.exportPosition,
      run: () => exportPosition(stage).catch((error) => notices.complain(error)),
    },
    ...(may("offer_draw") ? [{ label: TEXT.offerDraw, run: () => send({ type: "offer_draw" }) }] : []),
    ...(may("resign") ? [{ label: TEXT.resign, run: resign }] : []),
  ];
  const buttons = choices.map(({ label, run }) =>
    button(
      "",
      () => {
        dialog.close();
        run?.();
      },
      label,
    ),
  );
  const dialog = openDialog(root, TEXT.commands.menu, [
    el("div", "wars-choices", ...buttons),
    ...settings(),
    el("details", "", el("summary", "", TEXT.matchRules), matchRules(stage)),
    el("details", "", el("summary", "", TEXT.keys), keyEditor()),
  ]);
  return dialog;
}
