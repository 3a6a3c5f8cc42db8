/** Draws the enemies, lets them be heard, and shows what each is about to do. */
import { audio } from "playhall/audio";
import { palette } from "playhall/hud";
import { Crowd, type Member, type Point, type Pose, walk } from "playhall/scene";
import { Vector3 } from "three";
import * as models from "./models";
import {
  type ArenaShell,
  type ArenaWorld,
  above,
  type Breed,
  DIVING,
  type EnemyRow,
  KINDS,
  type Kill,
  point,
  ROAMING,
  STRIKING,
  WARNING,
} from "./protocol";
import { CUES, VOICES } from "./sounds";

/** What the snapshots do not say about an enemy, since only its animation needs it. */
interface Memory {
  life: number;
  stride_m: number;
  health: number;
  state: number;
  state_s: number;
  flash: number;
  fall: number;
}

const STEP_M: Record<Breed, number> = {
  grunt: 1.5,
  melee_grunt: 1.5,
  small_spider: 2.2,
  screecher: 2,
  turret_spider: 1.1,
  giant_spider: 1.6,
};
const STEPS_HEARD_M = 24;
const STRAGGLERS = 3;
const WRECK_S = 1.4;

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

export class Enemies {
  private readonly crowds;
  private memories = new Map<number, Memory>();
  private wrecks: { kill: Kill; age_s: number }[] = [];

  constructor(
    private readonly shell: ArenaShell,
    private readonly world: ArenaWorld,
  ) {
    const { stage } = shell;
    this.crowds = {
      grunt: new Crowd(stage, models.GRUNT),
      melee_grunt: new Crowd(stage, models.MELEE_GRUNT, 0.6),
      small_spider: new Crowd(stage, models.SMALL_SPIDER),
      screecher: new Crowd(stage, models.SCREECHER),
      turret_spider: new Crowd(stage, models.TURRET_SPIDER, 1.1),
      giant_spider: new Crowd(stage, models.GIANT_SPIDER, 2.6),
      leg: new Crowd(stage, models.GIANT_LEG, 0.4),
    };
  }

  died(kill: Kill): void {
    const size = kill.enemy === "giant_spider" ? 4 : kill.enemy === "turret_spider" ? 2 : 1;
    const at = point(kill.at, kill.enemy === "small_spider" ? 0.3 : 1);
    const colour = [models.COLOURS[kill.enemy], 0x4a4d5c, 0xffd27a];
    this.shell.effects.burst(at, {
      colour,
      count: 16 * size,
      speed: 5 + size,
      size_m: 0.07 + 0.04 * size,
      life_s: 0.7,
      spread_m: 0.3 * size,
    });
    audio.play(CUES.scrap, { at, pitch: 1 / Math.sqrt(size), vary: 0.15 });
    if (kill.enemy.endsWith("grunt") && this.wrecks.length < 30) this.wrecks.push({ kill, age_s: 0 });
  }

  draw(dt_s: number, now_s: number): void {
    const { shared } = this.world;
    const memories = new Map<number, Memory>();
    for (const [id, row] of this.world.rows<EnemyRow>("enemies")) {
      const kind = KINDS[row.kind];
      if (kind === "shell") continue;
      const memory = this.remember(id, row, dt_s);
      memories.set(id, memory);
      const blink = row.state === WARNING ? 0.12 + 0.12 * Math.sin(memory.state_s * 18) : 0;
      const member = { ...row, flash: Math.max(memory.flash, blink) };
      if (kind === "leg") this.drawLeg(member, memory.stride_m + id * 1.6);
      else this[kind](member, memory, now_s + id);
      const top = above(row, kind === "small_spider" ? 0.9 : kind === "giant_spider" ? 5.6 : 2.3);
      if (row.state === WARNING)
        this.shell.markers.place(`enemy ${id}`, top, { className: "arena-warning", text: "!" });
      else if (shared.left <= STRAGGLERS && kind !== "leg")
        this.shell.markers.place(`enemy ${id}`, top, {
          className: "arena-straggler",
          text: "▼",
          keepOnScreen: true,
        });
    }
    this.memories = memories;
    this.drawWrecks(dt_s);
  }

  private remember(id: number, row: EnemyRow, dt_s: number): Memory {
    const known = this.memories.get(id);
    const { life, health, state } = row;
    const memory =
      known?.life === life
        ? known
        : { life, health, state, stride_m: id, state_s: 0, flash: 0, fall: row.fallen };
    const before_m = memory.stride_m;
    memory.stride_m += Math.hypot(row.vx, row.vz) * dt_s;
    memory.flash = health < memory.health ? 0.7 : Math.max(0, memory.flash - 6 * dt_s);
    memory.state_s = state === memory.state ? memory.state_s + dt_s : 0;
    memory.fall = Math.min(row.fallen, memory.fall + 2.5 * dt_s);
    const kind = KINDS[row.kind];
    if (
      kind !== "leg" &&
      kind !== "shell" &&
      Math.floor(memory.stride_m / STEP_M[kind]) > Math.floor(before_m / STEP_M[kind])
    )
      audio.play(VOICES[kind].step, {
        at: row,
        range_m: STEPS_HEARD_M * (kind === "giant_spider" ? 4 : 1),
        vary: 0.12,
      });
    return Object.assign(memory, { health, state });
  }

  private prey(row: EnemyRow): Point | undefined {
    const { drawn, connection } = this.world;
    return drawn && row.target === connection.viewer
      ? point(drawn)
      : this.world.rows<Point>("players").get(row.target);
  }

