/** The lie of the land: flat wherever people walk, with a ragged bank and hills beyond the level. */
import { scatter } from "playhall/scene";
import type { Level, Zone } from "playhall/world";
import { BufferGeometry, Color, Float32BufferAttribute, Mesh, MeshLambertMaterial } from "three";

const SEARCH_M = 6;
/** As rules/lake.py has it; here it only guides the aim. */
const BANK_M = 0.7;

const covers = (zones: Zone[], x: number, z: number, margin_m = 0) =>
  zones.some(
    ({ low, high }) =>
      x >= low[0] - margin_m && x <= high[0] + margin_m && z >= low[2] - margin_m && z <= high[2] + margin_m,
  );

/** Smooth noise from 0 to 1 with features about a unit wide. */
export function swell(x: number, z: number): number {
  const [i, j] = [Math.floor(x), Math.floor(z)];
  const [u, v] = [x - i, z - j].map((t) => t * t * (3 - 2 * t));
  const row = (at: number) => scatter(i, at) * (1 - u) + scatter(i + 1, at) * u;
  return row(j) * (1 - v) + row(j + 1) * v;
}

export class Shore {
  readonly surface: number;
  readonly piers: Zone[];
  /** West, north, east and south limits of the water. */
  readonly extent: [number, number, number, number];
  private readonly pools: Zone[];
  private readonly wet = new Set<number>();

  constructor(readonly level: Level) {
    this.surface = level.data.surface as number;
    this.pools = level.solids.filter(({ tags }) => tags.includes("water"));
    this.piers = this.zones("pier");
    for (const { low, high } of [...this.pools, ...this.piers])
      for (let x = low[0]; x < high[0]; x++)
        for (let z = low[2]; z < high[2]; z++) this.wet.add(x * 4096 + z);
    const least = (axis: number) => Math.min(...this.pools.map(({ low }) => low[axis]));
    const most = (axis: number) => Math.max(...this.pools.map(({ high }) => high[axis]));
    this.extent = [least(0), least(2), most(0), most(2)];
  }

  zones(tag: string): Zone[] {
    return this.level.zones.filter(({ tags }) => tags.includes(tag));
  }

  isOpenWater(x: number, z: number): boolean {
    return [-BANK_M, BANK_M].every((dx) =>
      [-BANK_M, BANK_M].every((dz) => covers(this.pools, x + dx, z + dz)),
    );
  }

  isPool(x: number, z: number): boolean {
    return covers(this.pools, x, z);
  }

  nearPier(x: number, z: number, margin_m: number): boolean {
    return covers(this.piers, x, z, margin_m);
  }

  /** Metres out from the bank, up to SEARCH_M; negative inland. */
  offshore(x: number, z: number): number {
    const [cellX, cellZ] = [Math.floor(x), Math.floor(z)];
    const wet = this.wet.has(cellX * 4096 + cellZ);
    let nearest = SEARCH_M ** 2;
    for (let i = cellX - SEARCH_M; i <= cellX + SEARCH_M; i++)
      for (let j = cellZ - SEARCH_M; j <= cellZ + SEARCH_M; j++)
        if (this.wet.has(i * 4096 + j) !== wet)
          nearest = Math.min(
            nearest,
            Math.max(i - x, 0, x - i - 1) ** 2 + Math.max(j - z, 0, z - j - 1) ** 2,
          );
    return Math.sqrt(nearest) * (wet ? 1 : -1);
  }

  height(x: number, z: number): number {
    const { low, high } = this.level;
    const beyond_m = Math.hypot(Math.max(low[0] - x, 0, x - high[0]), Math.max(low[2] - z, 0, z - high[2]));
    if (beyond_m > 0) {
      const far = Math.max(0, beyond_m - 45);
      return (
        Math.min(beyond_m, 40) * 0.26 * swell(x / 19, z / 19) + far * 0.5 * swell(x / 37 + 9, z / 37) ** 2
      );
    }
    const out_m = this.offshore(x, z);
    return out_m > 0 ? -out_m * (0.3 + 0.75 * swell(x / 3.1, z / 3.1)) : 0;
  }

  ground(): Mesh {
    const [west, north, east, south] = this.extent;
    const [xs, zs] = [gridLines(west - 4, east + 4), gridLines(north - 4, south + 4)];
    const corners = xs.map((x) => zs.map((z) => this.corner(x, z)));
    const [positions, colours]: number[][] = [[], []];
    for (let i = 1; i < xs.length; i++)
      for (let j = 1; j < zs.length; j++) {
        const [a, b, c, d] = [corners[i - 1][j - 1], corners[i - 1][j], corners[i][j], corners[i][j - 1]];
        for (const face of (i + j) % 2
          ? [
              [a, b, c],
              [a, c, d],
            ]
          : [
              [a, b, d],
              [b, c, d],
            ]) {
          if (face.every(([, y]) => y < this.surface)) continue;
          const [x, y, z] = [0, 1, 2].map((axis) => (face[0][axis] + face[1][axis] + face[2][axis]) / 3);
          const { r, g, b: blue } = this.colourAt(x, y, z);
          positions.push(...face.flat());
          colours.push(r, g, blue, r, g, blue, r, g, blue);
        }
      }
    const geometry = new BufferGeometry();
    geometry.setAttribute("position", new Float32BufferAttribute(positions, 3));
    geometry.setAttribute("color", new Float32BufferAttribute(colours, 3));
    geometry.computeVertexNormals();
    const mesh = new Mesh(geometry, new MeshLambertMaterial({ vertexColors: true }));
    mesh.receiveShadow = true;
    return mesh;
  }

  private corner(x: number, z: number): number[] {
    const y = this.height(x, z);
    const stray_m = Math.abs(this.offshore(x, z)) < 0.5 ? 0.15 : 0.6;
    return [x + (scatter(x, z) - 0.5) * stray_m, y, z + (scatter(z, x, 1) - 0.5) * stray_m];
  }

  private colourAt(x: number, y: number, z: number): Color {
    const beach_m = 0.3 + 3.2 * swell(x / 5.3 + 4, z / 5.3) ** 2;
    const colour = new Color(0x79a83f).lerp(new Color(0xb5c24e), swell(x / 8, z / 8));
    if (this.offshore(x, z) > -beach_m) colour.set(y < -0.3 ? 0xd9bd85 : 0xefd59c);
    if (y > 5) colour.lerp(new Color(y > 16 ? 0x8d86a8 : 0x4f8a4c), Math.min(1, y / 14));
    return colour.multiplyScalar(0.96 + 0.08 * scatter(x, z));
  }
}

/** A metre apart by the water, and ever wider toward the horizon. */
function gridLines(from: number, to: number): number[] {
  const lines = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  for (let gap = 2; gap < 24; gap *= 1.18) {
    lines.push(lines[lines.length - 1] + gap);
    lines.unshift(lines[0] - gap);
  }
  return lines;
}
