/** How each breed of enemy is drawn and animated, and how it shows what it is about to do. */
import { palette } from "playhall/hud";
import {
  type Bone,
  Crowd,
  type Effects,
  glowing,
  type Member,
  type Point,
  type Pose,
  type Rig,
  type Stage,
  walk,
} from "playhall/scene";
import { Vector3 } from "three";
import * as models from "./models";
import { above, DIVING, type EnemyRow, ROAMING, STRIKING, WARNING } from "./protocol";

/** One enemy in one frame. */
export interface Sighting extends EnemyRow, Pick<Member, "flash"> {
  stride_m: number;
  /** For how long it has been in its `state`. */
  state_s: number;
  time_s: number;
  /** From 0 to 1: how far it has sunk to the ground. */
  fall: number;
  prey?: Point;
}

interface Traits {
  colour: number;
  shadow_m: number;
  /** The distance between the sounds of its steps. */
  step_m: number;
  /** Where markers hang over it. */
  top_m: number;
  /** 1 is a person's: it scales the debris, and how far off its steps are heard. */
  bulk: number;
  /** Its body topples over when it dies; the others only burst. */
  topples?: boolean;
}

export interface Look extends Traits {
  open(stage: Stage, effects: Effects): (enemy: Sighting) => void;
}

/** Enemies light themselves a little, or the foundry's shadows would hide them. */
const GLOW = 0.4;

function look<Name extends string>(
  rig: Rig<Name>,
  traits: Traits,
  draw: (crowd: Crowd<Name>, enemy: Sighting, effects: Effects) => void,
): Look {
  const open = (stage: Stage, effects: Effects) => {
    const bones = Object.entries<Bone<Name>>(rig).map(([name, bone]) => [
      name,
      { ...bone, parts: glowing(bone.parts, GLOW) },
    ]);
    const crowd = new Crowd<Name>(stage, Object.fromEntries(bones), traits.shadow_m);
    return (enemy: Sighting) => draw(crowd, enemy, effects);
  };
  return { ...traits, open };
}

const ahead = ({ x, y, z, yaw }: Sighting, reach_m: number, lift_m: number) =>
  new Vector3(x - reach_m * Math.sin(yaw), y + lift_m, z - reach_m * Math.cos(yaw));

const gait = ({ stride_m, vx, vz, airborne, fall }: Sighting) => ({
  stride_m,
  speed: Math.hypot(vx, vz),
  airborne: airborne > 0,
  fallen: fall,
});

function scuttle(pose: Pose<(typeof models.LEGS)[number]>, phase: number): void {
  models.LEGS.forEach((name, index) => {
    const [step, yaw] = [phase + index * Math.PI, models.legYaw(index)];
    const lift = 0.3 * Math.max(0, Math.cos(step));
    pose[name].rotation.set(
      lift * Math.cos(yaw),
      -0.35 * Math.sin(step) * Math.sign(Math.sin(yaw)),
      -lift * Math.sin(yaw),
    );
  });
}

const { COLOURS } = models;

