/** Marks that help a player point: the aiming ring, and the places that the set-up wizard is moving. */
import type { Shell } from "playhall/hud";
import type { Controls } from "./controls";
import { DANGER, FOAM, GOLD } from "./palette";
import type { Lake } from "./protocol";
import { TEXT } from "./strings";

export function drawAim(shell: Shell<string>, lake: Lake, controls: Controls, now_s: number): void {
  const { effects, markers, input } = shell;
  const { own, mine, shared } = lake;
  const { ground, water, rival, sign } = controls.target;
  const maySetUp = mine.admin && !shared.contest && document.activeElement instanceof HTMLInputElement;
  if (mine.wizard || maySetUp) effects.ring({ ...ground, y: ground.y + 0.06 }, 0.6, GOLD);
  if (mine.wizard) {
    for (const [name, text] of [
      ["lobby", TEXT.lobbyMark],
      ["spawn", TEXT.spawnMark],
    ] as const) {
      const [x, z] = mine.wizard.draft[name];
      markers.place(name, { x, y: 2.6, z }, { text, className: "spot" });
      effects.ring({ x, y: 0.06, z }, 1, GOLD);
    }
  }
  if (!own || !mine.angler || input.device === "touch" || sign !== null) return;
  const canTarget = mine.angler.items.some((item) => item === "freeze-ball" || item === "line-cutter");
  if (rival && canTarget) effects.ring({ ...rival, y: 0.06 }, 0.9, DANGER);
  if (!water) {
    if (!mine.angler.casting) markers.place("dry", ground, { text: TEXT.noWater, className: "dry" });
    return;
  }
  const at = { ...water, y: water.y + 0.05 };
  effects.ring(at, 0.25, FOAM);
  if (!mine.angler.casting) effects.ring(at, 0.85 + 0.06 * Math.sin(now_s * 5), FOAM);
}
