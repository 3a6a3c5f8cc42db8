export type Child = Node | string | null | undefined | false;

/** An element with classes and children. Strings become text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(label: string, onClick: () => unknown, className = ""): HTMLButtonElement {
  const element = el("button", `hud-button ${className}`, label);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

/** Touches the page only if the text differs, so it may be called every frame. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Plays the element's CSS animations from their start. */
export function replay(element: HTMLElement): void {
  element.classList.remove("playing");
  void element.offsetWidth;
  element.classList.add("playing");
}

/** 12,345. */
export const figure = (value: number): string => value.toLocaleString("en");

/** 1st, 2nd, 3rd, 11th, 21st. */
export function ordinal(rank: number): string {
  const teen = rank % 100 >= 11 && rank % 100 <= 13;
  return `${rank}${(!teen && ["", "st", "nd", "rd"][rank % 10]) || "th"}`;
}

/** Minutes and seconds, rounded up, as a countdown shows them. */
export function clock(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