export const LOOKS = {
  grunt: look(
    models.GRUNT,
    { colour: COLOURS.grunt, shadow_m: 0.5, step_m: 1.5, top_m: 2.3, bulk: 1, topples: true },
    (crowd, enemy, effects) => {
      const { state, state_s } = enemy;
      const pitch = state === ROAMING ? -0.6 : state === STRIKING ? Math.max(0, 0.5 - 2 * state_s) : 0;
      crowd.add(enemy, (pose) => walk(pose, { ...gait(enemy), aiming: !enemy.fall, pitch }));
      if (state === WARNING)
        effects.spark(ahead(enemy, 1.15, 1.45), 0.04 + 0.12 * Math.min(1, state_s), 0xff5a3c);
    },
  ),
  melee_grunt: look(
    models.MELEE_GRUNT,
    { colour: COLOURS.melee_grunt, shadow_m: 0.6, step_m: 1.5, top_m: 2.3, bulk: 1, topples: true },
    (crowd, enemy) =>
      crowd.add({ ...enemy, scale: 1.06 }, (pose) => {
        const { state, state_s } = enemy;
        walk(pose, gait(enemy));
        const raised = state === WARNING ? Math.min(2.9, 1 + 9 * state_s) : Math.max(0.4, 2.9 - 24 * state_s);
        pose.torso.rotation.x = state === WARNING ? 0.15 : -0.3;
        for (const arm of [pose.armL, pose.armR])
          arm.rotation.x = state === ROAMING ? 0.8 + arm.rotation.x / 2 : raised;
      }),
  ),
  small_spider: look(
    models.SMALL_SPIDER,
    { colour: COLOURS.small_spider, shadow_m: 0.5, step_m: 2.2, top_m: 0.9, bulk: 1 },
    (crowd, enemy) =>
      crowd.add({ ...enemy, pitch: enemy.state === WARNING ? 0.5 : 0 }, (pose) => {
        scuttle(pose, enemy.stride_m * 4);
        pose.body.position.z = enemy.state === STRIKING ? -0.25 : 0;
      }),
  ),
  screecher: look(
    models.SCREECHER,
    { colour: COLOURS.screecher, shadow_m: 0.5, step_m: 2, top_m: 1.2, bulk: 1 },
    (crowd, enemy, effects) => {
      const { state, state_s, time_s } = enemy;
      crowd.add(enemy, (pose) => {
        const flap = state === DIVING ? 1.1 : 0.7 * Math.sin(time_s * 16);
        pose.wingL.rotation.z = -flap;
        pose.wingR.rotation.z = flap;
        pose.body.scale.setScalar(state === WARNING ? 1 + 0.3 * Math.min(1, state_s) : 1);
      });
      const trail = { colour: COLOURS.screecher, count: 1, speed: 1, gravity: 0, size_m: 0.14 };
      if (state === DIVING) effects.burst(above(enemy, 0.4), trail);
      if (state !== WARNING) return;
      const facing = ahead(enemy, 1, 0).sub(enemy);
      for (const wave of [(state_s * 3) % 1, (state_s * 3 + 0.5) % 1])
        effects.ring(ahead(enemy, 0.4 + wave * 1.5, 0.4), 0.3 + wave, COLOURS.screecher, facing);
    },
  ),
  turret_spider: look(
    models.TURRET_SPIDER,
    { colour: COLOURS.turret_spider, shadow_m: 1.1, step_m: 1.1, top_m: 2.3, bulk: 2 },
    (crowd, enemy, effects) => {
      const { state, state_s, prey } = enemy;
      crowd.add(enemy, (pose) => {
        scuttle(pose, enemy.stride_m * 3);
        pose.cannon.position.z = state === STRIKING ? Math.max(0, 0.5 - 2 * state_s) : 0;
      });
      if (state === WARNING && prey)
        effects.line(
          ahead(enemy, 1.4, 1.35),
          above(prey, 0.2),
          palette().bad,
          0.01 + 0.015 * Math.min(1, state_s),
        );
    },
  ),
  giant_spider: look(
    models.GIANT_SPIDER,
    { colour: COLOURS.giant_spider, shadow_m: 2.6, step_m: 1.6, top_m: 5.6, bulk: 4 },
    (crowd, enemy, effects) => {
      const { state, state_s, time_s, fall } = enemy;
      crowd.add(enemy, (pose) => {
        pose.body.position.y = -2.3 * fall * fall + 0.1 * Math.sin(enemy.stride_m * 4);
        pose.body.rotation.x = state === WARNING ? 0.3 * Math.min(1, state_s) * (1 - fall) : 0;
        pose.shellL.rotation.z = 1.5 * fall;
        pose.shellR.rotation.z = -1.5 * fall;
        pose.core.position.y = 0.3 * fall;
        pose.core.scale.setScalar(1 + fall * (1.2 + 0.12 * Math.sin(time_s * 7)));
      });
      if (state === WARNING) effects.ring(above(enemy, 0.1), Math.min(7, 2 + 5 * state_s), palette().bad);
    },
  ),
};

export const LEG = look(
  models.GIANT_LEG,
  { colour: COLOURS.giant_spider, shadow_m: 0.4, step_m: 0, top_m: 0, bulk: 1 },
  (crowd, enemy) => {
    const phase = 2 * enemy.stride_m;
    crowd.add(enemy, ({ leg }) =>
      leg.rotation.set(0.13 * Math.max(0, Math.cos(phase)), 0.08 * Math.sin(phase), 0),
    );
  },
);
