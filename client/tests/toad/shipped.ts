import { readFileSync } from "node:fs";
import type { CameraTuning } from "../../src/games/toad/tuning";

/** The `camera` section of the game's own toad.yaml, which is flat and all numbers. */
export function shippedCamera(): CameraTuning {
  const file = readFileSync(new URL("../../../src/playhall/games/toad/toad.yaml", import.meta.url), "utf8");
  const section = file.split(/^camera:/m)[1].split(/^\S/m)[0];
  const entries = [...section.matchAll(/(\w+): ([\d.]+)/g)].map(([, key, value]) => [key, Number(value)]);
  return Object.fromEntries(entries);
}
