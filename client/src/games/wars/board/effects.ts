import { Container, Graphics, Sprite } from "pixi.js";
import { type Art, TILE } from "../art";
import { Figure } from "./figure";
import { distance, type Piece, type Spot } from "./scene";
import type { Sheet } from "./sheet";

const WALK_FRAME_MS = 70;

/** Short animations over the board. Each resolves when it ends, and leaves nothing behind. */
export class Effects {
  readonly layer = new Container();

  constructor(
    private readonly art: Art,
    private readonly sheet: Sheet,
    private readonly redraw: () => void,
  ) {}

  walk(piece: Piece, path: readonly Spot[], ms: number): Promise<void> {
    const figure = new Figure(this.art, this.sheet, { ...piece, waited: false });
    return this.play(figure, ms, (share) => {
      const along = share * (path.length - 1);
      const from = path[Math.floor(along)];
      const to = path[Math.ceil(along)];
      const [x, y] = [0, 1].map((axis) => (from[axis] + (to[axis] - from[axis]) * (along % 1)) * TILE);
      figure.position.set(Math.round(x), Math.round(y));
      figure.face(to[0] - from[0]);
      figure.animate(Math.floor((share * ms) / WALK_FRAME_MS));
    });
  }

  /** A burst of three rounds; over a distance they fly in an arc. */
  shoot(from: Spot, to: Spot, ms: number): Promise<void> {
    const rounds = new Graphics();
    const arcPx = (distance(from, to) - 1) * 6;
    return this.play(rounds, ms, (share) => {
      rounds.clear();
      for (const lag of [0, 0.2, 0.4]) {
        const flown = share * 1.4 - lag;
        if (flown < 0 || flown > 1) continue;
        const x = Math.round((from[0] + 0.5 + (to[0] - from[0]) * flown) * TILE);
        const level = (from[1] + 0.5 + (to[1] - from[1]) * flown) * TILE;
        const y = Math.round(level - arcPx * 4 * flown * (1 - flown));
        rounds.rect(x - 2, y - 2, 4, 4).fill(0xe8491d);
        rounds.rect(x - 1, y - 1, 2, 2).fill(0xfff7c2);
      }
    });
  }

  explode(spots: readonly Spot[], ms: number): Promise<void> {
    const frames = this.sheet.frames(this.art.icon("explosion"));
    const children = spots.map(([x, y]) => new Sprite({ x: x * TILE, y: y * TILE }));
    return this.play(new Container({ children }), ms, (share) => {
      for (const sprite of children)
        sprite.texture = frames[Math.min(frames.length - 1, Math.floor(share * frames.length))];
    });
  }

  /** Sparks that fly out from each tile. */
  sparkle(spots: readonly Spot[], colour: string, ms: number): Promise<void> {
    const sparks = new Graphics();
    return this.play(sparks, ms, (share) => {
      sparks.clear();
      const sizePx = share < 0.6 ? 2 : 1;
      for (const [x, y] of spots) {
        for (let ray = 0; ray < 8; ray++) {
          const [angle, radiusPx] = [(ray * Math.PI) / 4, 3 + share * (ray % 2 ? 6 : 9)];
          const left = Math.round((x + 0.5) * TILE + Math.cos(angle) * radiusPx - 1);
          const top = Math.round((y + 0.5) * TILE + Math.sin(angle) * radiusPx - 1);
          sparks.rect(left, top, sizePx, sizePx);
        }
      }
      if (spots.length > 0) sparks.fill(colour);
    });
  }

  private play(actor: Container, ms: number, pose: (share: number) => void): Promise<void> {
    const began = performance.now();
    let request = 0;
    const step = () => {
      pose(Math.min(1, (performance.now() - began) / Math.max(1, ms)));
      this.redraw();
      request = requestAnimationFrame(step);
    };
    this.layer.addChild(actor);
    step();
    // A timer ends it, because a hidden tab gets no animation frames.
    return new Promise((resolve) =>
      setTimeout(() => {
        cancelAnimationFrame(request);
        actor.destroy({ children: true });
        this.redraw();
        resolve();
      }, ms),
    );
  }
}
