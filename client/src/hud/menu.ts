/** The Escape menu: every setting, and the keys. */
import { audio } from "playhall/audio";
import { type Bindings, prefer, preferences, RANGES } from "playhall/input";
import { button, el } from "./dom";
import { TEXT } from "./text";

type Scale = { low: number; high: number; step: number; show(value: number): string };

function slider(label: string, scale: Scale, value: number, change: (value: number) => void): HTMLElement {
  const { low: min, high: max, step } = scale;
  const input = Object.assign(el("input"), { type: "range", min, max, step, value });
  const output = el("output", "", scale.show(value));
  input.addEventListener("input", () => {
    output.textContent = scale.show(input.valueAsNumber);
    change(input.valueAsNumber);
  });
  return el("label", "hud-setting", el("span", "", label), input, output);
}

function toggle(label: string, checked: boolean, change: (checked: boolean) => void): HTMLElement {
  const input = Object.assign(el("input"), { type: "checkbox", checked });
  input.addEventListener("change", () => change(input.checked));
  return el("label", "hud-setting", el("span", "", label), input);
}

/** On a logarithmic track each step is the same small share, at either end of a wide range. */
function sensitivity(name: "sensitivity" | "stickSensitivity"): HTMLElement {
  const [low, high] = RANGES[name].map(Math.log);
  const scale = { low, high, step: 0.01, show: (value: number) => Math.exp(value).toFixed(2) };
  return slider(TEXT[name], scale, Math.log(preferences[name]), (value) =>
    prefer({ [name]: Math.exp(value) }),
  );
}

function settings(): HTMLElement[] {
  const percent = (share: number) => `${Math.round(share * 100)}%`;
  const [low, high] = RANGES.fieldOfView;
  const degrees = { low, high, step: 1, show: (value: number) => `${value}°` };
  const shares = {
    low: 0,
    high: 1,
    step: 0.25,
    show: (share: number) => (share ? percent(share) : TEXT.automatic),
  };
  const switches = ["invertLook", "motion", "colourBlind", "showNetwork"] as const;
  return [
    sensitivity("sensitivity"),
    sensitivity("stickSensitivity"),
    slider(TEXT.fieldOfView, degrees, preferences.fieldOfView, (fieldOfView) => prefer({ fieldOfView })),
    slider(TEXT.resolution, shares, preferences.resolution, (resolution) => prefer({ resolution })),
    slider(TEXT.volume, { low: 0, high: 1, step: 0.05, show: percent }, audio.volume, (volume) =>
      audio.set({ volume }),
    ),
    toggle(TEXT.mute, audio.muted, (muted) => audio.set({ muted })),
    ...switches.map((name) => toggle(TEXT[name], preferences[name], (on) => prefer({ [name]: on }))),
  ];
}

/** Resolves with the next key, mouse button or turn of the wheel, which nothing else then hears. */
function nextKey(asker: HTMLElement): Promise<string> {
  return new Promise((resolve) => {
    const done = new AbortController();
    const options = { capture: true, passive: false, signal: done.signal };
    const swallow = (event: Event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const hear = (event: Event, code: string) => {
      done.abort();
      // A gamepad may have closed the menu since.
      if (!asker.isConnected) return;
      swallow(event);
      resolve(code);
    };
    addEventListener("keydown", (event) => hear(event, event.code), options);
    addEventListener("wheel", (event) => hear(event, event.deltaY < 0 ? "WheelUp" : "WheelDown"), options);
    const hearButton = (event: MouseEvent) => {
      const follows = ["click", "auxclick", "contextmenu"][event.button] ?? "auxclick";
      if (asker.isConnected) addEventListener(follows, swallow, { capture: true, once: true });
      hear(event, `Mouse${event.button}`);
    };
    addEventListener("mousedown", hearButton, options);
  });
}

function keys<Name extends string>(bindings: Bindings<Name>): HTMLElement[] {
  const problem = Object.assign(el("p", "warn"), { role: "alert" });
  const buttons = new Map<Name, HTMLElement>();
  const relabel = () => {
    for (const [name, element] of buttons)
      element.textContent = bindings.keyLabel(bindings.keys(name)[0] ?? TEXT.unbound);
  };
  const rows = bindings.names.map((name) => {
    const { label, pad = "" } = bindings.actions[name];
    const key = button("", async () => {
      key.textContent = TEXT.pressKey;
      const code = await nextKey(key);
      problem.textContent = code === "Escape" || bindings.rebind(name, code) ? "" : TEXT.reservedKey;
      relabel();
    });
    key.dataset.action = name;
    buttons.set(name, key);
    return el("div", "hud-setting", el("span", "", label), key, el("output", "", pad));
  });
  relabel();
  const reset = button(TEXT.resetKeys, () => {
    bindings.reset();
    relabel();
  });
  return [...rows, problem, reset];
}

export function menu<Name extends string>(
  title: string,
  bindings: Bindings<Name>,
  homeUrl: string,
  extras: HTMLElement,
  resume: () => void,
): HTMLElement {
  const leave = Object.assign(el("a", "hud-button", TEXT.leave), { href: homeUrl });
  const columns = [
    el("div", "", el("h3", "", TEXT.settings), ...settings()),
    el("div", "", el("h3", "", TEXT.controls), ...keys(bindings)),
  ];
  const head = el("div", "hud-row", el("h2", "", title), button(TEXT.resume, resume, "primary"), leave);
  const dialog = el("section", "hud-dialog hud-menu", head, extras, el("div", "hud-columns", ...columns));
  return Object.assign(dialog, { role: "dialog", ariaLabel: TEXT.menu });
}
