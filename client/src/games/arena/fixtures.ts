/** The level and what lies in it: gates, traps, pads, stations, dropped weapons and things in flight. */
import { Crowd, type DrawnLevel, drawLevel, type Marking, type Point, placed } from "playhall/scene";
import { GUNS, type Gunfire, type GunName } from "playhall/shooter";
import { ray, TICKS_PER_S, type Zone } from "playhall/world";
import {
  type Area,
  type ArenaShell,
  type ArenaWorld,
  above,
  BOLT,
  GRENADE,
  LOW_AMMO,
  type Moving,
  nextGate,
  point,
} from "./protocol";
import { AREAS, TEXT } from "./text";

const GUN_COLOURS: Record<GunName, string> = {
  pistol: "#ffffff",
  assault_rifle: "#8dff6a",
  heavy_pistol: "#6ab8ff",
  grenade_launcher: "#d79bff",
  short_rifle: "#ffd23c",
};
const FLAMES = [0xfff2b0, 0xffb52e, 0xff6a1f];
const GATE_LIFT_M = 5.2;
const GATE_READ_M = 18;
const FIGHTING_READ_M = 13;
const TRAP_READ_M = 10;
const BLINK_TICKS = 6 * TICKS_PER_S;

const base = ({ low, high }: Zone): Point => ({
  x: (low[0] + high[0]) / 2,
  y: low[1],
  z: (low[2] + high[2]) / 2,
});
const somewhereIn = ({ low, high }: Zone): Point => ({
  x: low[0] + Math.random() * (high[0] - low[0]),
  y: low[1],
  z: low[2] + Math.random() * (high[2] - low[2]),
});
/** How many things happen in this frame, if this many do in a second. */
const occurrences = (perS: number, dt_s: number) => Math.floor(perS * dt_s + Math.random());

export class Fixtures {
  private readonly level: DrawnLevel;
  private readonly guns = {} as Record<GunName, Crowd<"gun">>;

  constructor(
    private readonly shell: ArenaShell,
    private readonly world: ArenaWorld,
    private readonly gunfire: Gunfire,
  ) {
    this.level = drawLevel(shell.stage, world.level);
    for (const name of Object.keys(GUNS) as GunName[]) {
      const parts = placed(GUNS[name].parts, { scale: name.endsWith("pistol") ? 3 : 2.2 });
      this.guns[name] = new Crowd(shell.stage, { gun: { parts } });
    }
  }

  trapAt(trap: number): Point {
    return base(this.zones("trap")[trap]);
  }

  draw(dt_s: number, now_s: number): void {
    this.drawGates(dt_s);
    this.drawTraps(dt_s, now_s);
    this.drawServices(dt_s, now_s);
    this.drawStations();
    this.drawDrops(now_s);
    this.drawMissiles();
    const sparks = {
      colour: FLAMES,
      speed: 3,
      drift: { x: 1, y: 3, z: 0 },
      size_m: 0.06,
      life_s: 2.5,
      gravity: -0.4,
    };
    this.shell.effects.burst({ x: 0, y: 2, z: 0 }, { ...sparks, spread_m: 6, count: occurrences(14, dt_s) });
  }

  private zones(tag: string): Zone[] {
    return this.world.level.zones.filter((zone) => zone.tags.includes(tag));
  }

  /** Far labels would cover enemies, so they wait for the rest between waves. */
  private range(resting_m: number): number {
    return this.world.shared.rest_ends === null ? FIGHTING_READ_M : resting_m;
  }

  /** A label that walls hide, and that shows only from this near. */
  private sign(key: string, at: Point, within_m: number, marking: Marking): void {
    const { position: eye } = this.shell.stage.camera;
    const distance_m = eye.distanceTo(at);
    if (
      distance_m > within_m ||
      ray(this.world.terrain, eye.x, eye.y, eye.z, at.x - eye.x, at.y - eye.y, at.z - eye.z)[4] >= 0
    )
      return;
    this.shell.markers.place(key, at, {
      ...marking,
      className: `arena-sign ${marking.className ?? ""}`,
      givesWay: true,
    });
  }

  /** A label that shows through walls, and waits at the screen's edge until the player turns to it. */
  private beacon(key: string, at: Point, marking: Marking): void {
    const className = `arena-sign ${marking.className ?? ""}`;
    this.shell.markers.place(key, at, { ...marking, className, keepOnScreen: true });
  }

  private drawGates(dt_s: number): void {
    const { shared, mine } = this.world;
    for (const zone of this.zones("gate")) {
      const area = zone.name as Area;
      const [price, bars] = [shared.gates[area], this.level.named.get(area)];
      if (!bars) continue;
      bars.position.y = price === undefined ? Math.min(GATE_LIFT_M, bars.position.y + 7 * dt_s) : 0;
      this.level.show(area, bars.position.y < GATE_LIFT_M);
      if (price === undefined) continue;
      const { x, z } = base(zone);
      const at = { x: x * 1.1, y: 2.9, z: z * 1.1 };
      const near = this.shell.stage.camera.position.distanceTo(at) < GATE_READ_M;
      const text = near
        ? `${AREAS[area].name}  ${TEXT.price(price)}\n${AREAS[area].lure}`
        : TEXT.price(price);
      const affordable = price <= mine.purse;
      const marking = {
        text: affordable ? `✓ ${text}` : text,
        className: `arena-gate ${affordable ? "affordable" : ""}`,
      };
      if (
        affordable &&
        !(near && this.shell.stage.sees(at, 0)) &&
        area === nextGate(shared)?.[0] &&
        shared.rest_ends !== null
      )
        this.beacon(`gate ${area}`, at, { ...marking, text: `✓ ${AREAS[area].name}` });
      else this.sign(`gate ${area}`, at, this.range(50), marking);
    }
  }

