/** Draws frogs: posture, lean, and the squash and stretch that sells each move. */
import { Crowd, type Effects, type Stage } from "playhall/scene";
import { wrap } from "playhall/world";
import { MathUtils, Vector3 } from "three";
import type { Figure } from "../cast";
import { attached, Button, Mode } from "../motion/modes";
import { FROG, type FrogBone, limbs, POSTURES, type Posture } from "./frog-rig";
import { FROG_COLOURS } from "./palettes";

const { clamp, damp } = MathUtils;
const TONGUE = 0xff6f91;

interface Look {
  posture: Posture;
  pitch: number;
  roll: number;
  /** Along the body: above 1 is long and thin. */
  stretch: number;
  belly: number;
  flutter: number;
}

interface Puppet extends Omit<Look, "posture"> {
  joints: Vector3[];
  yaw: number;
  /** A spring: above 0 the frog is flattened. */
  squash: number;
  squashRate: number;
  throat: number;
  flash: number;
}

function lookOf({ mode, modeS, velocity, position, target, yaw }: Figure): Look {
  const look: Look = { posture: POSTURES.spread, pitch: 0, roll: 0, stretch: 1, belly: 1, flutter: 0 };
  const forward = -velocity.x * Math.sin(yaw) - velocity.z * Math.cos(yaw);
  const right = velocity.x * Math.cos(yaw) - velocity.z * Math.sin(yaw);
  const line = target ? new Vector3().subVectors(target, position) : velocity;
  const aim = Math.atan2(line.y, Math.hypot(line.x, line.z));
  const leaning = { pitch: -forward * 0.04, roll: -right * 0.06 };
  const dart = { ...look, posture: POSTURES.streak, stretch: 1.3, flutter: 0.03 };
  switch (mode) {
    case Mode.STAND:
      return { ...look, posture: POSTURES.sit };
    case Mode.LEAP:
    case Mode.DROP: {
      const posture = velocity.y > -2 ? POSTURES.streak : POSTURES.grip;
      return { ...look, posture, pitch: clamp(velocity.y * 0.09, -0.6, 0.6), stretch: 1.12 };
    }
    case Mode.TUMBLE:
      return { ...look, roll: Math.PI, flutter: 0.2 };
    case Mode.LAUNCH:
      if (velocity.y === 0) return { ...look, posture: POSTURES.sit, stretch: 0.8 };
      return modeS > 2.6 ? look : { ...dart, pitch: 1.3, stretch: 1.1 + velocity.y / 600 };
    case Mode.DIVE:
      return { ...dart, pitch: -0.85, roll: leaning.roll };
    case Mode.DASH:
      return { ...dart, stretch: 1.5 };
    case Mode.LUNGE:
    case Mode.REEL:
      return { ...dart, pitch: aim };
    case Mode.LASH:
      return { ...look, posture: POSTURES.grip, pitch: aim + 0.35, stretch: 0.9, flutter: 0.04 };
    case Mode.SLAM:
      return { ...look, pitch: 0.3, belly: 1.9, flutter: 0.1 };
    case Mode.BOUNCE:
      return modeS < 0.3 ? { ...look, posture: POSTURES.sit, pitch: 0.5 } : { ...look, ...leaning };
    case Mode.HOVER:
      return { ...look, pitch: clamp(aim + 0.6, -0.5, 0.8), roll: leaning.roll, belly: 1.35, flutter: 0.05 };
    case Mode.FALL:
      return { ...look, ...leaning, belly: velocity.y > 0 ? 1.35 : 1, flutter: 0.08 };
    default:
      return { ...look, posture: POSTURES.grip, pitch: mode === Mode.CLING ? 0.35 : 0, flutter: 0.03 };
  }
}

export class Frogs {
  private readonly crowd: Crowd<FrogBone>;
  private readonly puppets = new Map<number, Puppet>();

  constructor(
    stage: Stage,
    private readonly effects: Effects,
  ) {
    this.crowd = new Crowd(stage, FROG, 0.7);
  }

  /** Positive flattens the frog, as a landing does; negative stretches it. It then wobbles back. */
  squash(seat: number, amount: number): void {
    this.puppet(seat).squash = amount;
  }

