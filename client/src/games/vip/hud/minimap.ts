import { el } from "playhall/hud";
import type { Point } from "playhall/scene";
import type { Level } from "playhall/world";
import { type Fiesta, LOUD, type PlayerRow } from "../protocol";
import { TEXT } from "../strings";
import { TEAM_COLOURS } from "../teams";

const RADIUS_PX = 68;
const PX_PER_M = 1.9;
const RIM_PX = RADIUS_PX - 8;
const SHARPNESS = 2;

/** Taller things are darker. */
function plan({ low, high, solids, zones }: Level): HTMLCanvasElement {
  const canvas = el("canvas");
  const scale = PX_PER_M * SHARPNESS;
  canvas.width = (high[0] - low[0]) * scale;
  canvas.height = (high[2] - low[2]) * scale;
  canvas.style.width = `${canvas.width / SHARPNESS}px`;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(scale, scale);
  pen.translate(-low[0], -low[2]);
  for (const solid of solids.filter(({ material }) => material).sort((a, b) => a.high[1] - b.high[1])) {
    const top_m = solid.high[1];
    pen.fillStyle = top_m < 0.5 ? "#7f8aa3" : top_m < 5 ? "#525d78" : "#2b334a";
    pen.fillRect(solid.low[0], solid.low[2], solid.high[0] - solid.low[0], solid.high[2] - solid.low[2]);
  }
  pen.fillStyle = "#fff";
  for (const crate of zones.filter(({ tags }) => tags.includes("ammo"))) {
    const [x, z] = [(crate.low[0] + crate.high[0]) / 2, (crate.low[2] + crate.high[2]) / 2];
    for (const dx of [-1.6, -0.4, 0.8]) pen.fillRect(x + dx, z - 1.3, 0.8, 2.6);
  }
  return canvas;
}

/** Turns with the viewer. VIPs beyond its reach stay on the rim. */
export class Minimap {
  readonly element: HTMLElement;
  private readonly plan: HTMLCanvasElement;
  private readonly blips = new Map<number, HTMLElement>();

  constructor(private readonly world: Fiesta) {
    this.plan = plan(world.level);
    this.element = el("div", "vip-minimap", this.plan, el("i", "self"));
    Object.assign(this.element, { role: "img", ariaLabel: TEXT.minimap });
  }

  update(centre: Point, yaw: number, viewer: number | undefined, team: number | undefined): void {
    const { level, shared, mine } = this.world;
    const [left, top] = [(level.low[0] - centre.x) * PX_PER_M, (level.low[2] - centre.z) * PX_PER_M];
    this.plan.style.transform = `rotate(${yaw}rad) translate(${left}px, ${top}px)`;
    const stale = new Set(this.blips.keys());
    for (const [seat, row] of this.world.rows<PlayerRow>("players")) {
      const side = shared.players[seat]?.team;
      const spotted = row.flags & LOUD || mine.pinged?.includes(seat);
      const kind = shared.teams[side]?.vip === seat ? "crown" : side === team ? "mate" : spotted && "spotted";
      const [dx, dz] = [(row.x - centre.x) * PX_PER_M, (row.z - centre.z) * PX_PER_M];
      const fit = Math.min(1, RIM_PX / Math.hypot(dx, dz));
      if (!kind || seat === viewer || (fit < 1 && kind !== "crown")) continue;
      const blip = this.blips.get(seat) ?? this.element.appendChild(el("i"));
      this.blips.set(seat, blip);
      stale.delete(seat);
      blip.className = kind === "crown" ? "vip-crown" : kind;
      blip.style.background = kind === "mate" ? TEAM_COLOURS[side] : "";
      const [cos, sin] = [Math.cos(yaw) * fit, Math.sin(yaw) * fit];
      blip.style.transform = `translate(${dx * cos - dz * sin}px, ${dx * sin + dz * cos}px)`;
    }
    for (const seat of stale) {
      this.blips.get(seat)?.remove();
      this.blips.delete(seat);
    }
  }
}
