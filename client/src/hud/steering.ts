import type { PadButton } from "playhall/input";

/** Lets a gamepad work a panel: the cross moves the focus or a slider, and A presses. */
export function steer(panel: HTMLElement, pressed: PadButton): void {
  const stops = [...panel.querySelectorAll<HTMLElement>("button:enabled, a[href], input, select")].filter(
    (stop) => stop.offsetParent,
  );
  const index = stops.indexOf(document.activeElement as HTMLElement);
  const focused = stops[index];
  const sideways = Number(pressed === "Right") - Number(pressed === "Left");
  const step = sideways + Number(pressed === "Down") - Number(pressed === "Up");
  if (!focused) (panel.querySelector<HTMLElement>(".primary") ?? stops[0])?.focus();
  else if (pressed === "A") focused.click();
  else if (sideways && focused instanceof HTMLInputElement && focused.type === "range") {
    const span = Number(focused.max) - Number(focused.min);
    focused.valueAsNumber += sideways * Math.max(Number(focused.step), span / 40);
    focused.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (step) stops.at((index + step) % stops.length)?.focus();
}
