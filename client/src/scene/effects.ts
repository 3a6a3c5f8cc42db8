/** Particles, tracers, rings and lines: three draw calls for all of them. */
import {
  BoxGeometry,
  Color,
  DoubleSide,
  IcosahedronGeometry,
  MeshBasicMaterial,
  Object3D,
  RingGeometry,
  Vector3,
} from "three";
import { Batch } from "./batch";
import type { Colour, Point } from "./parts";
import type { Stage } from "./stage";

export interface Burst {
  /** One colour, or several to draw from. */
  colour: Colour | readonly Colour[];
  count?: number;
  /** Metres a second, in a random direction. */
  speed?: number;
  /** A velocity that every particle has besides. */
  drift?: Point;
  size_m?: number;
  life_s?: number;
  /** Negative for smoke and bubbles. */
  gravity?: number;
  /** The share of its speed that a particle loses in a second, roughly. */
  drag?: number;
  /** Particles start up to this far from the centre. */
  spread_m?: number;
  /** Swells before it shrinks, as smoke and fire do. */
  swell?: boolean;
}

interface Passing {
  age_s: number;
  life_s: number;
  draw(progress: number, dt_s: number): void;
}

const MAX_PASSING = 1500;
/** Particles are solid, so one that passes close to the eye must not fill the view. */
const MAX_SIZE_RAD = 0.075;
const TRACER_M_PER_S = 220;
const TRACER_LENGTH_M = 7;
const UP = new Vector3(0, 1, 0);
const FORWARD = new Vector3(0, 0, 1);
const node = new Object3D();
const along = new Vector3();

export class Effects {
  private passing: Passing[] = [];
  private readonly specks: Batch;
  private readonly lines: Batch;
  private readonly rings: Batch;

  constructor(private readonly stage: Stage) {
    const solid = new MeshBasicMaterial();
    const sheer = new MeshBasicMaterial({
      transparent: true,
      opacity: 0.7,
      depthWrite: false,
      side: DoubleSide,
    });
    sheer.forceSinglePass = true;
    this.specks = new Batch(stage.scene, new IcosahedronGeometry(1), solid, MAX_PASSING);
    this.lines = new Batch(stage.scene, new BoxGeometry(), solid, MAX_PASSING);
    this.rings = new Batch(stage.scene, new RingGeometry(0.92, 1, 40).rotateX(-Math.PI / 2), sheer, 256);
    stage.beforeDraw((dt_s) => this.advance(Math.min(dt_s, 0.1)));
  }

  burst(at: Point, burst: Burst): void {
    const {
      count = 10,
      speed = 4,
      size_m = 0.08,
      life_s = 0.5,
      gravity = 10,
      drag = 1,
      spread_m = 0,
    } = burst;
    const colours = [burst.colour].flat().map((colour) => new Color(colour));
    for (let index = 0; index < count; index++) {
      const velocity = new Vector3().randomDirection();
      const position = new Vector3().copy(at).addScaledVector(velocity, spread_m * Math.random());
      velocity.multiplyScalar(speed * (0.35 + 0.65 * Math.random()));
      if (burst.drift) velocity.add(burst.drift);
      const size = size_m * (0.6 + 0.6 * Math.random());
      this.start(life_s * (0.7 + 0.6 * Math.random()), (progress, dt_s) => {
        velocity.multiplyScalar(Math.exp(-drag * dt_s)).y -= gravity * dt_s;
        node.position.copy(position.addScaledVector(velocity, dt_s));
        node.rotation.set(index + progress * 3, index * 2, 0);
        const grown = burst.swell ? Math.sin(Math.PI * (0.15 + 0.85 * progress) ** 0.7) : 1 - progress ** 2;
        node.scale.setScalar(
          Math.min(size * grown, MAX_SIZE_RAD * position.distanceTo(this.stage.camera.position)),
        );
        node.updateMatrix();
        this.specks.add(node.matrix, colours[index % colours.length]);
      });
    }
  }

  /** A streak that races from one point to the other. */
  tracer(from: Point, to: Point, colour: Colour, width_m = 0.03): void {
    const [start, end] = [new Vector3().copy(from), new Vector3().copy(to)];
    const length_m = start.distanceTo(end) || 1;
    this.start(Math.max(0.06, length_m / TRACER_M_PER_S), (progress) => {
      const head = Math.min(1, progress + TRACER_LENGTH_M / length_m);
      this.line(start.clone().lerp(end, progress), start.clone().lerp(end, head), colour, width_m);
    });
  }

  /** A straight line that thins away. */
  beam(from: Point, to: Point, colour: Colour, width_m: number, life_s: number): void {
    const [start, end] = [new Vector3().copy(from), new Vector3().copy(to)];
    this.start(life_s, (progress) => this.line(start, end, colour, width_m * (1 - progress)));
  }

  /** A ring that spreads to `radius_m`: a ripple or a shock wave. */
  ripple(at: Point, radius_m: number, colour: Colour, life_s = 0.5, facing: Point = UP): void {
    const [centre, axis] = [new Vector3().copy(at), new Vector3().copy(facing)];
    this.start(life_s, (progress) => this.ring(centre, radius_m * (1 - (1 - progress) ** 2), colour, axis));
  }

  /** A line in this frame only: a fishing line, a tongue, a laser sight. */
  line(from: Point, to: Point, colour: Colour, width_m = 0.02): void {
    along.copy(to).sub(from);
    node.position.copy(from).addScaledVector(along, 0.5);
    node.scale.set(width_m, width_m, along.length());
    node.quaternion.setFromUnitVectors(FORWARD, along.normalize());
    node.updateMatrix();
    this.lines.add(node.matrix, new Color(colour));
  }

  /** A ring in this frame only. */
  ring(at: Point, radius_m: number, colour: Colour, facing: Point = UP): void {
    node.position.copy(at);
    node.scale.setScalar(radius_m);
    node.quaternion.setFromUnitVectors(UP, along.copy(facing).normalize());
    node.updateMatrix();
    this.rings.add(node.matrix, new Color(colour));
  }

  /** A bright ball in this frame only. */
  spark(at: Point, radius_m: number, colour: Colour): void {
    this.specks.add(
      node.matrix.makeScale(radius_m, radius_m, radius_m).setPosition(at.x, at.y, at.z),
      new Color(colour),
    );
  }

  private start(life_s: number, draw: Passing["draw"]): void {
    // A hidden tab draws no frames, so what it started would all play at once on its return.
    if (this.passing.length < MAX_PASSING && !document.hidden) this.passing.push({ age_s: 0, life_s, draw });
  }

  private advance(dt_s: number): void {
    for (const each of this.passing) {
      each.draw(each.age_s / each.life_s, dt_s);
      each.age_s += dt_s;
    }
    this.passing = this.passing.filter((each) => each.age_s < each.life_s);
    for (const batch of [this.specks, this.lines, this.rings]) batch.flush();
  }
}
