/** Draws enemies, their warnings, and the heron's weak point. */
import { Crowd, type Effects, type Stage } from "playhall/scene";
import { Vector3 } from "three";
import type { Figure } from "../cast";
import { BACK_M, carried } from "../motion/holds";
import { Mode } from "../motion/modes";
import { Act, type Enemy, Kind, type Shared } from "../protocol";
import { ENEMY_RIGS, type EnemyBone } from "./enemy-rigs";
import { SWING_RAD_PER_S } from "./frogs";

/** By kind: radians a second, and how far the wings go. */
const WING_BEATS = [
  [52, 0.7],
  [38, 0.28],
  [46, 0.35],
  [60, 0.5],
  [2.6, 0.42],
];
/** By kind: the radius that each model was built at. It is drawn at the radius that the rules give it. */
const MODEL_RADII_M = [1, 1.6, 2.1, 1.5];
const SWING_RADIUS_M = 4.5;
const WEAK_POINT = 0xff3d6e;

/** A held enemy goes where its frog is drawn, which for the own frog is ahead of the server. */
export function heldBy(enemy: Enemy, { mode, modeS, position, yaw, velocity }: Figure): Enemy {
  if (mode === Mode.RIDE) {
    const slip = (velocity.x * Math.cos(yaw) - velocity.z * Math.sin(yaw)) * 0.04;
    return { ...enemy, x: position.x, y: position.y - 1.05, z: position.z, yaw, pitch: 0.1, roll: slip };
  }
  const angle = yaw + modeS * SWING_RAD_PER_S;
  const [x, z] = [
    position.x - Math.sin(angle) * SWING_RADIUS_M,
    position.z - Math.cos(angle) * SWING_RADIUS_M,
  ];
  return { ...enemy, x, y: position.y, z, yaw: angle + Math.PI, pitch: 0, roll: 0 };
}

export function weakPoint(heron: Enemy, shared: Shared): Vector3 {
  const [x, z] = shared.constants.weak_points[Math.max(0, heron.armour - 1)];
  return new Vector3(...carried(heron, [x, BACK_M + 0.1, z]));
}

export class Enemies {
  private readonly crowds: Crowd<EnemyBone>[];
  private readonly struckS = new Map<number, number>();
  private timeS = 0;

  constructor(
    stage: Stage,
    private readonly effects: Effects,
  ) {
    this.crowds = ENEMY_RIGS.map((rig) => new Crowd(stage, rig, 0));
  }

  flash(id: number): void {
    this.struckS.set(id, this.timeS);
  }

  /** `share` is of its true size. */
  draw(enemy: Enemy, shared: Shared, share: number, highlighted: boolean, timeS: number): void {
    this.timeS = timeS;
    const { id, kind, act, armour } = enemy;
    const struck = Math.max(0, 1 - (timeS - (this.struckS.get(id) ?? -9)) * 11);
    const heron = kind === Kind.HERON;
    const glow = highlighted && !heron ? 0.1 * Math.max(0, Math.sin(timeS * 7)) : 0;
    const swell = 1 + 0.25 * struck + (act === Act.WARN ? 0.12 + 0.06 * Math.sin(timeS * 28) : 0);
    const scale = heron ? 1 : (share * swell * shared.tuning.species[kind].radius_m) / MODEL_RADII_M[kind];
    const roll = act === Act.HURLED ? timeS * 25 : enemy.roll;
    const flash = Math.max(glow, struck * (heron ? 0.2 : 0.6));
    this.crowds[kind].add({ ...enemy, roll, scale, flash }, (pose) => {
      const [rate, reach] = WING_BEATS[kind];
      const eager = heron && (act === Act.BRACE || act === Act.WARN) ? 4 : 1;
      const lift = act === Act.DIVE ? -0.9 : reach * Math.sin(timeS * rate * eager + id);
      [pose.wingR.rotation.z, pose.wingL.rotation.z] = [lift, -lift];
      const stinging = kind === Kind.WASP && act !== Act.ROAM;
      pose.tail.rotation.x = stinging ? 1.2 : 0.12 * Math.sin(timeS * 3 + id);
      pose.neck.rotation.x =
        act === Act.WARN ? 0.5 : act === Act.CHARGE ? -0.25 : 0.06 * Math.sin(timeS * 2.6);
      pose.shell.visible = armour > 0;
      pose.shell.rotation.x = -0.2 * Math.max(0, shared.tuning.combat.pulls - armour) - 0.2 * struck;
    });
    if (act === Act.CHARGE || act === Act.HURLED) {
      const tail = new Vector3(enemy.vx, enemy.vy, enemy.vz).multiplyScalar(-0.16).add(enemy);
      this.effects.line(enemy, tail, act === Act.CHARGE ? 0xff5a4a : 0xffe680, 0.22);
    }
    if (heron) this.mark(enemy, shared, timeS);
  }

  private mark(heron: Enemy, shared: Shared, timeS: number): void {
    const at = weakPoint(heron, shared);
    const up = new Vector3(...carried(heron, [0, 1, 0])).sub(heron);
    const share = heron.health / shared.tuning.combat.strikes_per_weak_point;
    this.effects.spark(at, 0.45 + 0.55 * share + 0.1 * Math.sin(timeS * 9), WEAK_POINT);
    at.addScaledVector(up, 0.25);
    this.effects.ring(at, shared.tuning.combat.strike_reach_m, WEAK_POINT, up);
    this.effects.ring(at, shared.tuning.combat.strike_reach_m * ((timeS * 1.3) % 1), 0xffffff, up);
  }
}
