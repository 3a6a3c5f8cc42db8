/** Points the stage's camera: at the own frog, or for a spectator at the one they follow. */
import { type Shell, Spectator } from "playhall/hud";
import { preferences } from "playhall/input";
import { clearance } from "playhall/world";
import type { Lock } from "./camera/lock";
import { type Clearance, Rig } from "./camera/rig";
import type { Cast, Figure } from "./cast";
import { attached, Mode } from "./motion/modes";
import type { ActionName } from "./pilot";
import type { Client } from "./protocol";

const KEY_TURN_RAD_PER_S = 2.4;
/** The shell's field of view until a player changes it. */
const USUAL_FOV_DEG = 67.7;

export class Director {
  rig: Rig;
  private readonly spectator: Spectator | null = null;
  private readonly clearance: Clearance;
  private level: string;

  constructor(
    private readonly shell: Shell<ActionName>,
    private readonly client: Client,
  ) {
    this.clearance = (from, to) => clearance(client.terrain, from, to);
    this.rig = new Rig(client.shared.tuning.camera, 0, this.clearance);
    this.level = client.shared.level;
    shell.stage.camera.near = 0.25;
    shell.stage.groundBelow = ({ x, y, z }) =>
      y > 60 ? null : Math.max(0, y - 70 * this.clearance({ x, y, z }, { x, y: y - 70, z }));
    if (!shell.watching) return;
    this.spectator = new Spectator(shell.stage, shell.input);
    this.spectator.clearance = this.clearance;
    shell.corners.bottom.append(this.spectator.element);
  }

  /** Returns the frog that the camera is on. */
  update(cast: Cast, lock: Lock | null, dtS: number): Figure | undefined {
    const { input, stage } = this.shell;
    const { shared } = this.client;
    const frog = this.spectator ? this.watched(this.spectator, cast, dtS) : cast.own;
    if (!frog || this.spectator?.firstPerson) return frog;
    if (shared.level !== this.level) this.rig = new Rig(shared.tuning.camera, 0, this.clearance);
    this.level = shared.level;
    this.rig.tuning = shared.tuning.camera;
    const keyTurn = (+input.held("turnLeft") - +input.held("turnRight")) * KEY_TURN_RAD_PER_S * dtS;
    const widerDeg = this.shell.fieldOfView - USUAL_FOV_DEG;
    const steering = {
      yaw: input.yaw + keyTurn,
      pitch: input.pitch,
      fovEffects: preferences.motion,
      widerDeg,
    };
    input.yaw = input.pitch = 0;
    // The player's choice leads the controller by up to a tick; following it spares the camera a false release.
    const enemy = this.spectator ? frog.target : cast.enemies.get(lock?.id ?? 0);
    const target = enemy ? { ...enemy, unseen: lock?.unseen ?? false } : null;
    const carrier = attached(frog.mode) ? frog.target : undefined;
    const subject = { ...frog, target, heading: carrier?.yaw ?? frog.yaw, slope: carrier?.pitch ?? 0 };
    const { position, yaw, pitch, fovDeg } = this.rig.update(subject, steering, dtS);
    stage.camera.position.copy(position);
    stage.camera.rotation.set(pitch, yaw, 0);
    stage.camera.fov = fovDeg;
    return frog;
  }

  private watched(spectator: Spectator, cast: Cast, dtS: number): Figure | undefined {
    const viewpoints = [...cast.frogs.values()].map(({ seat, position, yaw, mode }) => ({
      ...{ id: seat, name: this.client.shared.frogs[seat]?.name ?? "" },
      ...{ eye: position, yaw, pitch: mode >= Mode.FALL ? -1 : 0 },
    }));
    return cast.frogs.get(spectator.update(dtS, viewpoints)?.id ?? -1);
  }
}