  private drawTraps(dt_s: number, now_s: number): void {
    const { effects } = this.shell;
    const { traps, clock } = this.world.shared;
    this.zones("trap").forEach((zone, index) => {
      const { live_until, ready_at } = traps[index];
      const [at, live, ready] = [base(zone), clock < live_until, clock >= ready_at];
      const flame = {
        colour: FLAMES[Math.floor(now_s * 30) % 3],
        count: 1,
        speed: 1,
        swell: true,
        gravity: -4,
      };
      const size = live ? { size_m: 0.36, drift: { x: 0, y: 6, z: 0 } } : { size_m: 0.09 };
      for (let count = occurrences(live ? 90 : ready ? 14 : 0, dt_s); count > 0; count--)
        effects.burst(somewhereIn(zone), { ...flame, ...size });
      if (ready) effects.ring(above(at, 0.1), 1.4 + 0.15 * Math.sin(now_s * 4), FLAMES[2]);
      const near = this.shell.stage.camera.position.distanceTo(at) < TRAP_READ_M;
      const text = ready
        ? near
          ? TEXT.trapHint
          : TEXT.trap
        : TEXT.seconds(Math.ceil((ready_at - clock) / TICKS_PER_S));
      if (!live)
        this.sign(`trap ${index}`, above(at, 0.6), this.range(24), {
          text,
          className: ready ? "warn" : "cooling",
        });
    });
  }

  private drawServices(dt_s: number, now_s: number): void {
    const { effects } = this.shell;
    for (const zone of this.zones("pad"))
      for (const rise of [0, 1, 2].map((ring) => (now_s * 0.8 + ring / 3) % 1))
        effects.ring(above(base(zone), 0.2 + 2.2 * rise), 0.9 - 0.6 * rise, 0x5fe6ff);
    for (const zone of this.zones("mend"))
      effects.burst(somewhereIn(zone), {
        colour: 0xb8fbff,
        count: occurrences(12, dt_s),
        speed: 0.4,
        gravity: -1.5,
        life_s: 1.6,
      });
    this.zones("bench").forEach((zone, index) => {
      this.sign(`bench ${index}`, above(base(zone), 2), this.range(40), {
        text: TEXT.bench,
        colour: "#d79bff",
      });
    });
  }

  /** A player who is running out is led to the nearest station that would serve them. */
  private drawStations(): void {
    const { shared, mine } = this.world;
    const { position: eye } = this.shell.stage.camera;
    let needed = mine.guns?.some(({ ammo, most, slays }) => !slays && ammo <= most * LOW_AMMO);
    const stations = this.zones("station").filter(({ name }) => !(name in shared.gates));
    for (const zone of stations.sort((a, b) => eye.distanceTo(base(a)) - eye.distanceTo(base(b)))) {
      const wait_s = Math.ceil(((mine.stations?.[zone.name] ?? 0) - shared.clock) / TICKS_PER_S);
      const [key, at, ready] = [`station ${zone.name}`, above(base(zone), 2.3), wait_s <= 0];
      const marking = ready
        ? { text: TEXT.ammo, className: "good" }
        : { text: TEXT.seconds(wait_s), className: "cooling" };
      if (needed && ready) this.beacon(key, at, marking);
      else this.sign(key, at, this.range(50), marking);
      needed &&= !ready;
    }
  }

  private drawDrops(now_s: number): void {
    const { effects } = this.shell;
    const { drops, clock } = this.world.shared;
    drops.forEach(({ gun, at, expires }, index) => {
      const [floor, colour] = [point(at), GUN_COLOURS[gun]];
      if (expires !== null && expires - clock < BLINK_TICKS && now_s % 0.5 < 0.2) return;
      this.guns[gun].add({
        ...above(floor, 0.8 + 0.08 * Math.sin(now_s * 3)),
        yaw: now_s * 1.5,
        flash: 0.08,
      });
      effects.ring(above(floor, 0.08), 0.8, colour);
      effects.line(above(floor, 1.3), above(floor, 3.4), colour, 0.04);
      this.sign(`drop ${index}`, above(floor, 1.3), 14, { text: GUNS[gun].title, colour });
    });
  }

  private drawMissiles(): void {
    const { effects } = this.shell;
    for (const missile of this.world.rows<Moving & { kind: number }>("missiles").values()) {
      if (missile.kind === GRENADE) {
        if (this.shell.stage.camera.position.distanceTo(missile) > 1.5) this.gunfire.grenade(missile);
        continue;
      }
      const size_m = missile.kind === BOLT ? 0.13 : 0.32;
      const tail = {
        x: missile.x - missile.vx / 18,
        y: missile.y - missile.vy / 18,
        z: missile.z - missile.vz / 18,
      };
      effects.spark(missile, size_m, 0xffe0c0);
      effects.line(missile, tail, missile.kind === BOLT ? 0xff4530 : 0xff9a2e, size_m);
    }
  }
}
