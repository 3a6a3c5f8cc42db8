/**
 * The camera, as a function of what the frog does and of time. It touches no scene, clock or input device.
 *
 * Each shot has a framing that it wants. On a change of shot or target the rig notes how far it is from the
 * new framing and lets that gap shrink over a set time, so it follows a moving subject and still never cuts.
 */
import { MathUtils, Vector3, type Vector3Like } from "three";
import { aerial, MODE_NAMES, Mode } from "../motion/modes";
import { CENTRE_M } from "../motion/state";
import type { CameraTuning } from "../tuning";
import type { Candidate, Lock } from "./lock";
import { orientation, type Pose, wrapped } from "./pose";

const { clamp, damp, degToRad, smoothstep } = MathUtils;

export interface Subject {
  mode: number;
  /** How long the frog has been in this mode. */
  modeS: number;
  /** The middle of its body. */
  position: Vector3Like;
  velocity: Vector3Like;
  /** The way it faces, or the way that the enemy it clings to does. */
  heading: number;
  /** The pitch of the enemy that it clings to. */
  slope: number;
  /** The height of the surface that it last stood on. */
  groundY: number;
  target: (Candidate & Lock) | null;
}

export interface Steering {
  /** Radians that the player turned since the last update: left and up are positive. */
  yaw: number;
  pitch: number;
  /** False keeps one field of view for every action. */
  fovEffects: boolean;
  /** How much wider than usual the player likes the view. */
  widerDeg: number;
}

/** The share of the way from one point to another that is free of walls. */
export type Clearance = (from: Vector3Like, to: Vector3Like) => number;

type Shot = "ground" | "launch" | "air" | "lock" | "ride" | "swing" | "cling" | "climb";
const PARTS = ["yaw", "pitch", "distanceM", "sideM", "liftM"] as const;
type Framing = Record<(typeof PARTS)[number], number>;

const STRAIGHT_DOWN = -Math.PI / 2;
const STEEPEST_UP = degToRad(80);
const EYE_LEVEL_M = 1.7;
const WALL_MARGIN_M = 0.35;
const DIVE_PUSH_S = 0.5;
const DIVE_CLOSING = 0.4;
const HANDS_OFF_S = 1;
/** A tug of war reads best from the side. */
const PROFILE_RAD = 0.9;
/** A frog that is put this far away is not chased: the camera goes with it. */
const CARRIED_OFF_M = 25;
const FIXED_SHOTS = {
  launch: { pitchDeg: -62, distanceM: 7, sideM: 0, liftM: 0, blendS: 2.2 },
  ride: { pitchDeg: -20, distanceM: 7, sideM: 0, liftM: 1.4, blendS: 0.6 },
  swing: { pitchDeg: -38, distanceM: 13, sideM: 0, liftM: 1, blendS: 0.5 },
  cling: { pitchDeg: -18, distanceM: 10, sideM: 2.2, liftM: -0.8, blendS: 0.6 },
  climb: { pitchDeg: -42, distanceM: 15.5, sideM: 0, liftM: 0, blendS: 0.8 },
};
const SHOT_OF_MODE: Record<number, Shot> = {
  [Mode.LAUNCH]: "launch",
  [Mode.RIDE]: "ride",
  [Mode.SWING]: "swing",
  [Mode.CLING]: "cling",
  [Mode.CLIMB]: "climb",
};

function shotOf({ mode, target }: Subject): Shot {
  return SHOT_OF_MODE[mode] ?? (!aerial(mode) ? "ground" : target ? "lock" : "air");
}

export class Rig {
  readonly pose: Pose;
  private shot: Shot = "ground";
  private targetId = 0;
  /** The yaw and pitch that the shot wants; the yaw is never wrapped, so it is continuous. */
  private aim: { yaw: number; pitch: number };
  private shown: Framing;
  private gap: Framing = { yaw: 0, pitch: 0, distanceM: 0, sideM: 0, liftM: 0 };
  private blend = { elapsedS: 0, lengthS: 1 };
  private side = 1;
  private tilt = 0;
  /** Follows the heron into a dive, or the camera would end up under its belly. */
  private slope = 0;
  private handsOffS = 0;
  private freeShare = 1;
  private readonly pivot = new Vector3(0, -1000, 0);
  private readonly lag = new Vector3();
  private readonly push = new Vector3();

