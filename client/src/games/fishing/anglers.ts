/** The people, their rods and lines, and the catch that each holds up. */
import type { Shell } from "playhall/hud";
import { Crowd, HAND, type HumanBone, type Point, type Pose, walk } from "playhall/scene";
import { MathUtils, Vector3 } from "three";
import { isBiting } from "./clocks";
import type { Floats } from "./floats";
import { ANGLER, CATCH_MODELS, ICE_BLOCK, INK_BLOT } from "./models";
import { FOAM, GOLD, shirtColour, tackleColour } from "./palette";
import { type Catch, type Lake, type Landed, type Line, RARES } from "./protocol";
import { TEXT } from "./strings";

interface Stance extends Point {
  vx: number;
  vz: number;
  yaw: number;
}

interface Figure {
  at: Vector3;
  facing: number;
  stride_m: number;
  /** Seconds since the rod was last swung. */
  swung_s: number;
  trophy: { kind: Catch; from: Vector3; age_s: number } | null;
}

const ROD_M = 2.7;
const ROD_JOINTS = 4;
const LINE_JOINTS = 7;
const SWING_S = 0.45;
const LEAP_S = 0.5;
const TROPHY_S = 1.5;
export const NAMES_WITHIN_M = 32;

export class Anglers {
  private readonly figures = new Map<number, Figure>();
  private readonly people;
  private readonly ice;
  private readonly ink;
  private readonly trophies = new Map<Catch, Crowd<"whole">>();

  constructor(
    private readonly shell: Shell<string>,
    private readonly lake: Lake,
    private readonly floats: Floats,
  ) {
    const { stage } = shell;
    this.people = new Crowd(stage, ANGLER);
    this.ice = new Crowd(stage, { whole: { parts: ICE_BLOCK } }, 0);
    this.ink = new Crowd(stage, { whole: { parts: INK_BLOT } }, 0);
    for (const [kind, parts] of Object.entries(CATCH_MODELS))
      this.trophies.set(kind as Catch, new Crowd(stage, { whole: { parts } }, 0));
  }

  /** Where a seat's feet were last drawn. */
  feet(seat: number): Point | undefined {
    return this.figures.get(seat)?.at;
  }

  swing(seat: number): void {
    const figure = this.figures.get(seat);
    if (figure && figure.swung_s > SWING_S) figure.swung_s = 0;
  }

  land({ seat, catch: kind, x, z }: Landed, surface: number): void {
    const figure = this.figures.get(seat);
    if (figure) figure.trophy = { kind, from: new Vector3(x, surface, z), age_s: 0 };
  }

  draw(dt_s: number, now_s: number): void {
    const { lake } = this;
    const rows = lake.rows<Stance>("bodies");
    for (const seat of this.figures.keys()) if (!rows.has(seat)) this.figures.delete(seat);
    for (const [seat, row] of rows) {
      if (!lake.shared.people[seat]) continue;
      const isOwn = seat === lake.connection.viewer && lake.own && lake.drawn;
      const [x, y, z] = lake.drawn ?? [];
      this.drawOne(seat, isOwn ? ({ ...lake.own, x, y, z } as Stance) : row, dt_s, now_s);
    }
  }

  private drawOne(seat: number, stance: Stance, dt_s: number, now_s: number): void {
    const { lake, shell } = this;
    const fresh = { at: new Vector3(), facing: stance.yaw, stride_m: 0, swung_s: 9, trophy: null };
    const figure: Figure = this.figures.get(seat) ?? fresh;
    this.figures.set(seat, figure);
    const [rival, line] = [lake.shared.contest?.anglers[seat], lake.mine.lines[seat]];
    const speed = Math.hypot(stance.vx, stance.vz);
    const wanted =
      speed > 0.5
        ? Math.atan2(-stance.vx, -stance.vz)
        : line
          ? Math.atan2(stance.x - line.x, stance.z - line.z)
          : stance.yaw;
    const frozen = rival !== undefined && lake.tick < rival.frozen_until;
    if (!frozen)
      figure.facing +=
        Math.atan2(Math.sin(wanted - figure.facing), Math.cos(wanted - figure.facing)) *
        (1 - Math.exp(-14 * dt_s));
    figure.at.copy(stance);
    figure.stride_m += speed * dt_s;
    figure.swung_s += dt_s;
    const lift = rodLift(figure, line);
    this.people.add(
      { ...figure.at, yaw: figure.facing, tint: shirtColour(seat), flash: frozen ? 0.45 : 0 },
      (pose) => {
        walk(pose, { stride_m: figure.stride_m, speed, airborne: stance.y > 0.15 });
        pose.torso.rotation.x += 0.02 * Math.sin(now_s * 2 + seat);
        if (rival) holdRod(pose, lift, figure.trophy !== null);
      },
    );
    if (rival) {
      this.drawRod(seat, figure, lift, line, now_s);
      if (frozen) this.ice.add(figure.at);
      if (lake.tick < rival.blind_until) this.ink.add({ ...figure.at, yaw: now_s * 3 });
      if (lake.tick < rival.immune_until) shell.effects.ring({ ...figure.at, y: stance.y + 0.9 }, 0.8, FOAM);
    }
    if (figure.trophy) this.drawTrophy(figure, figure.trophy, dt_s);
    const overhead = { ...figure.at, y: stance.y + 2.15 };
    if (seat === lake.connection.viewer) {
      // In the lobby the signs can stand between the camera and the player.
      if (!rival) shell.markers.place("you", overhead, { text: TEXT.you, className: "name you" });
      return;
    }
    if (figure.at.distanceTo(shell.stage.camera.position) > NAMES_WITHIN_M) return;
    const text = lake.shared.people[seat].name + (rival && rival.combo >= 3 ? ` ×${rival.combo}` : "");
    const leading = rival?.place === 1 && rival.points > 0;
    shell.markers.place(`name ${seat}`, overhead, {
      text,
      className: leading ? "name leading" : "name",
      givesWay: true,
    });
  }

