/** The town's own celebrations: confetti on the air, and fireworks. */
import type { Shell } from "playhall/hud";
import { preferences } from "playhall/input";
import type { Colour, Point } from "playhall/scene";
import { MathUtils, Vector3 } from "three";
import type { Fiesta } from "./protocol";
import { TEAM_COLOURS } from "./teams";

export const CONFETTI = [0xff5fa2, 0xffd23e, 0x35a8f0, 0xff8a30, 0x9b62e8, 0xffffff];
export const GOLD = 0xffc933;
/** How paper flies, for `effects.burst`. */
export const PAPER = { colour: CONFETTI, size_m: 0.07, gravity: 3, drag: 2.5 };
const FLURRY_S = 0.3;
const ROCKET_S = 0.45;
const ROCKET_M = 20;

export class Festival {
  private wait_s = 0;

  constructor(
    private readonly shell: Shell<string>,
    private readonly world: Fiesta,
  ) {}

  /** It bursts above the roofs, where the whole town can see it. */
  firework(from: Point, colour: Colour): void {
    const top = { x: from.x, y: from.y + ROCKET_M, z: from.z };
    const stars = { count: 70, speed: 18, size_m: 0.3, life_s: 1.6, gravity: 2, drag: 2 };
    this.shell.effects.beam(from, top, GOLD, 0.15, 0.5);
    this.shell.effects.burst(top, { ...stars, colour: [colour, GOLD] });
  }

  update(dt_s: number): void {
    this.wait_s -= dt_s;
    if (this.wait_s > 0 || !preferences.motion) return;
    const { shared, level } = this.world;
    if (shared.winner === null) {
      this.wait_s = FLURRY_S;
      const above = this.shell.stage.camera.localToWorld(new Vector3(0, 6, -14));
      const drifting = { count: 9, speed: 1, spread_m: 12, size_m: 0.055, life_s: 5, gravity: 2 };
      this.shell.effects.burst(above, { ...PAPER, ...drifting });
    } else {
      this.wait_s = ROCKET_S;
      const [x, z] = [0, 2].map((axis) => MathUtils.randFloat(level.low[axis], level.high[axis]));
      this.firework({ x, y: 0, z }, TEAM_COLOURS[shared.winner]);
    }
  }
}
