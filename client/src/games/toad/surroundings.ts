/**
 * The controller's anchor, as `Run.near` builds it on the server.
 *
 * A command names the snapshot in which its target was seen, and both sides read the target from that
 * snapshot's rounded numbers. So even a frog on a rolling heron is predicted exactly.
 */
import type { Rows } from "playhall/world";
import type { Command, Frog, Near } from "./motion/state";
import { type Client, type EnemyRow, nearest } from "./protocol";

const KEPT_SNAPSHOTS = 30;

export class Surroundings {
  private snapshots: { tick: number; enemies: Rows<EnemyRow> }[] = [];

  constructor(private readonly client: Client) {
    const keep = ({ whole }: { whole: boolean }) => {
      const earlier = whole ? [] : this.snapshots.slice(1 - KEPT_SNAPSHOTS);
      this.snapshots = [...earlier, { tick: client.tick, enemies: client.newestRows<EnemyRow>("enemies") }];
    };
    keep({ whole: true });
    client.onFrame(keep);
  }

  /** The tick of the snapshot that is being drawn. */
  get seen(): number {
    return (
      (this.snapshots.find(({ tick }) => tick >= this.client.drawnTick) ?? this.snapshots.at(-1))?.tick ?? 0
    );
  }

  near(frog: Frog, command: Command): Near {
    const { course, stage, tuning, constants } = this.client.shared;
    const { apex, updrafts } = course.stages[stage];
    const [asideX, asideZ] = constants.formation_m[this.client.connection.viewer];
    const enemy = this.snapshots.find(({ tick }) => tick === command.seen)?.enemies.get(command.target);
    const { x = 0, y = 0, z = 0, yaw = 0, pitch = 0, roll = 0, grip = 0 } = enemy ?? {};
    const lotus = (nearest(course.islands, frog) ?? course.islands[0]).at;
    const draft = nearest(updrafts, frog) ?? { at: [0, 0], radius_m: 0, bottom_m: 0, top_m: 0 };
    return {
      ...{ x, y, z, yaw, pitch, roll, grip, active: enemy ? 1 : 0 },
      radius: enemy ? tuning.species[enemy.kind].radius_m : 0,
      ...{ lotus_x: lotus[0], lotus_z: lotus[1] },
      ...{ apex_x: apex[0] + asideX, apex_y: apex[1], apex_z: apex[2] + asideZ },
      ...{ draft_x: draft.at[0], draft_z: draft.at[1], draft_radius: draft.radius_m },
      ...{ draft_bottom: draft.bottom_m, draft_top: draft.top_m },
    };
  }
}
