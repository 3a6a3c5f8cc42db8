/** Everyone else: bodyguards in dark glasses, VIPs in crowns, their shots and their falls. */
import { audio } from "playhall/audio";
import type { Shell } from "playhall/hud";
import {
  around,
  box,
  Crowd,
  cone,
  cylinder,
  HAND,
  humanoid,
  mirrored,
  type Parts,
  type Point,
  walk,
} from "playhall/scene";
import { blocksView, carry, type Gunfire, type GunName, gunBones, SOUNDS } from "playhall/shooter";
import { eyeOf, sight } from "./aiming";
import { CONFETTI, type Festival, GOLD, PAPER } from "./festival";
import { AIRBORNE, type Fiesta, type PlayerRow, PROTECTED, RELOADING, SLIDING } from "./protocol";
import { CUES } from "./sounds";
import { TEAM_COLOURS } from "./teams";

const SKIN = 0xe2a878;
const WHITE = 0xffffff;
const DUST = [0xf0dfbd, 0xc9ad8c];
const STEP_M = 2.1;
const FALLEN_S = 2.5;
const FLASH_S = 0.12;

function rig() {
  const head = [
    box([0.29, 0.3, 0.29], SKIN, { at: [0, 1.6, 0] }),
    box([0.31, 0.16, 0.12], 0x3a2618, { at: [0, 1.67, 0.1] }),
    mirrored(box([0.11, 0.075, 0.02], 0x15151c, { at: [0.07, 1.63, -0.15] })),
    box([0.3, 0.02, 0.2], 0x15151c, { at: [0, 1.655, -0.05] }),
    box([0.13, 0.03, 0.02], 0x3a2618, { at: [0, 1.54, -0.15] }),
  ];
  const gear = [
    box([0.14, 0.36, 0.02], WHITE, { at: [0, 1.26, -0.135], taper: 1.3 }),
    box([0.05, 0.3, 0.02], 0x15151c, { at: [0, 1.28, -0.15] }),
  ];
  const on = <Parent extends string>(parent: Parent, parts: Parts) => ({ parent, pivot: HAND, parts });
  const shiny = { glow: 0.45 };
  return {
    ...humanoid({ head, gear, skin: SKIN }),
    hat: on("head", [
      cylinder(0.27, 0.03, WHITE, { at: [0, 1.74, 0], tinted: true, sides: 8 }),
      cylinder(0.18, 0.13, WHITE, { at: [0, 1.81, 0], tinted: true, sides: 8, taper: 0.8 }),
    ]),
    crown: on("head", [
      cylinder(0.21, 0.12, GOLD, { ...shiny, at: [0, 1.79, 0], sides: 6, taper: 1.1 }),
      ...around(6, cone(0.07, 0.17, GOLD, { ...shiny, at: [0.18, 1.93, 0], sides: 4 })),
    ]),
    cape: on("torso", [
      box([0.66, 0.9, 0.04], GOLD, { ...shiny, at: [0, 1, 0.24], turn: [-0.2, 0, 0], taper: 0.7 }),
      box([0.1, 0.62, 0.3], GOLD, { ...shiny, at: [0, 1.2, 0], turn: [0, 0, 0.7] }),
    ]),
    ...gunBones(),
  };
}

interface Figure {
  row: PlayerRow;
  stride_m: number;
  flash_s: number;
  /** Seconds since it was last in a snapshot. */
  gone_s: number;
}

export class People {
  /** Hears the shots of the player through whose eyes a spectator looks. */
  onOwnShot: () => void = () => undefined;
  private readonly crowd;
  private readonly figures = new Map<number, Figure>();
  private fallen: { row: PlayerRow; tint: string; age_s: number }[] = [];

  constructor(
    private readonly shell: Shell<string>,
    private readonly world: Fiesta,
    private readonly gunfire: Gunfire,
    private readonly festival: Festival,
  ) {
    this.crowd = new Crowd(shell.stage, rig());
  }

  /** Where a seat was last drawn, if that was just now. */
  place(seat: number | null): Point | undefined {
    return this.figures.get(seat ?? -1)?.row;
  }

  flash(seat: number): void {
    const figure = this.figures.get(seat);
    if (figure) figure.flash_s = FLASH_S;
  }

