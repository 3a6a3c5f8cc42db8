import type { Spot } from "./scene";

export interface Point {
  x: number;
  y: number;
}

const LARGEST_TILE_PX = 112;
const LARGEST_FITTED_TILE_PX = 80;
/** How far a map may be dragged past its edge, so that no tile stays under a control. */
const SLACK_PX = 56;

/** Which part of the map is on screen. Lengths are CSS pixels; `zoom` is device pixels per art pixel. */
export class Camera {
  zoom = 1;
  left = 0;
  top = 0;
  width = 1;
  height = 1;
  ratio = 1;
  private columns = 1;
  private rows = 1;

  constructor(private readonly artTilePx: number) {}

  get tilePx(): number {
    return (this.artTilePx * this.zoom) / this.ratio;
  }

  setMap(columns: number, rows: number): void {
    this.columns = columns;
    this.rows = rows;
    this.confine();
  }

  setScreen(width: number, height: number, ratio: number): void {
    this.left += (width - this.width) / 2;
    this.top += (height - this.height) / 2;
    this.width = width;
    this.height = height;
    this.ratio = ratio;
    this.confine();
  }

  /** Shows the whole map, or its middle if that would make tiles smaller than `smallestTilePx`. */
  fit(smallestTilePx: number): void {
    const fittingPx = Math.min(this.width / this.columns, this.height / this.rows, LARGEST_FITTED_TILE_PX);
    this.zoom = Math.max(1, Math.floor(this.zoomFor(fittingPx)), Math.ceil(this.zoomFor(smallestTilePx)));
    this.centreOn([(this.columns - 1) / 2, (this.rows - 1) / 2]);
  }

  /** Keeps what is under `anchor` in place. */
  zoomTo(zoom: number, anchor: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const next = Math.min(Math.max(1, Math.round(zoom)), Math.floor(this.zoomFor(LARGEST_TILE_PX)));
    const growth = next / this.zoom;
    this.zoom = next;
    this.left = anchor.x - (anchor.x - this.left) * growth;
    this.top = anchor.y - (anchor.y - this.top) * growth;
    this.confine();
  }

  panBy(dx: number, dy: number): void {
    this.left += dx;
    this.top += dy;
    this.confine();
  }

  centreOn([x, y]: Spot): void {
    this.left = this.width / 2 - (x + 0.5) * this.tilePx;
    this.top = this.height / 2 - (y + 0.5) * this.tilePx;
    this.confine(0);
  }

  /** Pans as little as brings the tile, and as much of the margin around it as fits, on screen. */
  reveal(spot: Spot, marginTiles = 1): void {
    const { x, y } = this.cornerOf(spot);
    const shift = (start: number, index: number, tiles: number, screen: number) => {
      const margin = Math.min(marginTiles, Math.max(0, (screen / this.tilePx - 1) / 2));
      const from = start - Math.min(margin, index) * this.tilePx;
      const to = start + (1 + Math.min(margin, tiles - 1 - index)) * this.tilePx;
      return Math.max(0, -from) - Math.max(0, to - screen);
    };
    this.panBy(shift(x, spot[0], this.columns, this.width), shift(y, spot[1], this.rows, this.height));
  }

  cornerOf([x, y]: Spot): Point {
    return { x: this.left + x * this.tilePx, y: this.top + y * this.tilePx };
  }

  tileAt(point: Point): Spot | null {
    const x = Math.floor((point.x - this.left) / this.tilePx);
    const y = Math.floor((point.y - this.top) / this.tilePx);
    return x >= 0 && y >= 0 && x < this.columns && y < this.rows ? [x, y] : null;
  }

  private zoomFor(tilePx: number): number {
    return (tilePx * this.ratio) / this.artTilePx;
  }

  private confine(slackPx = SLACK_PX): void {
    const place = (start: number, map: number, screen: number) =>
      map + 2 * slackPx <= screen
        ? (screen - map) / 2
        : Math.min(slackPx, Math.max(screen - map - slackPx, start));
    this.left = place(this.left, this.columns * this.tilePx, this.width);
    this.top = place(this.top, this.rows * this.tilePx, this.height);
  }
}
