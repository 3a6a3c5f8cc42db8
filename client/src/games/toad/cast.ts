/** Every frog and enemy where it is to be drawn in this frame: the own frog predicted, the rest interpolated. */
import { TICKS_PER_S } from "playhall/world";
import { Vector3 } from "three";
import { carried, perch } from "./motion/holds";
import { attached, Mode } from "./motion/modes";
import { CENTRE_M } from "./motion/state";
import type { Client, Enemy, EnemyRow, FrogRow } from "./protocol";

export interface Figure {
  seat: number;
  own: boolean;
  mode: number;
  modeS: number;
  /** Its middle. */
  position: Vector3;
  velocity: Vector3;
  yaw: number;
  buttons: number;
  croaking: boolean;
  groundY: number;
  target: Enemy | undefined;
  /** Where it is on the heron's back. */
  perch: [x: number, z: number];
  /** What is still to be eased away of the jump onto or off a carrier. */
  slip: Vector3;
}

export class Cast {
  readonly frogs = new Map<number, Figure>();
  enemies = new Map<number, Enemy>();
  /** Hears of each change of mode, after the figure has taken it. */
  onChange: (figure: Figure, before: number) => void = () => undefined;

  constructor(private readonly client: Client) {}

  get own(): Figure | undefined {
    return this.frogs.get(this.client.connection.viewer);
  }

  /** An enemy goes as soon as its death is known, not when the drawn moment reaches it. */
  readEnemies(): void {
    const living = this.client.newestRows("enemies");
    const drawn = [...this.client.rows<EnemyRow>("enemies")].filter(([id]) => living.has(id));
    this.enemies = new Map(drawn.map(([id, row]) => [id, { ...row, id }]));
  }

  update(dtS: number): void {
    const { own, drawn, connection } = this.client;
    this.readEnemies();
    const rows = new Map(this.client.rows<FrogRow>("frogs"));
    if (own?.active && drawn)
      rows.set(connection.viewer, {
        ...own,
        x: drawn[0],
        y: drawn[1],
        z: drawn[2],
        croaking: own.croak_ticks,
      });
    for (const seat of this.frogs.keys()) if (!rows.has(seat)) this.frogs.delete(seat);
    for (const [seat, row] of rows) this.place(seat, row, dtS);
  }

  private place(seat: number, row: FrogRow, dtS: number): void {
    const { own, connection, shared } = this.client;
    const known = this.frogs.get(seat);
    const mine = own && seat === connection.viewer ? own : null;
    const target = this.enemies.get(row.target);
    const position = new Vector3(row.x, row.y + CENTRE_M, row.z);
    if (attached(row.mode) && target) {
      const [x, y, z] = perch(row, shared.tuning.species[target.kind].radius_m);
      position.set(...carried(target, [x, y + CENTRE_M, z]));
    }
    const changed = known !== undefined && known.mode !== row.mode;
    const slip = known?.slip ?? new Vector3();
    if (changed && attached(known.mode) !== attached(row.mode)) slip.subVectors(known.position, position);
    const figure: Figure = {
      seat,
      own: mine !== null,
      mode: row.mode,
      modeS: mine ? mine.ticks / TICKS_PER_S : known && !changed ? known.modeS + dtS : 0,
      position: position.add(slip.multiplyScalar(Math.exp(-12 * dtS))),
      velocity: new Vector3(row.vx, row.vy, row.vz),
      yaw: row.yaw,
      buttons: row.buttons,
      croaking: row.croaking > 0,
      groundY: mine?.home_y ?? (row.mode === Mode.STAND ? row.y : (known?.groundY ?? 0)),
      target,
      perch: [row.grip_x, row.grip_z],
      slip,
    };
    this.frogs.set(seat, figure);
    if (changed) this.onChange(figure, known.mode);
  }
}