  fall(seat: number, vip: boolean): void {
    const row = this.figures.get(seat)?.row;
    if (!row) return;
    const tint = TEAM_COLOURS[this.world.shared.players[seat]?.team ?? 0];
    const chest = { x: row.x, y: row.y + 1.2, z: row.z };
    this.shell.effects.burst(chest, {
      ...PAPER,
      colour: [...CONFETTI, tint, tint],
      count: vip ? 110 : 26,
      speed: vip ? 13 : 6,
      life_s: vip ? 2.4 : 1.3,
    });
    if (vip) this.festival.firework(chest, tint);
    audio.play(CUES.pop, { at: chest, range_m: 50 });
    this.fallen.push({ row, tint, age_s: 0 });
  }

  /** `unseen` is the seat whose eyes the camera is in. */
  draw(dt_s: number, unseen: number | undefined): void {
    const { world, figures } = this;
    for (const [seat, figure] of figures) {
      figure.gone_s += dt_s;
      if (figure.gone_s > 1) figures.delete(seat);
    }
    for (const [seat, row] of world.rows<PlayerRow>("players")) {
      const figure = figures.get(seat) ?? { row, stride_m: seat, flash_s: 0, gone_s: 0 };
      const fired = row.life === figure.row.life && row.shots > figure.row.shots;
      const steps = Math.floor(figure.stride_m / STEP_M);
      figure.stride_m += Math.hypot(row.vx, row.vz) * dt_s;
      figures.set(seat, Object.assign(figure, { row, gone_s: 0, flash_s: figure.flash_s - dt_s }));
      if (seat === unseen) {
        if (fired) this.onOwnShot();
        continue;
      }
      if (Math.floor(figure.stride_m / STEP_M) > steps && !(row.flags & (AIRBORNE | SLIDING)))
        audio.play(SOUNDS.step, { at: row, range_m: 14 });
      if (fired) this.shot(seat, row);
      if (!blocksView(this.shell.stage, row)) this.stand(seat, figure);
    }
    for (const body of this.fallen) {
      body.age_s += dt_s;
      const scale = Math.min(1, 3 * (FALLEN_S - body.age_s));
      if (scale > 0)
        this.crowd.add({ ...body.row, pitch: 0, tint: body.tint, scale }, (pose) => {
          walk(pose, { stride_m: 0, speed: 0, fallen: Math.min(1, body.age_s * 4) });
          this.dress(pose, false, null);
        });
    }
    this.fallen = this.fallen.filter(({ age_s }) => age_s < FALLEN_S);
  }

  private dress(
    pose: Record<GunName | "hat" | "crown" | "cape", { visible: boolean }>,
    vip: boolean,
    gun: number | null,
  ): void {
    pose.hat.visible = !vip;
    pose.crown.visible = pose.cape.visible = vip;
    carry(pose, gun === null ? null : this.world.shared.rules.guns[gun]);
  }

  private stand(seat: number, { row, stride_m, flash_s }: Figure): void {
    const { players, teams } = this.world.shared;
    const team = players[seat]?.team;
    if (team === undefined) return;
    const shimmer = row.flags & PROTECTED ? 0.35 + 0.2 * Math.sin(this.world.drawnTick / 3) : 0;
    const { x, y, z, yaw, flags } = row;
    this.crowd.add({ x, y, z, yaw, tint: TEAM_COLOURS[team], flash: flash_s > 0 ? 0.8 : shimmer }, (pose) => {
      walk(pose, {
        stride_m,
        speed: Math.hypot(row.vx, row.vz),
        pitch: flags & RELOADING ? -0.7 : row.pitch,
        airborne: (flags & AIRBORNE) !== 0,
        sliding: (flags & SLIDING) !== 0,
        aiming: true,
      });
      this.dress(pose, teams[team].vip === seat, row.gun);
    });
  }

  private shot(seat: number, row: PlayerRow): void {
    const { guns, weapons } = this.world.shared.rules;
    const gun = guns[row.gun];
    const eye = eyeOf(this.world, row);
    const { point, solid } = sight(this.world, seat, eye, row.yaw, row.pitch);
    const muzzle = point.clone().sub(eye).setLength(0.95).add(eye);
    muzzle.y -= 0.2;
    this.gunfire.report(gun, muzzle);
    if (weapons[gun].projectile_m_s) return;
    this.gunfire.tracer(gun, muzzle, point);
    if (solid) this.gunfire.impact(point, DUST);
  }
}
