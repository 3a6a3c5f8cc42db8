/** Keeps labels off each other and off the HUD. Lengths are pixels from the top left of the picture. */

export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

const STEP_SHARE = 0.04;
const MOST_STEPS = 15;

const overlap = (a: Rect, b: Rect) =>
  Math.min(a.left + a.width, b.left + b.width) > Math.max(a.left, b.left) &&
  Math.min(a.top + a.height, b.top + b.height) > Math.max(a.top, b.top);

/** The label, moved toward the middle of the picture until it is clear of the panels. */
export function slidClear(label: Rect, panels: readonly Rect[], middle: { x: number; y: number }): Rect {
  const [dx, dy] = [middle.x - label.left - label.width / 2, middle.y - label.top - label.height / 2];
  for (let step = 0; step <= MOST_STEPS; step++) {
    const share = step * STEP_SHARE;
    const moved = step ? { ...label, left: label.left + dx * share, top: label.top + dy * share } : label;
    if (!panels.some((panel) => overlap(panel, moved))) return moved;
  }
  return label;
}

/** Whether each label has room, beside what is `taken` and the labels before it that had. */
export function haveRoom(labels: readonly Rect[], taken: readonly Rect[]): boolean[] {
  const used = [...taken];
  return labels.map((label) => {
    const free = !used.some((other) => overlap(other, label));
    if (free) used.push(label);
    return free;
  });
}
