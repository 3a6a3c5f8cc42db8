import { MathUtils, Quaternion, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import {
  type Candidate,
  kept,
  type Lock,
  type Sight,
  switched,
  toggled,
} from "../../src/games/toad/camera/lock";
import { onScreen, orientation, type Pose } from "../../src/games/toad/camera/pose";
import { type Clearance, Rig } from "../../src/games/toad/camera/rig";
import { MODE_NAMES, Mode } from "../../src/games/toad/motion/modes";
import { shippedCamera } from "./shipped";

const TUNING = shippedCamera();
const ASPECT = 16 / 9;
const DT_S = 1 / 60;
const DOWN = -Math.PI / 2;
const facing = ({ yaw, pitch }: Pose) => new Vector3(0, 0, -1).applyEuler(orientation(yaw, pitch));

/** A frog, some enemies and a camera, with the lock kept as the game keeps it. */
class Take {
  readonly rig: Rig;
  position = new Vector3(0, 300, 0);
  velocity = new Vector3();
  enemies: Candidate[] = [];
  lock: Lock | null = null;
  steering = { yaw: 0, pitch: 0, fovEffects: true, widerDeg: 0 };
  /** The most that the camera has turned, and moved against the frog, in one frame. */
  worst = { turnDeg: 0, stepM: 0 };
  private mode: number = Mode.FALL;
  private modeS = 0;

  constructor(mode: number = Mode.FALL, clearance?: Clearance) {
    this.rig = new Rig(TUNING, 0, clearance);
    if (mode === Mode.STAND) this.position.set(0, 0.4, 0);
    this.run(3, mode);
    this.worst = { turnDeg: 0, stepM: 0 };
  }

  get pose(): Pose {
    return this.rig.pose;
  }

  get sight(): Sight {
    return {
      frog: this.position,
      pose: this.pose,
      aspect: ASPECT,
      rangeM: 50,
      slackM: 4,
      enemies: this.enemies,
    };
  }

  place(point = this.position as { x: number; y: number; z: number }): Vector3 {
    return onScreen(this.pose, ASPECT, point);
  }

  add(id: number, x: number, y: number, z: number): Candidate {
    this.enemies.push({ id, ...new Vector3(x, y, z).add(this.position) });
    return this.enemies[this.enemies.length - 1];
  }

  run(seconds: number, mode = this.mode, each: () => void = () => undefined): void {
    if (mode !== this.mode) [this.mode, this.modeS] = [mode, 0];
    for (let frame = 0; frame < Math.round(seconds / DT_S); frame++) {
      const turned = new Quaternion().setFromEuler(orientation(this.pose.yaw, this.pose.pitch));
      const arm = this.pose.position.clone().sub(this.position);
      this.position.addScaledVector(this.velocity, DT_S);
      this.lock = kept(this.lock, this.sight);
      const enemy = this.enemies.find(({ id }) => id === this.lock?.id);
      const target = enemy && this.lock ? { ...enemy, ...this.lock } : null;
      const { position, velocity, modeS } = this;
      this.rig.update(
        { mode, modeS, position, velocity, heading: 0, slope: 0, groundY: 0, target },
        this.steering,
        DT_S,
      );
      this.modeS += DT_S;
      const turn = turned.angleTo(new Quaternion().setFromEuler(orientation(this.pose.yaw, this.pose.pitch)));
      this.worst.turnDeg = Math.max(this.worst.turnDeg, MathUtils.radToDeg(turn));
      this.worst.stepM = Math.max(this.worst.stepM, arm.add(position).distanceTo(this.pose.position));
      each();
    }
  }

  /** Seconds until the camera has stopped turning. */
  settling(mode: number): number {
    let [elapsedS, stillFromS, last] = [0, 0, facing(this.pose)];
    this.run(4, mode, () => {
      elapsedS += DT_S;
      if (facing(this.pose).distanceTo(last) > 1e-7) stillFromS = elapsedS;
      last = facing(this.pose);
    });
    return stillFromS;
  }

  lockedOn(x: number, y: number, z: number): Candidate {
    const enemy = this.add(1, x, y, z);
    this.lock = toggled(null, this.sight);
    this.run(3, Mode.HOVER);
    return enemy;
  }
}

describe("in the air", () => {
  test("it looks straight down with the frog centred, however the frog leans", () => {
    const take = new Take();
    take.velocity.set(7, -14, -7);
    take.run(1, Mode.FALL, () => expect(Math.hypot(take.place().x, take.place().y)).toBeLessThan(1e-6));
    expect(facing(take.pose).y).toBeCloseTo(-1, 9);
  });

  test.each([
    ["dash", Mode.DASH, 0.25, Mode.FALL, "x"],
    ["dive", Mode.DIVE, 0.5, Mode.DIVE, "y"],
  ] as const)(
    "a %s pushes the frog a little off centre, and it settles back",
    (_, mode, seconds, after, axis) => {
      const take = new Take();
      take.velocity.set(40, 0, 0);
      take.run(seconds, mode);
      expect(take.place()[axis]).toBeGreaterThan(0.1);
      expect(take.place()[axis]).toBeLessThan(0.35);
      take.run(1, after);
      expect(Math.abs(take.place()[axis])).toBeLessThan(0.005);
    },
  );

  test("each action has its own field of view, unless the effect is off", () => {
    const take = new Take();
    const reached = (mode: number) => {
      take.run(1.5, mode);
      return Math.round(take.pose.fovDeg);
    };
    const modes = Object.values(Mode).filter((mode) => mode >= Mode.LAUNCH);
    const wanted = modes.map((mode) => TUNING[`${MODE_NAMES[mode]}_fov_deg` as keyof typeof TUNING]);
    expect(modes.map(reached)).toEqual(wanted);
    expect(new Set([...wanted, TUNING.ground_fov_deg]).size).toBe(modes.length + 1);
    take.steering.fovEffects = false;
    expect(new Set(modes.map(reached)).size).toBe(1);
  });

  test("the player turns it about the vertical and no other axis", () => {
    const take = new Take();
    const start = take.pose.position.clone();
    Object.assign(take.steering, { yaw: 0.02, pitch: 0.05 });
    take.run(1);
    expect([take.pose.yaw, take.pose.pitch]).toEqual([expect.closeTo(1.2), DOWN]);
    expect(take.pose.position.distanceTo(start)).toBeLessThan(1e-6);
  });
});

describe("on the ground", () => {
  test("it is behind the frog and does not bob with its leaps", () => {
    const take = new Take(Mode.STAND);
    const heightM = take.pose.position.y;
    take.velocity.z = -5.7;
    let frame = 0;
    take.run(2, Mode.LEAP, () => {
      take.position.y = 0.4 + 0.55 * Math.abs(Math.sin((frame++ * Math.PI) / 21));
      expect(take.pose.position.y).toBeCloseTo(heightM, 6);
      expect(take.pose.position.z).toBeGreaterThan(take.position.z + 5);
    });
  });

  test("it never enters a wall, and backs out gently once past it", () => {
    const wallZ = 3;
    const take = new Take(Mode.STAND, (from, to) => (to.z > wallZ ? (wallZ - from.z) / (to.z - from.z) : 1));
    take.steering.yaw = 0.1;
    take.run(3, Mode.STAND, () => expect(take.pose.position.z).toBeLessThan(wallZ - 0.1));
    take.steering.yaw = Math.PI - take.pose.yaw;
    take.run(DT_S);
    take.steering.yaw = 0;
    const distanceM = () => Math.hypot(take.pose.position.x, take.pose.position.z);
    expect(distanceM()).toBeLessThan(6);
    take.run(2);
    expect(distanceM()).toBeGreaterThan(7.3);
  });

  test("it does not jump at a launch or at a landing", () => {
    const take = new Take(Mode.STAND);
    for (const mode of [Mode.LAUNCH, Mode.FALL, Mode.STAND]) take.run(3, mode);
    expect(take.worst.stepM).toBeLessThan(0.5);
  });
});

describe("locked on", () => {
  test.each([
    [20, -20, -10, -1],
    [-20, -20, -10, 1],
    [0, 10, -30, -1],
  ])("it faces an enemy at (%d, %d, %d) and keeps the frog to one side", (x, y, z, side) => {
    const take = new Take();
    const enemy = take.lockedOn(x, y, z);
    expect(Math.hypot(take.place(enemy).x, take.place(enemy).y)).toBeLessThan(0.12);
    expect(Math.sign(take.place().x)).toBe(side);
    expect(Math.abs(take.place().x)).toBeGreaterThan(0.3);
    expect(Math.abs(take.place().x)).toBeLessThan(0.6);
  });

  test("a lock by hand prefers what is in view, and a switch visits every target in range", () => {
    const take = new Take();
    take.add(3, 0, 10, 0);
    take.add(5, 2, -40, 0);
    take.add(7, 0, -51, 0);
    take.add(9, 30, -30, 0);
    const visited = [toggled(null, take.sight)];
    for (let press = 0; press < 3; press++) visited.push(switched(visited[press], take.sight));
    expect(visited.map((lock) => lock?.id)).toEqual([5, 9, 3, 5]);
    expect(toggled(visited[0], take.sight)).toBeNull();
  });

  const LOSSES = {
    dies: (take: Take) => take.enemies.shift(),
    "leaves range": (take: Take) => Object.assign(take.enemies[0], { z: -55 }),
  };
  describe.each(Object.entries(LOSSES))("when the target %s", (_, lose) => {
    test("another in view is taken at once, even if one out of view is nearer", () => {
      const take = new Take();
      take.lockedOn(0, 0, -30);
      take.add(2, 0, 0, 10);
      take.add(3, 15, -5, -35);
      lose(take);
      take.run(DT_S);
      expect(take.lock).toEqual({ id: 3, unseen: false });
      expect(DT_S + take.settling(Mode.HOVER)).toBeCloseTo(0.45, 1);
    });

    test("one that is only out of view takes 1.5 s longer to turn to", () => {
      const take = new Take();
      take.lockedOn(0, 0, -30);
      const behind = take.add(2, 5, 0, 20);
      lose(take);
      expect(take.settling(Mode.HOVER)).toBeCloseTo(0.45 + 1.5, 1);
      expect(take.lock).toEqual({ id: 2, unseen: true });
      expect(Math.abs(take.place(behind).x)).toBeLessThan(0.15);
    });

    test("with none left it lets go and blends to the fall's camera over 2 s", () => {
      const take = new Take();
      take.lockedOn(0, 0, -30);
      lose(take);
      take.worst = { turnDeg: 0, stepM: 0 };
      expect(take.settling(Mode.FALL)).toBeCloseTo(2, 1);
      expect([take.lock, take.pose.pitch]).toEqual([null, DOWN]);
      expect(Math.hypot(take.place().x, take.place().y)).toBeLessThan(1e-6);
      expect(take.worst.turnDeg).toBeLessThan(1.2);
    });
  });

  test.each([-25, 25])(
    "passing straight through the vertical of a target %d m up neither snaps nor flips it",
    (y) => {
      for (const missM of [0, 0.01, 2]) {
        const take = new Take();
        const enemy = take.lockedOn(missM, y, -20);
        take.worst = { turnDeg: 0, stepM: 0 };
        take.velocity.z = -10;
        take.run(4, Mode.HOVER, () => {
          expect(Math.abs(take.pose.pitch)).toBeLessThanOrEqual(Math.PI / 2);
          expect(Math.max(Math.abs(take.place(enemy).x), Math.abs(take.place(enemy).y))).toBeLessThan(1);
        });
        expect(take.worst.turnDeg).toBeLessThan(4.5);
      }
    },
  );

  test.each([-25, 25])("a target that hovers %d m straight up does not spin it", (y) => {
    const take = new Take();
    const enemy = take.lockedOn(0, y, 0);
    let frame = 0;
    take.run(3, Mode.HOVER, () => Object.assign(enemy, { x: Math.sin(frame / 9), z: Math.cos(frame++ / 9) }));
    expect(take.pose.yaw).toBeCloseTo(0, 6);
  });

  test("no change of target, however often or far round, turns it faster than 12 degrees a frame", () => {
    const take = new Take();
    const ways = [
      [0, 30, 0],
      [0, -30, 0],
      [1, 0, 30],
      [0, 0, -30],
      [30, 20, 0],
      [-30, -20, 1],
    ];
    for (const [index, [x, y, z]] of ways.entries()) take.add(index + 1, x, y, z);
    for (let press = 0; press < 40; press++) {
      take.lock = switched(take.lock, take.sight);
      take.run(0.05 + (press % 7) * 0.15, Mode.HOVER);
    }
    expect(take.worst.turnDeg).toBeLessThan(12);
    expect(take.worst.stepM).toBeLessThan(1.7);
  });
});
