import { openDialog } from "../play/dialog";
import { button, el, field, select } from "../play/dom";
import { Planner } from "../play/planner";
import { sandbox } from "../play/sandbox";
import { TEXT } from "../play/strings";
import { Table } from "../play/table";
import type { GameMap, Plan } from "../protocol";
import "./planner.css";

interface Start {
  map: GameMap;
  maps: [id: string, name: string][];
}

/** Where the map editor leaves an unsaved map for this page. */
const HANDED_OVER = "wars.planner.start";
const LARGEST_FILE_BYTES = 2 * 1024 * 1024;

const holder = document.getElementById("planner") as HTMLElement;
const start: Start = JSON.parse(holder.dataset.start ?? "");
let table: Table;

const planner = (first: Plan) =>
  new Planner(() => table, first, { seats: [], clocks: null }, [
    { label: TEXT.planner.open, run: openPosition },
  ]);

/** Windows editors save "Unicode" text as UTF-16 with a byte order mark. */
async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE_BYTES) throw new Error(TEXT.planner.tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.subarray(0, 2))];
  return new TextDecoder(encoding).decode(bytes);
}

function openPosition(): void {
  const words = TEXT.planner;
  const text = Object.assign(el("textarea"), {
    rows: 6,
    wrap: "off",
    spellcheck: false,
    ariaLabel: words.paste,
  });
  const file = Object.assign(el("input"), { type: "file" });
  const problem = Object.assign(el("p", "wars-problem"), { role: "alert" });
  const load = async (source: string | Promise<string>) => {
    try {
      table.use(planner(await sandbox("plan", { text: await source })));
      dialog.close();
    } catch (error) {
      problem.textContent = (error as Error).message;
    }
  };
  file.addEventListener("change", () => file.files?.[0] && load(textOf(file.files[0])));
  const maps = select([["", words.chooseMap], ...start.maps], "", (map) => {
    location.search = String(new URLSearchParams({ map }));
  });
  const dialog = openDialog(table.root, words.open, [
    el("p", "", words.paste),
    text,
    button("wars-primary", () => load(text.value), words.load),
    problem,
    field(words.file, file),
    field(words.map, maps),
  ]);
}

function handedOver(): { map: GameMap } | null {
  try {
    return location.search ? null : JSON.parse(sessionStorage.getItem(HANDED_OVER) ?? "null");
  } catch {
    return null;
  }
}

try {
  const first = await sandbox("plan", handedOver() ?? { map: start.map });
  table = await Table.create(holder, sandbox("catalog", {}), planner(first));
} catch (error) {
  holder.replaceChildren(
    Object.assign(el("p", "notice bad", TEXT.loadFailed((error as Error).message)), { role: "alert" }),
  );
  sessionStorage.removeItem(HANDED_OVER);
}