  constructor(
    public tuning: CameraTuning,
    yaw = 0,
    private readonly clearance: Clearance = () => 1,
  ) {
    this.aim = { yaw, pitch: 0 };
    this.shown = this.wanted();
    this.pose = { position: new Vector3(), yaw, pitch: this.shown.pitch, fovDeg: tuning.ground_fov_deg };
  }

  update(subject: Subject, steering: Steering, dtS: number): Pose {
    const shot = shotOf(subject);
    const targetId = shot === "lock" ? (subject.target?.id ?? 0) : 0;
    if (shot !== this.shot || targetId !== this.targetId) this.change(shot, targetId, subject);
    this.steer(subject, steering, dtS);

    this.blend.elapsedS += dtS;
    const left = 1 - smoothstep(this.blend.elapsedS, 0, this.blend.lengthS);
    const wanted = this.wanted();
    for (const part of PARTS) this.shown[part] = wanted[part] + this.gap[part] * left;
    this.shown.pitch = clamp(this.shown.pitch, STRAIGHT_DOWN, STEEPEST_UP);

    const { yaw, pitch, sideM, liftM, distanceM } = this.shown;
    const pivot = this.follow(subject, dtS);
    const arm = new Vector3(sideM, liftM, distanceM).applyEuler(orientation(yaw, pitch));
    arm.sub(this.settle(subject, 1 - left, dtS));
    const free = this.clearance(pivot, arm.clone().add(pivot));
    const allowed = free < 1 ? Math.max(0, free - WALL_MARGIN_M / arm.length()) : 1;
    this.freeShare = Math.min(allowed, damp(this.freeShare, allowed, 4, dtS));

    this.pose.position.copy(pivot).addScaledVector(arm, this.freeShare);
    this.pose.yaw = yaw;
    this.pose.pitch = pitch;
    const fovDeg = this.fovDeg(subject.mode, steering.fovEffects) + steering.widerDeg;
    this.pose.fovDeg = damp(this.pose.fovDeg, fovDeg, 9, dtS);
    return this.pose;
  }

  private fovDeg(mode: number, effects: boolean): number {
    if (!effects) return this.tuning.fall_fov_deg;
    const key = `${MODE_NAMES[mode]}_fov_deg` as keyof CameraTuning;
    return this.tuning[key] ?? this.tuning.ground_fov_deg;
  }

  private wanted(): Framing {
    const { tuning, shot } = this;
    const centred = { yaw: this.aim.yaw, sideM: 0, liftM: 0 };
    if (shot === "air") return { ...centred, pitch: STRAIGHT_DOWN, distanceM: tuning.air_distance_m };
    if (shot === "ground") {
      const pitch = this.tilt - degToRad(tuning.ground_pitch_deg);
      return { ...centred, pitch, distanceM: tuning.ground_distance_m };
    }
    if (shot === "lock") {
      const sideM = this.side * tuning.lock_side_m;
      return { ...this.aim, distanceM: tuning.lock_distance_m, sideM, liftM: 1.1 };
    }
    const { pitchDeg, distanceM, sideM, liftM } = FIXED_SHOTS[shot];
    return {
      yaw: this.aim.yaw,
      pitch: degToRad(pitchDeg) + (shot === "climb" ? this.slope : 0),
      distanceM,
      sideM: sideM * this.side,
      liftM,
    };
  }

  private change(shot: Shot, targetId: number, subject: Subject): void {
    const { shown } = this;
    const lengthS = this.blendS(shot, subject);
    this.aim = { yaw: shown.yaw, pitch: shown.pitch };
    if (shot === "lock" && subject.target) {
      const { turn, pitch } = this.bearing(subject.position, subject.target);
      // The frog takes the side away from the turn, so it never sweeps across its own target.
      if (this.shot !== "lock") this.side = turn > 0.05 ? -1 : 1;
      this.aim = { yaw: shown.yaw + turn, pitch };
    }
    if (shot === "climb") this.aim.yaw += wrapped(subject.heading - shown.yaw);
    if (shot === "cling") this.aim.yaw += wrapped(subject.heading + this.side * PROFILE_RAD - shown.yaw);
    this.shot = shot;
    this.targetId = targetId;
    const wanted = this.wanted();
    for (const part of PARTS) this.gap[part] = shown[part] - wanted[part];
    this.blend = { elapsedS: 0, lengthS };
  }

