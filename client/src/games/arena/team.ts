/** The other players, in hard hats. */
import type { Viewpoint } from "playhall/hud";
import { ball, box, Crowd, cylinder, humanoid, mirrored, type Parts, type Point, walk } from "playhall/scene";
import { blocksView, carry, gunBones } from "playhall/shooter";
import { EYE_BELOW_TOP_M } from "playhall/world";
import { type ArenaShell, type ArenaWorld, above, type PlayerRow } from "./protocol";
import { TEXT } from "./text";

export const SEAT_COLOURS = [
  "#4f8dff",
  "#ffffff",
  "#35d69a",
  "#b48cff",
  "#ffa0c0",
  "#d9c79a",
  "#7fe9ff",
  "#ffa63d",
];
const STANDING_M = 1.5;

const HEAD: Parts = [
  box([0.29, 0.3, 0.29], 0xe2a878, { at: [0, 1.6, 0] }),
  mirrored(box([0.045, 0.06, 0.02], 0x201a1a, { at: [0.07, 1.6, -0.145] })),
  ball([0.2, 0.16, 0.2], 0xffd21f, { at: [0, 1.73, 0] }),
  cylinder(0.25, 0.03, 0xffd21f, { at: [0, 1.7, -0.02] }),
  box([0.08, 0.07, 0.06], 0xffffff, { at: [0, 1.77, -0.18], glow: 1 }),
];

export class Team {
  private readonly crowd;
  private unseen: number | undefined;
  private readonly strides = new Map<number, number>();

  constructor(
    private readonly shell: ArenaShell,
    private readonly world: ArenaWorld,
  ) {
    const vest = box([0.46, 0.06, 0.29], 0xeaffb0, { at: [0, 1.2, 0], glow: 0.8 });
    this.crowd = new Crowd(shell.stage, {
      ...humanoid({ head: HEAD, gear: vest }),
      ...gunBones(),
    });
  }

  viewpoints(): Viewpoint[] {
    return [...this.world.rows<PlayerRow>("players")].map(([id, row]) => ({
      id,
      name: this.world.shared.players[id]?.name ?? "",
      eye: above(row, row.stature - EYE_BELOW_TOP_M),
      yaw: row.yaw,
      pitch: row.pitch,
    }));
  }

  /** Nothing for the seat whose eyes the camera is in, whose gun `FirstPerson` shows. */
  muzzle(seat: number): Point | undefined {
    if (seat === this.unseen) return undefined;
    const row = this.world.rows<PlayerRow>("players").get(seat);
    return (
      row && {
        x: row.x - Math.sin(row.yaw),
        y: row.y + row.stature - 0.35 + Math.sin(row.pitch),
        z: row.z - Math.cos(row.yaw),
      }
    );
  }

  /** `unseen` is the seat whose eyes the camera is in. */
  draw(dt_s: number, unseen: number | undefined): void {
    this.unseen = unseen;
    for (const [seat, row] of this.world.rows<PlayerRow>("players")) {
      const player = this.world.shared.players[seat];
      if (!player || seat === unseen) continue;
      const speed = Math.hypot(row.vx, row.vz);
      const stride_m = (this.strides.get(seat) ?? 0) + speed * dt_s;
      this.strides.set(seat, stride_m);
      const sliding = row.stature < STANDING_M && !player.down;
      const gait = {
        stride_m,
        speed,
        pitch: row.pitch,
        airborne: row.airborne > 0,
        sliding,
        aiming: true,
        fallen: +player.down,
      };
      if (player.down || !blocksView(this.shell.stage, row))
        this.crowd.add({ ...row, pitch: 0, tint: SEAT_COLOURS[seat] }, (pose) => {
          walk(pose, gait);
          carry(pose, player.gun);
        });
      const marking = player.down
        ? { text: TEXT.reviveMe(player.name), className: "arena-sign bad", keepOnScreen: true }
        : { text: player.name, givesWay: true };
      this.shell.markers.place(`seat ${seat}`, above(row, row.stature + 0.3), marking);
    }
  }
}
