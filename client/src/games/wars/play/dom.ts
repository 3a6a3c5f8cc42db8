// Not through "playhall/hud", which would bring the 3D engine into this game's download.
import { type Child, el } from "../../../hud/dom";
import type { Picture } from "../art";

export { type Child, el };

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => !!child));
}

export function button(className: string, onClick: () => unknown, ...children: Child[]): HTMLButtonElement {
  const element = el("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", () => element.ariaDisabled !== "true" && onClick());
  return element;
}

export function image(className: string, src: string, alt = ""): HTMLImageElement {
  return Object.assign(el("img", className), { src, alt, draggable: false });
}

/** A picture's first frame, `scale` times its size. */
export function sprite({ frames: [frame] }: Picture, scale = 2): HTMLCanvasElement {
  const canvas = Object.assign(el("canvas", "wars-sprite"), { width: frame.width, height: frame.height });
  canvas.getContext("2d")?.drawImage(frame, 0, 0);
  canvas.style.width = `${frame.width * scale}px`;
  canvas.ariaHidden = "true";
  return canvas;
}

/** Label and value pairs; a null value leaves its pair out. */
export function facts(className: string, pairs: [string, string | null][]): HTMLDListElement {
  const rows = pairs.map(
    ([label, value]) => value && el("div", "", el("dt", "", label), el("dd", "", value)),
  );
  return el("dl", className, ...rows);
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return el("label", "wars-field", el("span", "", label), control);
}

export function select<Value extends string>(
  options: [Value, string][],
  value: Value,
  onChange: (value: Value) => void,
): HTMLSelectElement {
  const element = el("select", "", ...options.map(([key, label]) => new Option(label, key)));
  element.value = value;
  element.addEventListener("change", () => onChange(element.value as Value));
  return element;
}

export function checkbox(checked: boolean, onChange: (checked: boolean) => void): HTMLInputElement {
  const element = Object.assign(el("input"), { type: "checkbox", checked });
  element.addEventListener("change", () => onChange(element.checked));
  return element;
}
