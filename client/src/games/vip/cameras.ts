/** The camera when it is not in the player's own head. */
import { type Shell, Spectator } from "playhall/hud";
import { type Point, tour } from "playhall/scene";
import type { FirstPerson } from "playhall/shooter";
import { clearance, ray } from "playhall/world";
import { Vector3 } from "three";
import { eyeOf, statureOf } from "./aiming";
import { AIRBORNE, type Fiesta, type PlayerRow, RELOADING, SLIDING } from "./protocol";
import { TEAM_COLOURS } from "./teams";

const ABOVE_FEET = new Vector3(0, 1.7, 0);
const MOURNING_M = 3.2;

/** Circles the town, behind the deploy and end screens. */
export function tourTown({ stage }: Shell<string>, { level }: Fiesta, now_s: number): void {
  const reach_m = level.high[0] * 0.9;
  tour(stage, reach_m, 12 + reach_m * 0.25, now_s);
}

/** Looks over the spot where the player fell, at whoever brought them down. */
export function mourn({ stage: { camera } }: Shell<string>, world: Fiesta, killer: Point | undefined): void {
  if (!world.own) return;
  const head = new Vector3().copy(world.own).add(ABOVE_FEET);
  const sought = killer ? new Vector3().copy(killer).add(ABOVE_FEET) : head;
  const back = killer ? head.clone().sub(sought) : camera.getWorldDirection(new Vector3()).negate();
  back.setY(0).setLength(MOURNING_M).setY(1.4);
  const [free] = ray(world.terrain, head.x, head.y, head.z, back.x, back.y, back.z);
  camera.position.copy(head).addScaledVector(back, free * 0.9);
  camera.lookAt(sought.clone().setY(sought.y - 0.5));
}

export class Watcher {
  private readonly spectator: Spectator;
  /** The seat being followed. */
  seat: number | undefined;
  /** Whether the camera is in that player's head. */
  firstPerson = false;

  constructor(
    shell: Shell<string>,
    private readonly world: Fiesta,
    private readonly view: FirstPerson,
  ) {
    this.spectator = new Spectator(shell.stage, shell.input);
    this.spectator.clearance = (from, to) => clearance(world.terrain, from, to);
    shell.corners.bottom.append(this.spectator.element);
    tourTown(shell, world, 0);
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
    this.firstPerson = Boolean(row) && spectator.firstPerson;
    if (!row || !this.firstPerson) {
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
