/** A course's scenery, and the things in it that move by themselves: lotuses, updrafts and the goal's beam. */
import { type Effects, model, type Stage, scenery } from "playhall/scene";
import { CylinderGeometry, DoubleSide, Group, MathUtils, Mesh, MeshBasicMaterial, Vector3 } from "three";
import type { Figure } from "../cast";
import { Mode } from "../motion/modes";
import { type Course, goalOf, type Shared, type Updraft } from "../protocol";
import { type Clearing, clouds } from "./clouds";
import { island, LOTUS, PAD_TOP_M } from "./islands";
import { PALETTES } from "./palettes";
import { pond } from "./pond";

const BEAM_M = 330;
const DRAFT_STRANDS = 3;

function column(colour: number, opacity: number): Mesh {
  const shape = new CylinderGeometry(1, 1, 1, 20, 1, true).translate(0, 0.5, 0);
  const sheer = { transparent: true, depthWrite: false, side: DoubleSide, fog: false, forceSinglePass: true };
  return new Mesh(shape, new MeshBasicMaterial({ color: colour, opacity, ...sheer }));
}

function clearings({ islands, stages }: Course): Clearing[] {
  const inAir = ([x, , z]: readonly number[], radiusM: number) => ({ x, z, radiusM });
  return [
    ...islands.map(({ at: [x, z] }) => ({ x, z, radiusM: 34 })),
    ...stages.flatMap(({ apex, swarms, heron, updrafts }) => [
      inAir(apex, 24),
      ...swarms.map(({ at, spread_m }) => inAir(at, spread_m + 16)),
      ...(heron ? [inAir(heron.at, 62)] : []),
      ...updrafts.map(({ at: [x, z], radius_m }) => ({ x, z, radiusM: radius_m + 6 })),
    ]),
  ];
}

export class Landscape {
  private course: Course | null = null;
  private group = new Group();
  private lotuses: Mesh[] = [];
  private readonly beam = column(0xffe98a, 0.4);
  private readonly clock = { value: 0 };

  constructor(
    private readonly stage: Stage,
    private readonly effects: Effects,
  ) {
    stage.scene.add(this.beam);
  }

  draw(shared: Shared, frogs: readonly Figure[], landing: boolean, dtS: number, timeS: number): void {
    if (shared.course.title !== this.course?.title) this.build(shared.course);
    this.clock.value = timeS % 3600;
    for (const lotus of this.lotuses) {
      const over = (frog: Figure) => frog.mode === Mode.LAUNCH && frog.modeS < 0.7 && nearTo(lotus, frog);
      const thrower = frogs.find(over);
      const tall = !thrower ? 1 + 0.06 * Math.sin(timeS * 2.4) : thrower.velocity.y > 0 ? 3 : 0.35;
      lotus.scale.y = MathUtils.damp(lotus.scale.y, tall, 16, dtS);
      lotus.scale.x = lotus.scale.z = lotus.scale.y ** -0.35;
      const pulse = (timeS * 0.5) % 1;
      this.effects.ring(
        lotus.position.clone().setY(PAD_TOP_M + 0.1 + 4 * pulse),
        3.2 * (1 - pulse ** 2),
        0xfff0a0,
      );
    }
    for (const draft of shared.course.stages[shared.stage].updrafts) this.swirl(draft, timeS);
    const [x, z] = goalOf(shared).at;
    // Seen from above a beam would hide its island, so it stops short of the camera.
    const heightM = MathUtils.clamp(this.stage.camera.position.y - 30, 0, BEAM_M);
    const fromAfar = Math.hypot(this.stage.camera.position.x - x, this.stage.camera.position.z - z) > 40;
    this.beam.visible = landing;
    this.beam.position.set(x, 0, z);
    this.beam.scale.set(2.5, fromAfar ? BEAM_M : heightM / 2 + 0.1, 2.5);
    if (landing) this.effects.ring({ x, y: 1, z }, 24 + 12 * ((timeS * 0.7) % 1), 0xffe98a);
  }

  /** Strands of wind that wind upward; only the stretch near the camera is drawn finely. */
  private swirl({ at: [x, z], radius_m, bottom_m, top_m }: Updraft, timeS: number): void {
    const eyeY = this.stage.camera.position.y;
    for (let y = bottom_m + ((timeS * 18) % 24); y < top_m; y += 24)
      if (Math.abs(y - eyeY) > 8) this.effects.ring({ x, y, z }, radius_m * 0.97, 0xc8fff0);
    const on = (y: number, strand: number) =>
      new Vector3()
        .setFromCylindricalCoords(radius_m * 0.8, y * 0.14 + strand * 2.1 - timeS * 0.6, y)
        .add({ x, y: 0, z });
    const first = Math.max(bottom_m, Math.floor((eyeY - 100) / 8) * 8) + ((timeS * 22) % 8);
    for (let y = first; y < Math.min(top_m, eyeY + 50); y += 8)
      for (let strand = 0; strand < DRAFT_STRANDS; strand++) {
        this.effects.line(on(y, strand), on(y + 3.5, strand), 0xeafff8, 0.1);
        this.effects.spark(on(y + 3.5, strand), 0.26, strand ? 0xa8f080 : 0xffb3d2);
      }
  }

  private build(course: Course): void {
    const palette = PALETTES[course.sky];
    this.group.traverse((node) => node instanceof Mesh && node.geometry.dispose());
    this.group.removeFromParent();
    this.course = course;
    this.lotuses = course.islands.map(({ at: [x, z] }) =>
      model(LOTUS).translateX(x).translateY(PAD_TOP_M).translateZ(z),
    );
    const islands = course.islands.map((each, index) => scenery(island(each, index * 3)));
    this.group = new Group().add(
      pond(palette, this.clock),
      clouds(palette, clearings(course)),
      ...islands,
      ...this.lotuses,
    );
    this.stage.scene.add(this.group);
    this.stage.sky.set(palette.atmosphere);
    this.stage.castShadows([-150, 0, -150], [150, 10, 150]);
  }
}

const nearTo = ({ position }: Mesh, frog: Figure) =>
  Math.hypot(position.x - frog.position.x, position.z - frog.position.z) < 12;