  puff(seat: number): void {
    this.puppet(seat).throat = 2.2;
  }

  flash(seat: number): void {
    this.puppet(seat).flash = 1;
  }

  /** `tongueTo` is what its tongue is stuck to. */
  draw(figure: Figure, scale: number, tongueTo: Vector3 | null, dtS: number, timeS: number): void {
    const { seat, mode, modeS, position, target } = figure;
    const puppet = this.animate(figure, dtS, timeS);
    const carrier = attached(mode) ? target : undefined;
    const sunkM = mode === Mode.TUMBLE && position.y < 1 ? modeS * 1.2 : 0;
    const member = {
      ...{ x: position.x, y: position.y - sunkM, z: position.z },
      ...{ yaw: carrier?.yaw ?? 0, pitch: carrier?.pitch, roll: carrier?.roll },
      ...{ tint: FROG_COLOURS[seat % FROG_COLOURS.length], flash: puppet.flash, scale },
    };
    this.crowd.add(member, (pose) => {
      const wide = (1 + puppet.squash * 0.6) / Math.sqrt(puppet.stretch);
      pose.whole.rotation.set(puppet.pitch, puppet.yaw - member.yaw, puppet.roll);
      pose.whole.scale.set(wide, (1 - puppet.squash) / Math.sqrt(puppet.stretch), puppet.stretch);
      if (mode === Mode.STAND) pose.whole.position.y = -0.4 * puppet.squash;
      pose.body.rotation.x = mode === Mode.STAND ? 0.32 : 0;
      pose.belly.scale.set(puppet.belly, puppet.belly, 0.6 + 0.4 * puppet.belly);
      pose.throat.scale.setScalar(1 + puppet.throat + 0.12 * Math.sin(timeS * 4 + seat));
      limbs(pose, puppet.joints, puppet.flutter, timeS + seat);
    });
    if (!tongueTo) return;
    const tip = position.clone().lerp(tongueTo, mode === Mode.REEL ? Math.min(1, modeS / 0.12) : 1);
    this.effects.line(position, tip, TONGUE, 0.16);
    this.effects.spark(tip, 0.32, TONGUE);
  }

  private puppet(seat: number): Puppet {
    const joints = () => POSTURES.sit.map((joint) => new Vector3(...joint));
    const rest = { pitch: 0, roll: 0, stretch: 1, belly: 1, flutter: 0, yaw: 0, squash: 0, squashRate: 0 };
    const puppet = this.puppets.get(seat) ?? { ...rest, joints: joints(), throat: 0, flash: 0 };
    this.puppets.set(seat, puppet);
    return puppet;
  }

  private animate(figure: Figure, dtS: number, timeS: number): Puppet {
    const { mode, modeS, buttons } = figure;
    const [puppet, look] = [this.puppet(figure.seat), lookOf(figure)];
    const share = 1 - Math.exp(-(mode <= Mode.DROP ? 28 : 14) * dtS);
    for (const part of ["pitch", "roll", "stretch", "belly", "flutter"] as const)
      puppet[part] += (look[part] - puppet[part]) * share;
    puppet.joints.forEach((joint, index) => void joint.lerp(new Vector3(...look.posture[index]), share));
    if (mode === Mode.SWING) puppet.yaw = figure.yaw + modeS * SWING_RAD_PER_S;
    else puppet.yaw += wrap(figure.yaw - puppet.yaw) * (mode === Mode.FALL ? share / 2.5 : share);
    const lashing = mode === Mode.LASH || (mode === Mode.CLIMB && buttons & Button.LASH);
    puppet.throat = damp(
      puppet.throat,
      lashing ? 1.7 + 0.5 * Math.sin(timeS * 31) : 0,
      lashing ? 25 : 5,
      dtS,
    );
    puppet.flash = Math.max(0, puppet.flash - 3 * dtS);
    // Small steps keep the spring steady however slow the frames are.
    for (let left = dtS; left > 0; left -= 1 / 120) {
      const step = Math.min(left, 1 / 120);
      puppet.squashRate -= (420 * puppet.squash + 16 * puppet.squashRate) * step;
      puppet.squash += puppet.squashRate * step;
    }
    return puppet;
  }
}

export const SWING_RAD_PER_S = 10;
