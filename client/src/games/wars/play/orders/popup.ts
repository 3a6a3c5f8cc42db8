import type { Board, Spot } from "../../board";
import { el } from "../dom";

const GAP_PX = 6;
const DOCK_CLEARANCE_TILES = 3;

const within = (start: number, room: number) => Math.max(0, Math.min(start, room));

/** The one menu or card that stands beside tiles of the board, without covering them. */
export class Popup {
  readonly element = el("div", "wars-popup");
  private beside: readonly Spot[] = [];
  private clearOf: readonly Spot[] = [];
  private docked = false;

  constructor(private readonly board: Board) {
    this.element.hidden = true;
  }

  /** It also keeps off the tiles in `clearOf`, where there is room. */
  open(beside: readonly Spot[], content: HTMLElement, clearOf: readonly Spot[] = []): void {
    this.clearOf = clearOf;
    this.show(beside, content, false);
  }

  /** Opens it along the bottom of the board, or along the top if the tile is near the bottom. */
  dock(about: Spot, content: HTMLElement): void {
    this.show([about], content, true);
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
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const fitting = (spots: readonly Spot[]) =>
      this.placesAround(spots).find(
        ([x, y]) => x >= 0 && y >= 0 && x + width <= camera.width && y + height <= camera.height,
      );
    const [x, y] = this.docked
      ? this.berth()
      : (fitting([...this.beside, ...this.clearOf]) ??
        fitting(this.beside) ??
        this.placesAround(this.beside)[2]);
    this.element.style.left = `${Math.round(within(x, camera.width - width))}px`;
    this.element.style.top = `${Math.round(within(y, camera.height - height))}px`;
  }

  private show(beside: readonly Spot[], content: HTMLElement, docked: boolean): void {
    this.beside = beside;
    this.docked = docked;
    this.element.replaceChildren(content);
    this.element.hidden = false;
    this.place();
  }

  private berth(): [number, number] {
    const { camera } = this.board;
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const bottom = camera.height - height - GAP_PX;
    const covers = camera.cornerOf(this.beside[0]).y + DOCK_CLEARANCE_TILES * camera.tilePx > bottom;
    return [(camera.width - width) / 2, covers ? GAP_PX : bottom];
  }

  /** Right of the tiles, left of them, and then below or above, whichever has more room. */
  private placesAround(spots: readonly Spot[]): [number, number][] {
    const { camera } = this.board;
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const corners = spots.map((spot) => camera.cornerOf(spot));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [left, right] = [Math.min(...xs) - GAP_PX, Math.max(...xs) + camera.tilePx + GAP_PX];
    const [top, bottom] = [Math.min(...ys) - GAP_PX, Math.max(...ys) + camera.tilePx + GAP_PX];
    const level = within(corners[0].y - GAP_PX, camera.height - height);
    const middle = within(corners[0].x + (camera.tilePx - width) / 2, camera.width - width);
    return [
      [right, level],
      [left - width, level],
      [middle, camera.height - bottom > top ? bottom : top - height],
    ];
  }
}
