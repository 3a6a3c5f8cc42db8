/** Draws the enemies, lets them be heard, and marks those that a player must not lose track of. */
import { audio } from "playhall/audio";
import type { Point } from "playhall/scene";
import { clearance } from "playhall/world";
import { LEG, LOOKS, type Sighting } from "./looks";
import {
  type ArenaShell,
  type ArenaWorld,
  above,
  type Breed,
  type EnemyRow,
  type Kill,
  point,
  ROAMING,
  WARNING,
} from "./protocol";
import { CUES, VOICES } from "./sounds";
import { BREEDS } from "./text";

/** What the snapshots do not say about an enemy, since only its animation needs it. */
type Memory = Required<
  Pick<Sighting, "life" | "stride_m" | "health" | "state" | "state_s" | "flash" | "fall">
>;

const STEPS_HEARD_M = 24;
const STRAGGLERS = 3;
/** After this long with no enemy in sight, the nearest are marked. */
const SEEKING_S = 2;
const WRECK_S = 1.4;
const MAX_WRECKS = 30;
const AT_REST = {
  vx: 0,
  vy: 0,
  vz: 0,
  life: 0,
  kind: 0,
  target: 0,
  boss: 0,
  fallen: 0,
  health: 0,
  airborne: 0,
};

export class Enemies {
  private readonly painters;
  private memories = new Map<number, Memory>();
  private unseen_s = 0;
  private wrecks: { kill: Kill; age_s: number }[] = [];

  constructor(
    private readonly shell: ArenaShell,
    private readonly world: ArenaWorld,
  ) {
    const looks = Object.entries({ ...LOOKS, leg: LEG });
    this.painters = Object.fromEntries(
      looks.map(([kind, look]) => [kind, look.open(shell.stage, shell.effects)]),
    );
  }

  died(kill: Kill): void {
    const { colour, bulk, top_m, topples } = LOOKS[kill.enemy];
    const at = point(kill.at, Math.min(1, top_m / 3));
    this.shell.effects.burst(at, {
      colour: [colour, 0x4a4d5c, 0xffd27a],
      count: 16 * bulk,
      speed: 5 + bulk,
      size_m: 0.07 + 0.04 * bulk,
      life_s: 0.7,
      spread_m: 0.3 * bulk,
    });
    audio.play(CUES.scrap, { at, pitch: 1 / Math.sqrt(bulk), vary: 0.15 });
    if (topples && this.wrecks.length < MAX_WRECKS) this.wrecks.push({ kill, age_s: 0 });
  }

  draw(dt_s: number, now_s: number): void {
    const memories = new Map<number, Memory>();
    const sought = this.sought(dt_s);
    for (const [id, row] of this.world.rows<EnemyRow>("enemies")) {
      const kind = this.world.shared.kinds[row.kind];
      if (kind === "shell") continue;
      const memory = this.remember(id, row, dt_s);
      const blink = row.state === WARNING ? 0.12 + 0.12 * Math.sin(memory.state_s * 18) : 0;
      // A large body under steady fire would be white throughout.
      const flash = Math.max(memory.flash, blink) / (kind === "leg" ? LEG : LOOKS[kind]).bulk ** 0.7;
      this.painters[kind]({ ...row, ...memory, flash, time_s: now_s + id, prey: this.prey(row) });
      if (kind !== "leg") {
        this.sound(kind, row, this.memories.get(id) ?? memory, memory);
        this.mark(id, kind, row, sought.includes(id));
      }
      memories.set(id, memory);
    }
    this.memories = memories;
    this.drawWrecks(dt_s);
  }

  private remember(id: number, row: EnemyRow, dt_s: number): Memory {
    const known = this.memories.get(id);
    const { life, health, state } = row;
    if (known?.life !== life)
      return { life, health, state, stride_m: id * 1.6, state_s: 0, flash: 0, fall: row.fallen };
    return {
      life,
      health,
      state,
      stride_m: known.stride_m + Math.hypot(row.vx, row.vz) * dt_s,
      state_s: state === known.state ? known.state_s + dt_s : 0,
      flash: health < known.health ? 0.7 : Math.max(0, known.flash - 6 * dt_s),
      fall: Math.min(row.fallen, known.fall + 2.5 * dt_s),
    };
  }

  private sound(breed: Breed, at: Point, before: Memory, after: Memory): void {
    const { step_m, bulk } = LOOKS[breed];
    if (Math.floor(after.stride_m / step_m) > Math.floor(before.stride_m / step_m))
      audio.play(VOICES[breed].step, { at, range_m: STEPS_HEARD_M * bulk, vary: 0.12 });
  }

  /** The enemies to lead the player to: the last of a wave, or the nearest while none is in sight. */
  private sought(dt_s: number): number[] {
    const { world, shell } = this;
    const { position: eye } = shell.stage.camera;
    const rows = [...world.rows<EnemyRow>("enemies")].filter(
      ([, { kind }]) => world.shared.kinds[kind] in LOOKS,
    );
    const inSight = ([, row]: [number, EnemyRow]) =>
      shell.stage.sees(row, 1) && clearance(world.terrain, eye, above(row, 0.5)) === 1;
    this.unseen_s = rows.some(inSight) ? 0 : this.unseen_s + dt_s;
    if (this.unseen_s < SEEKING_S && world.shared.left > STRAGGLERS) return [];
    rows.sort(([, a], [, b]) => eye.distanceToSquared(a) - eye.distanceToSquared(b));
    return rows.slice(0, STRAGGLERS).map(([id]) => id);
  }

  private mark(id: number, breed: Breed, row: EnemyRow, sought: boolean): void {
    const { top_m } = LOOKS[breed];
    const [key, top] = [`enemy ${id}`, above(row, row.fallen ? top_m / 2 : top_m)];
    const { markers } = this.shell;
    if (row.state === WARNING) markers.place(key, top, { className: "arena-warning", text: "!" });
    else if (row.boss && !this.shell.stage.sees(row, top_m))
      markers.place(`boss ${id}`, above(row, 1), {
        className: "arena-sign warn",
        text: BREEDS[breed].name,
        keepOnScreen: true,
      });
    else if (sought || row.fallen)
      markers.place(key, top, { className: "arena-straggler", keepOnScreen: true, givesWay: true });
  }

  private prey(row: EnemyRow): Point | undefined {
    const { drawn, connection } = this.world;
    return drawn && row.target === connection.viewer
      ? point(drawn)
      : this.world.rows<Point>("players").get(row.target);
  }

  private drawWrecks(dt_s: number): void {
    for (const wreck of this.wrecks) {
      wreck.age_s += dt_s;
      const { kill, age_s } = wreck;
      const at = point(kill.at);
      const ground = this.shell.stage.groundBelow(at) ?? at.y;
      const y = Math.max(ground, at.y - 10 * age_s ** 2) - Math.max(0, age_s - WRECK_S + 0.4);
      const fall = Math.min(1, (age_s * 3.5) ** 2 + 0.01);
      const still = { state: ROAMING, state_s: 0, stride_m: 0, time_s: 0 };
      this.painters[kill.enemy]({ ...AT_REST, ...still, ...at, y, yaw: kill.yaw, fall });
    }
    this.wrecks = this.wrecks.filter(({ age_s }) => age_s < WRECK_S);
  }
}
