import { SnapshotReader } from "../../src/world/snapshots";

/** A stream's frames, given in hexadecimal, as the browser reads them. */
export default function read(frames: string[]) {
  const reader = new SnapshotReader();
  return frames.map((frame) => {
    const snapshot = reader.read(Buffer.from(frame, "hex"));
    const tables = [...snapshot.tables].map(([name, rows]) => [name, Object.fromEntries(rows)]);
    return { ...snapshot, tables: Object.fromEntries(tables) };
  });
}
