import type { Picture } from "../art";

export type Child = Node | string | null | undefined | false;

const present = (children: Child[]) => children.filter((child): child is Node | string => !!child);

/** Text children stay text. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...present(children));
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...present(children));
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