  private ahead(row: EnemyRow, reach_m: number, lift_m: number): Vector3 {
    return new Vector3(
      row.x - reach_m * Math.sin(row.yaw),
      row.y + lift_m,
      row.z - reach_m * Math.cos(row.yaw),
    );
  }

  private grunt(row: EnemyRow & Member, { stride_m, state_s }: Memory): void {
    const gait = { stride_m, speed: Math.hypot(row.vx, row.vz), airborne: row.airborne > 0, aiming: true };
    const pitch = row.state === ROAMING ? -0.6 : row.state === STRIKING ? Math.max(0, 0.5 - 2 * state_s) : 0;
    this.crowds.grunt.add(row, (pose) => walk(pose, { ...gait, pitch }));
    if (row.state === WARNING)
      this.shell.effects.spark(this.ahead(row, 1.15, 1.45), 0.04 + 0.12 * Math.min(1, state_s), 0xff5a3c);
  }

  private melee_grunt(row: EnemyRow & Member, { stride_m, state_s }: Memory): void {
    this.crowds.melee_grunt.add({ ...row, scale: 1.06 }, (pose) => {
      walk(pose, { stride_m, speed: Math.hypot(row.vx, row.vz), airborne: row.airborne > 0 });
      const raised =
        row.state === WARNING ? Math.min(2.9, 1 + 9 * state_s) : Math.max(0.4, 2.9 - 24 * state_s);
      pose.torso.rotation.x = row.state === WARNING ? 0.15 : -0.3;
      for (const arm of [pose.armL, pose.armR])
        arm.rotation.x = row.state === ROAMING ? 0.8 + arm.rotation.x / 2 : raised;
    });
  }

  private small_spider(row: EnemyRow & Member, { stride_m }: Memory): void {
    this.crowds.small_spider.add({ ...row, pitch: row.state === WARNING ? 0.5 : 0 }, (pose) => {
      scuttle(pose, stride_m * 4);
      pose.body.position.z = row.state === STRIKING ? -0.25 : 0;
    });
  }

  private screecher(row: EnemyRow & Member, { state_s }: Memory, time_s: number): void {
    const diving = row.state === DIVING;
    this.crowds.screecher.add(row, (pose) => {
      const flap = diving ? 1.1 : 0.7 * Math.sin(time_s * 16);
      pose.wingL.rotation.z = -flap;
      pose.wingR.rotation.z = flap;
      pose.body.scale.setScalar(row.state === WARNING ? 1 + 0.3 * Math.min(1, state_s) : 1);
    });
    const { effects } = this.shell;
    const facing = this.ahead(row, 1, 0).sub(row);
    if (diving)
      effects.burst(above(row, 0.4), {
        colour: models.COLOURS.screecher,
        count: 1,
        speed: 1,
        gravity: 0,
        size_m: 0.14,
      });
    if (row.state !== WARNING) return;
    for (const wave of [(state_s * 3) % 1, (state_s * 3 + 0.5) % 1])
      effects.ring(this.ahead(row, 0.4 + wave * 1.5, 0.4), 0.3 + wave, models.COLOURS.screecher, facing);
  }

  private turret_spider(row: EnemyRow & Member, { stride_m, state_s }: Memory): void {
    this.crowds.turret_spider.add(row, (pose) => {
      scuttle(pose, stride_m * 3);
      pose.cannon.position.z = row.state === STRIKING ? Math.max(0, 0.5 - 2 * state_s) : 0;
    });
    const prey = this.prey(row);
    if (row.state !== WARNING || !prey) return;
    this.shell.effects.line(
      this.ahead(row, 1.4, 1.35),
      above(prey, 0.2),
      palette().bad,
      0.01 + 0.015 * Math.min(1, state_s),
    );
  }

  private giant_spider(row: EnemyRow & Member, { stride_m, state_s, fall }: Memory, time_s: number): void {
    this.crowds.giant_spider.add(row, (pose) => {
      pose.body.position.y = -2.3 * fall * fall + 0.1 * Math.sin(stride_m * 4);
      pose.body.rotation.x = row.state === WARNING ? 0.3 * Math.min(1, state_s) * (1 - fall) : 0;
      pose.shellL.rotation.z = 1.5 * fall;
      pose.shellR.rotation.z = -1.5 * fall;
      pose.core.position.y = 0.3 * fall;
      pose.core.scale.setScalar(1 + fall * (1.2 + 0.12 * Math.sin(time_s * 7)));
    });
    if (row.state === WARNING)
      this.shell.effects.ring(above(row, 0.1), Math.min(7, 2 + 5 * state_s), palette().bad);
  }

  private drawLeg(row: EnemyRow & Member, stride_m: number): void {
    this.crowds.leg.add(row, ({ leg }) =>
      leg.rotation.set(0.13 * Math.max(0, Math.cos(stride_m * 2)), 0.08 * Math.sin(stride_m * 2), 0),
    );
  }

  private drawWrecks(dt_s: number): void {
    for (const wreck of this.wrecks) {
      wreck.age_s += dt_s;
      const { kill, age_s } = wreck;
      const at = point(kill.at);
      const ground = this.shell.stage.groundBelow(at) ?? at.y;
      const y = Math.max(ground, at.y - 10 * age_s ** 2) - Math.max(0, age_s - WRECK_S + 0.4);
      const gait = { stride_m: 0, speed: 0, fallen: Math.min(1, (age_s * 3.5) ** 2 + 0.01) };
      this.crowds[kill.enemy as "grunt" | "melee_grunt"].add(
        { ...at, y, yaw: kill.yaw },
        (pose: Parameters<typeof walk>[0]) => walk(pose, gait),
      );
    }
    this.wrecks = this.wrecks.filter(({ age_s }) => age_s < WRECK_S);
  }
}
