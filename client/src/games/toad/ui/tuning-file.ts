import { TEXT } from "../text";
import type { Tuning } from "../tuning";

export const SECTIONS = ["motion", "combat", "camera"] as const;

/** YAML in the keys of toad.yaml. Every value is a number or a boolean, so nothing needs quoting. */
export function tuningFile(tuning: Tuning): string {
  const sections = SECTIONS.map((section) => {
    const lines = Object.entries(tuning[section]).map(([key, value]) => `  ${key}: ${value}\n`);
    return `${section}:\n${lines.join("")}`;
  });
  return [TEXT.tuner.header, ...sections].join("\n");
}
