/** The reader of world/feed.py. */
import { decode } from "@msgpack/msgpack";
import { type Patch, patched } from "../net/patches";
import type { LevelFile } from "./level";
import type { Tuning } from "./prediction";
import { type Column, type Row, type Rows, TableReader } from "./tables";

const FORMAT = 1;

interface Header {
  format: number;
  level: string | LevelFile;
  tables: [name: string, columns: Column[]][];
  own: string[];
}

export interface Snapshot {
  tick: number;
  tables: Map<string, Rows>;
  /** The viewer's body and controller state, exactly; null for a spectator. */
  own: Row | null;
  common: { game: unknown; tuning: Tuning; off: string[] };
  mine: unknown;
  events: unknown[];
}

type Packed = [number, Header | null, Uint8Array[], Uint8Array | null, Patch, Patch, unknown[]];

const floatBits = new Int32Array(1);
const float = new Float32Array(floatBits.buffer);

/** Reads the frames of one stream after another, each from its first. */
export class SnapshotReader {
  level: string | LevelFile = "";
  tables = new Map<string, TableReader>();
  private own = new TableReader([]);
  private common = {} as Snapshot["common"];
  private mine: unknown = {};

  read(bytes: Uint8Array): Snapshot {
    const [tick, header, packed, ownBits, commonPatch, privatePatch, events] = decode(bytes) as Packed;
    if (header) this.begin(header);
    if (commonPatch.length) this.common = patched(this.common, commonPatch);
    if (privatePatch.length) this.mine = patched(this.mine, privatePatch);
    const tables = new Map(
      [...this.tables].map(([name, reader], index) => [name, reader.read(packed[index])]),
    );
    const own = (ownBits && this.own.read(ownBits).get(0)) ?? null;
    if (own)
      for (const field of Object.keys(own)) {
        floatBits[0] = own[field];
        own[field] = float[0];
      }
    return { tick, tables, own, common: this.common, mine: this.mine, events };
  }

  private begin({ format, level, tables, own }: Header): void {
    if (format > FORMAT) throw new Error("This match comes from a newer Playhall: reload the page");
    this.level = level;
    this.tables = new Map(tables.map(([name, columns]) => [name, new TableReader(columns)]));
    this.own = new TableReader(own.map((name) => [name, 1, "whole"]));
    this.common = {} as Snapshot["common"];
    this.mine = {};
  }
}