  private blendS(shot: Shot, subject: Subject): number {
    const { lock_turn_s, unseen_turn_s, release_s } = this.tuning;
    if (shot === "lock") return lock_turn_s + (subject.target?.unseen ? unseen_turn_s : 0);
    if (shot === "air" || shot === "ground") return this.shot === "lock" ? release_s : 0.9;
    return FIXED_SHOTS[shot].blendS;
  }

  /** The turn toward a point. It fades out as the point nears the vertical, where yaw has no meaning. */
  private bearing(from: Vector3Like, to: Vector3Like): { turn: number; pitch: number; nearness: number } {
    const line = new Vector3().subVectors(to, from);
    const acrossM = Math.hypot(line.x, line.z);
    const meaning = smoothstep(acrossM / (line.length() || 1), 0.05, 0.3);
    return {
      turn: wrapped(Math.atan2(-line.x, -line.z) - this.aim.yaw) * meaning,
      pitch: Math.min(Math.atan2(line.y, acrossM), STEEPEST_UP),
      nearness: 1 - smoothstep(line.length(), 2, 7),
    };
  }

  private steer(subject: Subject, steering: Steering, dtS: number): void {
    const { aim, shot, tuning } = this;
    this.slope = damp(this.slope, 0.7 * subject.slope, 10, dtS);
    const limit = degToRad(tuning.turn_limit_deg_per_s) * dtS;
    const chase = (angle: number, perS: number) => clamp(angle * (1 - Math.exp(-perS * dtS)), -limit, limit);
    if (shot === "lock" && subject.target) {
      const { turn, pitch, nearness } = this.bearing(subject.position, subject.target);
      aim.yaw += chase(turn, 8 * (1 - nearness));
      aim.pitch += chase(pitch - aim.pitch, 8 * (1 - nearness));
      return;
    }
    const behind = wrapped(subject.heading - aim.yaw);
    if (shot === "climb") {
      aim.yaw += chase(behind, 8);
      return;
    }
    aim.yaw += steering.yaw;
    this.handsOffS = steering.yaw === 0 ? this.handsOffS + dtS : 0;
    if (shot === "ride" && this.handsOffS > 0.2) aim.yaw += chase(behind, 2.2);
    if (shot !== "ground") return;
    const level = degToRad(tuning.ground_pitch_deg);
    this.tilt = clamp(this.tilt + steering.pitch, level - degToRad(70), level + degToRad(4));
    if (subject.mode === Mode.LEAP && this.handsOffS > HANDS_OFF_S)
      aim.yaw += chase(Math.sin(behind), tuning.ground_follow_per_s);
  }

  /** On the ground the pivot keeps to the surface and trails a little, which hides the rhythm of the leaps. */
  private follow({ position, groundY, mode }: Subject, dtS: number): Vector3 {
    const { pivot, lag } = this;
    const keep = Math.exp(-9 * dtS);
    if (this.shot !== "ground") return pivot.copy(position).add(lag.multiplyScalar(keep));
    const floorY = mode === Mode.DROP || mode === Mode.TUMBLE ? Math.max(0, position.y - CENTRE_M) : groundY;
    const wanted = new Vector3().copy(position).setY(floorY + EYE_LEVEL_M);
    pivot.lerp(wanted, pivot.distanceTo(wanted) > CARRIED_OFF_M ? 1 : 1 - keep);
    lag.subVectors(pivot, position);
    return pivot;
  }

  /** `framed` is how far the blend to this shot has come: a frog that is still off centre is pushed less. */
  private settle({ mode, modeS, velocity }: Subject, framed: number, dtS: number): Vector3 {
    const wanted = new Vector3();
    if (mode === Mode.DASH) wanted.set(velocity.x, 0, velocity.z).setLength(this.tuning.dash_push_m);
    if (mode === Mode.DIVE && modeS < DIVE_PUSH_S)
      wanted
        .set(-Math.sin(this.shown.yaw), 0, -Math.cos(this.shown.yaw))
        .multiplyScalar(this.tuning.dive_push_m);
    // The wider view of a dive would shrink the frog to a speck, so the camera closes in along its own axis.
    if (mode === Mode.DIVE) wanted.y = this.tuning.air_distance_m * DIVE_CLOSING;
    wanted.multiplyScalar(framed);
    if (mode === Mode.REEL || mode === Mode.SLAM || mode === Mode.LUNGE)
      wanted.copy(velocity).multiplyScalar(0.03);
    return this.push.lerp(wanted, 1 - Math.exp(-this.tuning.settle_per_s * dtS));
  }
}
