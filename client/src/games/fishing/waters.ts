/** What lies on the lake besides floats: bubbles, the bonus spot, traps, beacons, ducks, and the area's edge. */
import type { Shell } from "playhall/hud";
import { Crowd, cone, cylinder, model, type Parts, rod, scatter } from "playhall/scene";
import { TICKS_PER_S } from "playhall/world";
import type { Mesh } from "three";
import type { Floats } from "./floats";
import { BEACON_BUOY, DUCK, SPOT_BUOY, TRAP } from "./models";
import { BEACON, DANGER, FOAM, GOLD, ICE, WOOD } from "./palette";
import type { Contest, Lake, Venue } from "./protocol";
import type { Shore } from "./scenery/shore";
import { TEXT } from "./strings";

const BUBBLES_IN_PATCH = 22;
const POST_GAP_M = 3.5;
const FLAGS = [0xff5a4d, 0xfff6dd, 0xffd447];

/** Bunting on posts all round the area, on land and water alike. */
function fence([west, north, east, south]: Venue["area"]): Parts {
  const corners = [
    [west, north],
    [east, north],
    [east, south],
    [west, south],
    [west, north],
  ];
  return corners.slice(1).map(([toX, toZ], side) => {
    const [x, z] = corners[side];
    const spans = Math.max(1, Math.round(Math.hypot(toX - x, toZ - z) / POST_GAP_M));
    const along = (span: number, y: number) =>
      [x + ((toX - x) * span) / spans, y, z + ((toZ - z) * span) / spans] as const;
    return Array.from({ length: spans }, (_, span) => [
      cylinder(0.07, 2, WOOD.dark, { at: along(span, 0.3), sides: 4 }),
      rod(along(span, 1.2), along(span + 1, 1.2), 0.025, 0xfff6dd, { sides: 3, glow: 0.6 }),
      FLAGS.map((colour, flag) =>
        cone(0.24, 0.5, colour, {
          at: along(span + (flag + 1) / 4, 0.95),
          turn: [Math.PI, (side * Math.PI) / 2, 0],
          scale: [1.3, 1, 0.1],
          sides: 4,
          glow: 0.6,
        }),
      ),
    ]);
  });
}

export class Waters {
  /** Whether each patch of bubbles is labelled, for a player who has yet to try one. */
  namesBubbles = false;
  private readonly crowds;
  private edge: { area: string; mesh: Mesh } | null = null;

  constructor(
    private readonly shell: Shell<string>,
    private readonly lake: Lake,
    private readonly shore: Shore,
    private readonly floats: Floats,
  ) {
    const crowd = (parts: Parts) => new Crowd(shell.stage, { whole: { parts } }, 0);
    this.crowds = {
      trap: crowd(TRAP),
      beacon: crowd(BEACON_BUOY),
      spot: crowd(SPOT_BUOY),
      duck: crowd(DUCK),
    };
  }

  draw(venue: Venue, now_s: number): void {
    this.drawEdge(venue.area);
    this.drawSpot(venue, now_s);
    this.drawDucks(now_s);
    const { contest } = this.lake.shared;
    if (!contest) return;
    for (const patch of contest.bubbles) this.drawBubbles(patch, now_s);
    this.drawItems(contest, now_s);
  }

  private afloat(x: number, z: number, above_m = 0.04) {
    return { x, y: this.shore.surface + above_m, z };
  }

  private drawEdge(area: Venue["area"]): void {
    if (this.edge?.area === String(area)) return;
    this.edge?.mesh.removeFromParent().geometry.dispose();
    this.edge = { area: String(area), mesh: model(fence(area)) };
    this.shell.stage.scene.add(this.edge.mesh);
  }

