/** The camera when it is not in the player's own head. */
import { type Shell, Spectator } from "playhall/hud";
import { preferences } from "playhall/input";
import type { FirstPerson } from "playhall/shooter";
import { ray } from "playhall/world";
import { MathUtils } from "three";
import { eyeOf, statureOf } from "./aiming";
import { AIRBORNE, type Fiesta, type PlayerRow, RELOADING, SLIDING } from "./protocol";
import { TEAM_COLOURS } from "./teams";

/** Circles the town, behind the deploy and end screens. */
export function tour({ stage }: Shell<string>, { level }: Fiesta, now_s: number): void {
  const turn = 2.6 + (preferences.motion ? now_s * 0.04 : 0);
  const reach_m = level.high[0] * 0.9;
  stage.camera.position.set(Math.sin(turn) * reach_m, 10 + reach_m * 0.3, Math.cos(turn) * reach_m);
  stage.camera.rotation.set(-0.38, turn, 0);
}

/** Rises a little from where the player fell, and looks down at the spot. */
export function mourn({ stage: { camera } }: Shell<string>, { terrain }: Fiesta, dt_s: number): void {
  const { x, y, z } = camera.position;
  const [dx, dy, dz] = [Math.sin(camera.rotation.y), 0.6, Math.cos(camera.rotation.y)];
  if (!preferences.motion || ray(terrain, x, y, z, dx, dy, dz)[4] >= 0) return;
  camera.position.set(x + 2 * dx * dt_s, y + 2 * dy * dt_s, z + 2 * dz * dt_s);
  camera.rotation.set(MathUtils.damp(camera.rotation.x, -0.4, 3, dt_s), camera.rotation.y, 0);
}

export class Watcher {
  readonly spectator: Spectator;
  /** The seat being followed. */
  seat: number | undefined;

  constructor(
    shell: Shell<string>,
    private readonly world: Fiesta,
    private readonly view: FirstPerson,
  ) {
    this.spectator = new Spectator(shell.stage, shell.input);
    this.spectator.clearance = (from, to) =>
      ray(world.terrain, from.x, from.y, from.z, to.x - from.x, to.y - from.y, to.z - from.z)[0];
    shell.corners.bottom.append(this.spectator.element);
    tour(shell, world, 0);
  }

  update(dt_s: number): void {
    const { world, spectator, view } = this;
    const { players, rules } = world.shared;
    const rows = world.rows<PlayerRow>("players");
    const viewpoints = [...rows]
      .filter(([seat]) => seat in players)
      .sort(([a], [b]) => Number(players[a].bot) - Number(players[b].bot) || a - b)
      .map(([id, row]) => ({
        id,
        name: players[id].name,
        eye: eyeOf(world, row),
        yaw: row.yaw,
        pitch: row.pitch,
      }));
    const followed = spectator.update(dt_s, viewpoints);
    const row = followed && rows.get(followed.id);
    this.seat = followed?.id ?? this.seat;
    if (!row || !spectator.firstPerson) {
      view.hide();
      return;
    }
    const body = {
      ...row,
      stature: statureOf(world, row),
      ground: row.flags & AIRBORNE ? -1 : 0,
      slide_ticks: row.flags & SLIDING,
    };
    view.sleeve = TEAM_COLOURS[players[followed.id].team];
    view.update(dt_s, {
      feet: row,
      yaw: row.yaw,
      pitch: row.pitch,
      body,
      gun: rules.guns[row.gun],
      reloading: (row.flags & RELOADING) !== 0,
    });
  }
}
