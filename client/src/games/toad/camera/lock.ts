/** Which enemy the player asks to be locked on. The server decides whether the lock holds. */
import { Vector3, type Vector3Like } from "three";
import { inView, onScreen, type Pose } from "./pose";

export interface Candidate extends Vector3Like {
  id: number;
}

export interface Sight {
  frog: Vector3Like;
  pose: Pose;
  aspect: number;
  rangeM: number;
  /** A lock that is already held lasts this much further. */
  slackM: number;
  /** Living enemies that nobody holds. */
  enemies: readonly Candidate[];
}

export interface Lock {
  id: number;
  /** The last target was lost and this one was out of view, so the camera takes longer over its turn. */
  unseen: boolean;
}

/** How many metres nearer an enemy at the screen's edge must be to rank with one at its centre. */
const EDGE_COST_M = 20;

const distance = (sight: Sight, enemy: Candidate) => new Vector3().subVectors(enemy, sight.frog).length();
const inRange = (sight: Sight) => sight.enemies.filter((enemy) => distance(sight, enemy) <= sight.rangeM);

/** The target that a press of the lock key would take: one in view if there is any. */
export function bestTarget(sight: Sight): Candidate | undefined {
  const reachable = inRange(sight);
  const visible = reachable.filter((enemy) => inView(sight.pose, sight.aspect, enemy));
  const cost = (enemy: Candidate) => {
    const { x, y } = onScreen(sight.pose, sight.aspect, enemy);
    return distance(sight, enemy) + (visible.length ? EDGE_COST_M * Math.hypot(x, y) : 0);
  };
  return (visible.length ? visible : reachable).sort((a, b) => cost(a) - cost(b))[0];
}

export function toggled(lock: Lock | null, sight: Sight): Lock | null {
  const target = lock ? undefined : bestTarget(sight);
  return target ? { id: target.id, unseen: false } : null;
}

/** The next target in range. Going by id visits every one, however they move meanwhile. */
export function switched(lock: Lock | null, sight: Sight): Lock | null {
  if (!lock) return toggled(null, sight);
  const ids = inRange(sight)
    .map((enemy) => enemy.id)
    .sort((a, b) => a - b);
  const id = ids.find((other) => other > lock.id) ?? ids[0];
  return id === undefined || id === lock.id ? lock : { id, unseen: false };
}

/** The same lock while its target lives and is in range; otherwise the best other target, or none. */
export function kept(lock: Lock | null, sight: Sight): Lock | null {
  if (!lock) return null;
  const current = sight.enemies.find((enemy) => enemy.id === lock.id);
  if (current && distance(sight, current) <= sight.rangeM + sight.slackM) return lock;
  const target = bestTarget(sight);
  return target ? { id: target.id, unseen: !inView(sight.pose, sight.aspect, target) } : null;
}
