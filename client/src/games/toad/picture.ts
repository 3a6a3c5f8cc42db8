/** One frame of the world, once the camera is placed. */
import type { Effects, Stage } from "playhall/scene";
import { Vector3, type Vector3Like } from "three";
import type { Cast, Figure } from "./cast";
import { Enemies, heldBy } from "./draw/enemies";
import { Frogs } from "./draw/frogs";
import { Landscape } from "./draw/landscape";
import { Rush } from "./draw/rush";
import { Voice } from "./draw/voice";
import { carrying, Mode } from "./motion/modes";
import { Act, type Enemy, type Shared } from "./protocol";

export const landing = (shared: Shared, seat = -1): boolean =>
  !shared.summary && (shared.cleared || shared.frogs[seat]?.lesson === "land");

export class Picture {
  readonly frogs: Frogs;
  readonly enemies: Enemies;
  readonly voice: Voice;
  private readonly landscape: Landscape;
  private readonly rush: Rush;

  constructor(
    private readonly stage: Stage,
    effects: Effects,
  ) {
    this.frogs = new Frogs(stage, effects);
    this.enemies = new Enemies(stage, effects);
    this.voice = new Voice(stage, effects);
    this.landscape = new Landscape(stage, effects);
    this.rush = new Rush(stage, effects);
  }

  draw(shared: Shared, cast: Cast, followed: Figure | undefined, dtS: number, timeS: number): void {
    const frogs = [...cast.frogs.values()];
    this.landscape.draw(shared, frogs, landing(shared, followed?.seat), dtS, timeS);
    const held = new Map<number, Enemy>();
    for (const frog of frogs) {
      const { mode, target } = frog;
      if (target && carrying(mode)) held.set(target.id, heldBy(target, frog));
      const stuck = mode === Mode.REEL || mode === Mode.SWING || mode === Mode.CLING;
      const tongueTo = target && stuck ? new Vector3().copy(held.get(target.id) ?? target) : null;
      if (tongueTo && mode === Mode.CLING) tongueTo.y += 1.1;
      this.frogs.draw(frog, this.scaleAt(frog.position, followed), tongueTo, dtS, timeS);
      if (mode === Mode.LASH) this.voice.lash(frog, shared.tuning.combat.lash_every_s, timeS);
    }
    for (const enemy of cast.enemies.values()) {
      const shown = held.get(enemy.id) ?? (enemy.act === Act.HELD ? undefined : enemy);
      if (!shown) continue;
      const share = enemy.id === followed?.target?.id ? 1 : this.scaleAt(shown, followed);
      this.enemies.draw(shown, shared, share, followed?.croaking ?? false, timeS);
    }
    this.rush.drift(this.stage.camera.position);
    if (followed) this.rush.draw(followed, this.stage.camera.position, dtS);
  }

  /** What comes between the camera and the followed frog shrinks, and so never fills the view. */
  private scaleAt(position: Vector3Like, followed: Figure | undefined): number {
    if (!followed) return 1;
    const eye = this.stage.camera.position;
    return Math.min(1, (eye.distanceTo(position) / eye.distanceTo(followed.position)) ** 2);
  }
}