  private drawSpot({ fishspot: [x, z] }: Venue, now_s: number): void {
    const { effects, markers } = this.shell;
    const { "radius-metres": radius_m, multiplier } = this.lake.shared.settings["bonus-spot"];
    effects.ring(this.afloat(x, z), radius_m, GOLD);
    this.crowds.spot.add({ ...this.afloat(x, z, 0), yaw: now_s * 0.6, roll: 0.08 * Math.sin(now_s * 1.7) });
    for (let index = 0; index < 9; index++) {
      const [rise, turn] = [(now_s * 0.4 + scatter(index)) % 1, index * 2.4];
      const out_m = radius_m * Math.sqrt(scatter(index, 1));
      effects.spark(
        this.afloat(x + Math.sin(turn) * out_m, z + Math.cos(turn) * out_m, rise * 1.4),
        0.1 * (1 - rise),
        GOLD,
      );
    }
    if (this.lake.shared.contest || this.lake.mine.wizard)
      markers.place("spot", this.afloat(x, z, 2.2), {
        text: TEXT.bonusSpot(multiplier),
        className: "spot",
        givesWay: true,
      });
  }

  private drawDucks(now_s: number): void {
    const [west, north, east, south] = this.shore.extent;
    for (let duck = 0; duck < 3; duck++) {
      const turn = now_s * 0.11 - duck * 0.3;
      const x = west + (east - west) * 0.34 + Math.cos(turn) * 3.6;
      const z = north + (south - north) * 0.27 + Math.sin(turn) * 3.6;
      this.crowds.duck.add({ ...this.afloat(x, z, 0), yaw: Math.PI - turn, scale: duck ? 0.8 : 1.4 });
    }
  }

  private drawBubbles({ start, end, since, until }: Contest["bubbles"][number], now_s: number): void {
    const { effects } = this.shell;
    const { tick, shared } = this.lake;
    const share = (tick - since) / (until - since);
    const [x, z] = [0, 1].map((axis) => start[axis] + (end[axis] - start[axis]) * share);
    const strength = Math.max(0, Math.min(1, (tick - since) / 30, (until - tick) / 120));
    const radius_m = shared.settings.bubbles["radius-metres"];
    if (this.namesBubbles && strength === 1)
      this.shell.markers.place(`bubbles ${since} ${start}`, this.afloat(x, z, 0.9), {
        text: TEXT.bubbles,
        className: "bubbles",
        givesWay: true,
      });
    for (let index = 0; index < BUBBLES_IN_PATCH * strength; index++) {
      const age = now_s * 0.9 + scatter(index, since);
      const [life, round] = [age % 1, Math.floor(age)];
      const [turn, out_m] = [scatter(index, round) * 7, radius_m * 0.9 * Math.sqrt(scatter(round, index))];
      const at = this.afloat(x + Math.sin(turn) * out_m, z + Math.cos(turn) * out_m);
      if (life < 0.6) effects.spark({ ...at, y: at.y + life * 0.6 }, 0.05 + life * 0.17, FOAM);
      else effects.ring(at, (life - 0.45) * 1.1, FOAM);
    }
    for (let fish = 0; fish < 3; fish++) {
      const turn = now_s * 0.9 + fish * 2.1;
      const [atX, atZ] = [x + Math.cos(turn) * radius_m * 0.7, z + Math.sin(turn) * radius_m * 0.7];
      this.floats.fish(atX, atZ, Math.PI - turn, 0.5 * strength, now_s * 12 + fish, 0x246f8c);
    }
  }

  private drawItems(contest: Contest, now_s: number): void {
    const { effects } = this.shell;
    const { items } = this.lake.shared.settings;
    const roll = 0.1 * Math.sin(now_s * 2.2);
    for (const { x, z } of this.lake.mine.traps) {
      this.crowds.trap.add({ ...this.afloat(x, z), yaw: now_s, roll });
      effects.ring(this.afloat(x, z), items["trap-float"]["radius-metres"], DANGER);
    }
    for (const { x, z } of contest.beacons) {
      this.crowds.beacon.add({ ...this.afloat(x, z, 0), roll });
      for (const share of [1, (now_s * 0.6) % 1])
        effects.ring(this.afloat(x, z, 0.05), items["fish-beacon"]["radius-metres"] * share, BEACON);
    }
    for (const { x, z, dx, dz, since } of contest.balls) {
      const flown_m = ((this.lake.tick - since) / TICKS_PER_S) * items["freeze-ball"]["metres-per-second"];
      const at = { x: x + dx * flown_m, y: 1.2, z: z + dz * flown_m };
      effects.spark(at, 0.3, ICE);
      effects.burst(at, { colour: [ICE, FOAM], count: 2, speed: 1, gravity: 2, size_m: 0.12 });
    }
  }
}
