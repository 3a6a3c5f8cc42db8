import { type Action, Bindings } from "playhall/input";
import { button, el, field } from "./dom";
import { TEXT } from "./strings";

const KEYS = {
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  choose: ["Space", "KeyZ"],
  back: ["KeyX", "Backspace"],
  next: ["KeyN"],
  range: ["KeyR"],
  details: ["KeyI"],
  threats: ["KeyT"],
  playback: ["KeyL"],
  planner: ["KeyP"],
  undo: ["KeyU"],
  endTurn: ["KeyE"],
  zoomIn: ["Equal", "NumpadAdd"],
  zoomOut: ["Minus", "NumpadSubtract"],
  fit: ["Digit0"],
  menu: ["KeyM"],
} satisfies Record<keyof typeof TEXT.commands, string[]>;

export type CommandName = keyof typeof KEYS;
export type Commands = Partial<Record<CommandName, () => unknown>>;

const REPEATING: readonly CommandName[] = ["up", "down", "left", "right", "zoomIn", "zoomOut"];

const actions = Object.entries(KEYS).map(([name, keys]) => [
  name,
  { label: TEXT.commands[name as CommandName], keys },
]);
const bindings = new Bindings("wars", Object.fromEntries(actions) as Record<CommandName, Action>);

export const keyLabel = (name: CommandName): string => bindings.keyLabel(bindings.keys(name)[0] ?? "");

/** Runs commands for keys pressed inside `root`, or while nothing on the page has the focus. */
export function listenToKeys(root: HTMLElement, run: (name: CommandName | "escape") => void): void {
  document.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (
      (target !== document.body && !root.contains(target)) ||
      target.closest("dialog, input, select, textarea")
    )
      return;
    bindings.learn(event.code, event.key);
    const activates = event.key === "Enter" || event.code === "Space";
    if (activates && target.closest("button, a") && !event.repeat) return;
    const fixed = event.key === "Escape" ? "escape" : event.key === "Enter" ? "choose" : null;
    const name = fixed ?? bindings.actionsOf(event.code)[0];
    if (!name) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.includes(name as CommandName)) run(name);
  });
}

/** Every command with its key, each a button that rebinds it. */
export function keyEditor(): HTMLElement {
  const note = Object.assign(el("p", "", TEXT.keysNote), { role: "status" });
  const relabel = () => {
    for (const [name, key] of keys) key.textContent = keyLabel(name);
  };
  const keys = bindings.names.map((name): [CommandName, HTMLElement] => {
    let listening = false;
    const key = button("", () => {
      listening = true;
      key.textContent = TEXT.pressKey;
    });
    const finish = () => {
      listening = false;
      relabel();
    };
    key.addEventListener("blur", finish);
    key.addEventListener(
      "keyup",
      (event) => event.code === "Space" && bindings.keys(name)[0] === "Space" && event.preventDefault(),
    );
    key.addEventListener("keydown", (event) => {
      if (!listening || event.key === "Tab") return;
      event.preventDefault();
      bindings.learn(event.code, event.key);
      note.textContent =
        event.key === "Escape" || bindings.rebind(name, event.code) ? TEXT.keysNote : TEXT.reservedKey;
      finish();
    });
    return [name, key];
  });
  relabel();
  const reset = () => {
    bindings.reset();
    relabel();
  };
  const rows = keys.map(([name, key]) => field(TEXT.commands[name], key));
  return el("div", "", note, el("div", "wars-keys", ...rows), button("", reset, TEXT.resetKeys));
}
