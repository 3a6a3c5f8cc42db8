import type { Board, Spot } from "../board";
import { type Child, el } from "./dom";

const FLOAT_MS = 1100;
const TOAST_MS = 4500;
const PIN_MARGIN_PX = { x: 44, y: 24 };

/** Words over the board that come and go by themselves, and never take a click. */
export class Notices {
  readonly element = el("div", "wars-notices");
  private readonly toasts = el("div", "wars-toasts");
  private readonly hint = el("p", "wars-toast");
  private pins: { at: Spot; label: HTMLElement }[] = [];
  private banner: HTMLElement | null = null;

  constructor(private readonly board: Board) {
    this.toasts.role = "status";
    this.element.append(this.toasts);
  }

  announce(kind: "turn" | "power", ms: number, ...children: Child[]): HTMLElement {
    this.dismiss();
    const banner = el("div", `wars-banner wars-banner-${kind}`, ...children);
    banner.style.setProperty("--lasts", `${ms}ms`);
    this.banner = banner;
    return this.hold(this.element, banner, ms);
  }

  dismiss(): void {
    this.banner?.remove();
  }

  float(at: Spot, text: string, tone: "hurt" | "good" | "plain" = "plain"): void {
    const { camera } = this.board;
    const { x, y } = camera.cornerOf(at);
    const label = el("div", `wars-float wars-float-${tone}`, text);
    Object.assign(label.style, { left: `${x + camera.tilePx / 2}px`, top: `${Math.max(y, 24)}px` });
    this.hold(this.element, label, FLOAT_MS);
  }

  /** Labels these tiles until the next call. */
  pin(spots: readonly Spot[], text: string): void {
    for (const { label } of this.pins) label.remove();
    this.pins = spots.map((at) => ({ at, label: this.element.appendChild(el("div", "wars-pin", text)) }));
    this.placePins();
  }

  /** One whose tile is off the screen waits at the edge. */
  placePins(): void {
    const { camera } = this.board;
    const within = (value: number, margin: number, room: number) =>
      Math.max(margin, Math.min(value, room - margin));
    for (const { at, label } of this.pins) {
      const { x, y } = camera.cornerOf(at);
      label.style.left = `${within(x + camera.tilePx / 2, PIN_MARGIN_PX.x, camera.width)}px`;
      label.style.top = `${within(y - camera.tilePx / 3, PIN_MARGIN_PX.y, camera.height)}px`;
    }
  }

  /** What the player is being asked to do, until it is replaced or taken down with null. */
  prompt(text: string | null): void {
    this.hint.textContent = text;
    if (text) this.toasts.prepend(this.hint);
    else this.hint.remove();
  }

  say(text: string): void {
    this.hold(this.toasts, el("p", "wars-toast", text), TOAST_MS);
  }

  complain(error: unknown): void {
    const text = error instanceof Error ? error.message : String(error);
    this.hold(this.toasts, el("p", "wars-toast wars-toast-error", text), TOAST_MS);
  }

  private hold(parent: HTMLElement, notice: HTMLElement, ms: number): HTMLElement {
    parent.append(notice);
    setTimeout(() => notice.remove(), ms);
    return notice;
  }
}