  private drawRod(seat: number, figure: Figure, lift: number, line: Line | undefined, now_s: number): void {
    const { effects, stage } = this.shell;
    const person = this.lake.shared.people[seat];
    const ahead = new Vector3(-Math.sin(figure.facing), 0, -Math.cos(figure.facing));
    let joint = stage.sees(figure.at, 1) ? this.people.locate("armR", HAND) : figure.at.clone().setY(1.1);
    const bend = isBiting(this.lake, line) ? 0.3 + 0.05 * Math.sin(now_s * 30) : line ? 0.09 : 0.04;
    for (let index = 0; index < ROD_JOINTS; index++) {
      const angle = lift - bend * index;
      const next = joint.clone().addScaledVector(ahead, (Math.cos(angle) * ROD_M) / ROD_JOINTS);
      next.y += (Math.sin(angle) * ROD_M) / ROD_JOINTS;
      effects.line(joint, next, tackleColour("rod", person.rod), 0.075 - 0.012 * index);
      joint = next;
    }
    const float = this.floats.draw(seat, joint, line, now_s);
    const sag_m = line?.phase === "bite" ? 0 : 0.07 * joint.distanceTo(float);
    let last = joint;
    for (let index = 1; index <= (line ? LINE_JOINTS : 1); index++) {
      const share = line ? index / LINE_JOINTS : 1;
      const next = joint.clone().lerp(float, share);
      next.y -= sag_m * 4 * share * (1 - share);
      effects.line(last, next, FOAM, 0.0016 * next.distanceTo(stage.camera.position));
      last = next;
    }
  }

  private drawTrophy(figure: Figure, trophy: NonNullable<Figure["trophy"]>, dt_s: number): void {
    trophy.age_s += dt_s;
    const leap = Math.min(1, trophy.age_s / LEAP_S);
    const at = trophy.from.clone().lerp(figure.at.clone().setY(figure.at.y + 2.55), leap);
    at.y += 9 * leap * (1 - leap);
    const scale = 1.45 * Math.min(1, (TROPHY_S - trophy.age_s) * 6);
    const yaw = this.shell.input.yaw + Math.PI / 2 + 0.35 * Math.sin(trophy.age_s * 17);
    if (scale <= 0) figure.trophy = null;
    else this.trophies.get(trophy.kind)?.add({ ...at, yaw, pitch: (1 - leap) * 7, scale });
    const colour = RARES.includes(trophy.kind) ? GOLD : leap < 1 ? FOAM : null;
    if (colour) this.shell.effects.burst(at, { colour, count: 1, speed: 2, size_m: 0.08, spread_m: 0.4 });
  }
}

/** The rod's angle above level: back over the shoulder and forward again in a swing. */
function rodLift({ swung_s, trophy }: Figure, line: Line | undefined): number {
  const resting = trophy ? 1.3 : line ? 0.62 : 0.95;
  const swing = MathUtils.clamp(swung_s / SWING_S, 0, 1);
  return resting + 1.7 * Math.sin(swing * 2 * Math.PI) * (1 - swing);
}

function holdRod(pose: Pose<HumanBone>, lift: number, cheering: boolean): void {
  pose.armR.rotation.set(0.45 + lift * 0.75, 0.1, 0);
  pose.armL.rotation.set(cheering ? 2.9 : 0.35 + lift * 0.7, cheering ? 0 : -0.75, 0);
  pose.torso.rotation.x += (lift - 0.8) * 0.16;
}
