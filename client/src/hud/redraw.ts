import type { Child } from "./dom";

const drawn = new WeakMap<HTMLElement, string>();

/** Rebuilds an element only when `state` has changed, so that a button is not replaced under a finger. */
export function redraw(element: HTMLElement, state: unknown, build: () => Child[]): void {
  const key = JSON.stringify(state);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...build().filter((child): child is Node | string => Boolean(child)));
}
