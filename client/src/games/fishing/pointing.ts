/** What lies under the cursor or a finger. */
import type { Point, Stage } from "playhall/scene";
import { Raycaster, Vector2, Vector3 } from "three";
import { castSpot } from "./casting";
import type { Lake, Sign } from "./protocol";
import { signCentre } from "./scenery/boards";
import type { Shore } from "./scenery/shore";

export interface Target {
  /** On the water or the ground. */
  ground: Point;
  /** Where a cast at it would land. */
  water: Point | null;
  sign: number | null;
  /** An opponent's chest. */
  rival: Point | null;
}

const FARTHEST_M = 60;
const SIGN_M = 1.35;
const RIVAL_M = 1.3;
const CHEST_M = 1.1;
const caster = new Raycaster();
const point = new Vector3();

export function pointAt(
  stage: Stage,
  lake: Lake,
  shore: Shore,
  signs: readonly Sign[],
  screen: Vector2,
): Target {
  caster.setFromCamera(screen, stage.camera);
  const { ray } = caster;
  const level = (y: number) => {
    const far_m = ray.direction.y < 0 ? (y - ray.origin.y) / ray.direction.y : FARTHEST_M;
    return ray.at(Math.min(far_m, FARTHEST_M), new Vector3()).setY(y);
  };
  const nearest = (points: Point[], within_m: number) => {
    const misses = points.map((each) => ray.distanceToPoint(point.copy(each)));
    const index = misses.indexOf(Math.min(...misses));
    return misses[index] <= within_m ? index : null;
  };
  const land = level(0);
  const rivals = [...lake.rows("bodies")]
    .filter(([seat]) => seat !== lake.connection.viewer && lake.shared.contest?.anglers[seat])
    .map(([, { x, y, z }]) => ({ x, y: y + CHEST_M, z }));
  const ground = shore.isPool(land.x, land.z) ? level(shore.surface) : land;
  return {
    ground,
    water: waterFor(lake, shore, ground),
    sign: nearest(signs.map(signCentre), SIGN_M),
    rival: rivals[nearest(rivals, RIVAL_M) ?? -1] ?? null,
  };
}

function waterFor({ own, mine, shared }: Lake, shore: Shore, ground: Point): Point | null {
  if (!own || !mine.angler) return null;
  const [west, north, east, south] = shared.venue.area;
  const isOpen = (x: number, z: number) =>
    x >= west && x <= east && z >= north && z <= south && shore.isOpenWater(x, z);
  const spot = castSpot(own, ground, shared.settings.cast["range-metres"], isOpen);
  return spot && { ...spot, y: shore.surface };
}

export function screenPoint(canvas: HTMLElement, { clientX, clientY }: PointerEvent): Vector2 {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2);
}
