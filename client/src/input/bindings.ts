/** Which physical keys and buttons stand for a game's actions, and what to call them. */
import { prefer, preferences } from "./preferences";

/** The buttons of a standard gamepad, in the order that browsers number them. */
export const PAD_BUTTONS = [
  "A",
  "B",
  "X",
  "Y",
  "LB",
  "RB",
  "LT",
  "RT",
  "Back",
  "Start",
  "LS",
  "RS",
  "Up",
  "Down",
  "Left",
  "Right",
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

export interface Action {
  /** Its name in the menu. */
  label: string;
  /** `KeyboardEvent.code` values, "Mouse0" (left) to "Mouse4", "WheelUp" or "WheelDown". */
  keys: readonly string[];
  pad?: PadButton;
  /** The text of its button on a touch screen; without it there is none. The first is the largest. */
  touch?: string;
}

export const MOVES = {
  forward: { label: "Forward", keys: ["KeyW", "ArrowUp"] },
  back: { label: "Back", keys: ["KeyS", "ArrowDown"] },
  left: { label: "Left", keys: ["KeyA", "ArrowLeft"] },
  right: { label: "Right", keys: ["KeyD", "ArrowRight"] },
} satisfies Record<string, Action>;
export type Move = keyof typeof MOVES;

const NAMES: Record<string, string> = {
  Mouse0: "Left click",
  Mouse1: "Middle click",
  Mouse2: "Right click",
  Mouse3: "Mouse 4",
  Mouse4: "Mouse 5",
  WheelUp: "Wheel up",
  WheelDown: "Wheel down",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  ShiftLeft: "Shift",
  ShiftRight: "Right Shift",
};

/** Ctrl, Alt and Meta start the browser's own shortcuts (Ctrl+W closes the tab); the rest open menu and chat. */
export function canBind(code: string): boolean {
  return code !== "" && !/^(Control|Meta|OS|Alt|F\d|Escape$|Enter$|NumpadEnter$|Slash$)/.test(code);
}

type LayoutSource = { keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> } };

export class Bindings<Name extends string> {
  /** What each key prints on this keyboard, as far as the browser says or a press has shown. */
  private readonly printed = new Map<string, string>();

  constructor(
    private readonly game: string,
    readonly actions: Record<Name, Action>,
  ) {
    const refused = Object.values<Action>(actions).flatMap(({ keys }) => keys.filter((key) => !canBind(key)));
    if (refused.length > 0) throw new Error(`${refused.join(", ")} cannot be bound`);
    (globalThis.navigator as LayoutSource | undefined)?.keyboard?.getLayoutMap().then(
      (layout) => {
        for (const [code, key] of layout) this.learn(code, key);
      },
      () => undefined,
    );
  }

  get names(): Name[] {
    return Object.keys(this.actions) as Name[];
  }

  keys(name: Name): readonly string[] {
    return (preferences.keys[`${this.game}.${name}`] ?? this.actions[name].keys).filter(canBind);
  }

  actionsOf(code: string): Name[] {
    return this.names.filter((name) => this.keys(name).includes(code));
  }

  /** Makes `code` the action's first key. An action that had it gets the key this one gives up. */
  rebind(name: Name, code: string): boolean {
    if (!canBind(code)) return false;
    const [old, ...others] = this.keys(name);
    const keys = { ...preferences.keys };
    for (const rival of this.actionsOf(code))
      keys[`${this.game}.${rival}`] = this.keys(rival).flatMap((key) => (key === code ? (old ?? []) : key));
    keys[`${this.game}.${name}`] = [code, ...others.filter((key) => key !== code)];
    prefer({ keys });
    return true;
  }

  reset(): void {
    const others = Object.entries(preferences.keys).filter(([name]) => !name.startsWith(`${this.game}.`));
    prefer({ keys: Object.fromEntries(others) });
  }

  learn(code: string, key: string): void {
    // The digit row keeps its numbers: on AZERTY it prints "&é" unshifted, but nobody calls it that.
    if (key.length === 1 && key !== " " && !/^(Digit|Numpad)/.test(code))
      this.printed.set(code, key.toUpperCase());
  }

  keyLabel(code: string): string {
    return NAMES[code] ?? this.printed.get(code) ?? code.replace(/^(Key|Digit)/, "");
  }
}
