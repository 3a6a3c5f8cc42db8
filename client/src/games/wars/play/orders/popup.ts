import type { Board, Spot } from "../../board";
import { el } from "../dom";

const GAP_PX = 6;

/** The one menu or card that stands beside tiles of the board, without covering them. */
export class Popup {
  readonly element = el("div", "wars-popup");
  private beside: readonly Spot[] = [];

  constructor(private readonly board: Board) {
    this.element.hidden = true;
  }

  open(beside: readonly Spot[], content: HTMLElement): void {
    this.beside = beside;
    this.element.replaceChildren(content);
    this.element.hidden = false;
    this.place();
  }

  close(): void {
    if (this.element.contains(document.activeElement)) this.board.element.focus({ preventScroll: true });
    this.element.replaceChildren();
    this.element.hidden = true;
  }

  items(): HTMLButtonElement[] {
    return [...this.element.querySelectorAll<HTMLButtonElement>("[role=menuitem]")];
  }

  /** Moves the focus through the menu's items; false if no menu is open. */
  nudge(dx: number, dy: number): boolean {
    const items = this.items();
    if (items.length === 0) return false;
    const columns = items.filter((item) => item.offsetTop === items[0].offsetTop).length;
    const now = items.indexOf(document.activeElement as HTMLButtonElement);
    items[now < 0 ? 0 : (now + dx + dy * columns + items.length) % items.length].focus();
    return true;
  }

  place(): void {
    if (this.element.hidden) return;
    const { camera } = this.board;
    const corners = this.beside.map((spot) => camera.cornerOf(spot));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [left, right] = [Math.min(...xs) - GAP_PX, Math.max(...xs) + camera.tilePx + GAP_PX];
    const [top, bottom] = [Math.min(...ys) - GAP_PX, Math.max(...ys) + camera.tilePx + GAP_PX];
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const middle = (left + right - width) / 2;
    let [x, y] = [middle, camera.height - bottom > top ? bottom : top - height];
    if (right + width <= camera.width) [x, y] = [right, top];
    else if (left >= width) [x, y] = [left - width, top];
    const within = (value: number, room: number) => `${Math.round(Math.max(2, Math.min(value, room - 2)))}px`;
    this.element.style.left = within(x, camera.width - width);
    this.element.style.top = within(y, camera.height - height);
  }
}
