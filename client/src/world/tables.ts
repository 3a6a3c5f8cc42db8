/** The reader of world/tables.py. */
import { wrap } from "./trig";

export type Column = [name: string, step: number, kind: "position" | "angle" | "amount" | "whole"];
export type Row = Record<string, number>;
export type Rows<R = Row> = ReadonlyMap<number, R>;

class Bits {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  private bit(): number {
    if (this.at >= this.bytes.length * 8) throw new Error("A snapshot ended too soon");
    return (this.bytes[this.at >> 3] >> (7 - (this.at++ & 7))) & 1;
  }

  unsigned(): number {
    let width = 0;
    while (this.bit() === 0) width++;
    let code = 1;
    while (width-- > 0) code = code * 2 + this.bit();
    return code - 1;
  }

  signed(): number {
    const code = this.unsigned();
    return code % 2 ? (code + 1) / 2 : 0 - code / 2;
  }
}

export class TableReader {
  private readonly known = new Map<number, { values: number[]; speeds: number[] }>();

  constructor(readonly columns: readonly Column[]) {}

  read(bytes: Uint8Array): Rows {
    for (const { values, speeds } of this.known.values())
      for (let column = 0; column < values.length; column++) values[column] += speeds[column];
    const bits = new Bits(bytes);
    let id = -1;
    for (let skip = bits.unsigned(); skip > 0; skip = bits.unsigned()) {
      id += skip;
      if (bits.unsigned() === 0) {
        this.known.delete(id);
        continue;
      }
      const had = this.known.get(id);
      const row = had ?? { values: this.columns.map(() => 0), speeds: this.columns.map(() => 0) };
      this.columns.forEach(([, , kind], column) => {
        const error = bits.signed();
        row.values[column] += error;
        if (had && kind === "position") row.speeds[column] += error;
      });
      this.known.set(id, row);
    }
    const rows = new Map<number, Row>();
    for (const [id, { values }] of this.known) {
      const row: Row = {};
      this.columns.forEach(([name, step], column) => {
        row[name] = values[column] * step;
      });
      rows.set(id, row);
    }
    return rows;
  }
}

/** The rows of `from`, moved `part` of the way to `to`. Each position `x` gains `vx`, in metres a second. */
export function blend(columns: readonly Column[], from: Rows, to: Rows, part: number, spanS: number): Rows {
  const rows = new Map<number, Row>();
  for (const [id, a] of from) {
    const next = to.get(id);
    const b = next && next.life === a.life ? next : a;
    const row: Row = {};
    for (const [name, , kind] of columns) {
      const change = kind === "whole" ? 0 : kind === "angle" ? wrap(b[name] - a[name]) : b[name] - a[name];
      row[name] = kind === "angle" ? wrap(a[name] + change * part) : a[name] + change * part;
      if (kind === "position") row[`v${name}`] ??= spanS > 0 ? change / spanS : 0;
    }
    rows.set(id, row);
  }
  return rows;
}
