/** The HUD's numbers as text. */
import type { Landed, Rival } from "../protocol";
import { FACTORS, TEXT } from "../strings";

/** The best rows in order. A viewer who is not among them takes the last row, with their true place. */
export function shownStandings(
  anglers: Record<string, Rival>,
  viewer: number,
  rows: number,
): [number, Rival][] {
  const ranked = Object.entries(anglers)
    .map(([seat, rival]): [number, Rival] => [Number(seat), rival])
    .sort(
      ([seatA, a], [seatB, b]) => a.place - b.place || Number(seatB === viewer) - Number(seatA === viewer),
    );
  const own = ranked.findIndex(([seat]) => seat === viewer);
  return own < rows ? ranked.slice(0, rows) : [...ranked.slice(0, rows - 1), ranked[own]];
}

/** Such as "2 × 1.5 combo × 2 Golden Time = 6.0". */
export function working({ base, factors, points }: Pick<Landed, "base" | "factors" | "points">): string {
  const terms = Object.entries(factors).map(
    ([name, factor]) => ` × ${factor} ${FACTORS[name as keyof typeof FACTORS]}`,
  );
  if (terms.length === 0) return TEXT.points(points);
  return `${base}${terms.join("")} = ${points.toFixed(1)}`;
}

/** The combo's next step up, as its length and what it pays. */
export function nextStep(steps: Record<string, number>, length: number): [number, number] | undefined {
  return Object.entries(steps)
    .map(([from, factor]): [number, number] => [Number(from), factor])
    .find(([from]) => from > length);
}
