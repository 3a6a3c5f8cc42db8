/** The camera in a player's head, and the gun in their hands. */
import { audio } from "playhall/audio";
import type { Shell } from "playhall/hud";
import { preferences } from "playhall/input";
import { around, ball, box, type Colour, cone, model, type Point, rod, type Triple } from "playhall/scene";
import { type Body, EYE_BELOW_TOP_M, wrap } from "playhall/world";
import {
  DirectionalLight,
  Group,
  HemisphereLight,
  MathUtils,
  type Mesh,
  PerspectiveCamera,
  Scene,
  Vector3,
} from "three";
import { GUNS, type GunName } from "./guns";
import { SOUNDS } from "./sounds";

export interface Stance {
  feet: Point;
  yaw: number;
  pitch: number;
  /** The predicted body, or as much as a spectator knows of it. */
  body: Pick<Body, "vx" | "vy" | "vz" | "stature" | "ground" | "slide_ticks">;
  gun: GunName | null;
  aiming?: boolean;
  reloading?: boolean;
}

const GLOVE = 0x5a4c42;
const STEP_M = 2.1;
const AIM_ZOOM = 0.72;
const RUN_M_S = 5.5;
const { damp, lerp, clamp } = MathUtils;

function arm(hand: Triple, elbow: Triple, sleeve: Colour) {
  const wrist = new Vector3(...hand).lerp(new Vector3(...elbow), 0.16).toArray();
  return [
    box([0.052, 0.062, 0.075], GLOVE, { at: hand }),
    rod(hand, wrist, 0.026, GLOVE),
    rod(wrist, elbow, 0.034, sleeve, { taper: 1.5, sides: 6 }),
  ];
}

export class FirstPerson {
  /** From 0 at the hip to 1 down the sights. */
  aim = 0;
  private readonly overlay = { scene: new Scene(), camera: new PerspectiveCamera(52, 1, 0.02, 5) };
  private readonly hands = new Group();
  private readonly flash = model([
    ball([0.03, 0.03, 0.07], 0xfff6cf, { glow: 1, detail: 0 }),
    around(
      5,
      cone(0.016, 0.09, 0xffb63d, { at: [0.05, 0, 0], turn: [0, 0, -Math.PI / 2], glow: 1, sides: 3 }),
    ),
  ]);
  private mesh: Mesh | null = null;
  private holding = "";
  private gun: GunName | null = null;
  private recoil = 0;
  private lowered = 0;
  private thrust = 0;
  private flashFrames = 0;
  private stature_m = 1.8;
  private dip_m = 0;
  private rush = 0;
  private lean = 0;
  private sway = 0;
  private stride_m = 0;
  private last = { yaw: 0, vy: 0, grounded: true, sliding: false, reloading: false };

  /** `sleeve` may be changed later, as to a team's colour. */
  constructor(
    private readonly shell: Pick<Shell<string>, "stage" | "fieldOfView"> & { input: { lookScale: number } },
    public sleeve: Colour = 0x4a6a8a,
  ) {
    const sun = new DirectionalLight(0xfff1dc, 2.2);
    sun.position.set(-1, 2, 0.6);
    this.flash.geometry.rotateX(Math.PI / 2);
    this.overlay.scene.add(this.hands.add(this.flash), sun, new HemisphereLight(0xdfe8ff, 0x8a7060, 1.9));
  }

  /** The shot's flash, kick and sound. */
  fire(): void {
    if (!this.gun) return;
    this.recoil = Math.min(5, this.recoil + GUNS[this.gun].kick);
    this.flashFrames = 2;
    this.flash.rotation.z = Math.random() * Math.PI;
    audio.play(GUNS[this.gun].sound);
  }

  /** A jab with the gun. */
  shove(): void {
    this.thrust = 1;
  }

  /** The point in the world at which the muzzle appears to be, for tracers. */
  get muzzle(): Vector3 {
    const { camera } = this.shell.stage;
    const onScreen = this.flash.getWorldPosition(new Vector3()).project(this.overlay.camera);
    camera.updateMatrixWorld();
    return onScreen.setZ(0.5).unproject(camera).sub(camera.position).setLength(1.2).add(camera.position);
  }

  /** For frames in which some other camera is in use. */
  hide(): void {
    this.shell.stage.overlay = null;
    this.shell.stage.camera.fov = this.shell.fieldOfView;
    this.shell.input.lookScale = 1;
  }

  update(dt_s: number, stance: Stance): void {
    const { body } = stance;
    const speed = Math.hypot(body.vx, body.vz);
    this.sound(dt_s, stance, speed);
    this.hold(stance.gun);
    this.aim = damp(this.aim, stance.aiming && !stance.reloading ? 1 : 0, 16, dt_s);
    this.recoil = damp(this.recoil, 0, 11, dt_s);
    this.thrust = damp(this.thrust, 0, 7, dt_s);
    this.lowered = damp(this.lowered, stance.reloading ? 0.6 : 0, 11, dt_s);
    this.stature_m = damp(this.stature_m, body.stature, 14, dt_s);
    this.dip_m = damp(this.dip_m, 0, 8, dt_s);
    this.rush = damp(this.rush, clamp((speed - RUN_M_S) / 6, 0, 1), 7, dt_s);
    this.lean = damp(this.lean, body.slide_ticks > 0 ? 1 : 0, 10, dt_s);
    this.sway = damp(this.sway, clamp(wrap(stance.yaw - this.last.yaw) / (dt_s || 1), -4, 4), 10, dt_s);
    this.last.yaw = stance.yaw;
    const motion = Number(preferences.motion);
    const bob = motion * Math.min(1, speed / 8) * (1 - this.lean) * (1 - 0.85 * this.aim);
    this.placeCamera(stance, motion, bob);
    this.placeGun(motion, bob);
  }

  private placeCamera({ feet, yaw, pitch }: Stance, motion: number, bob: number): void {
    const { stage, input, fieldOfView } = this.shell;
    const rise_m = 0.025 * bob * Math.sin((2 * Math.PI * this.stride_m) / STEP_M) - motion * this.dip_m;
    stage.camera.position.set(feet.x, feet.y + this.stature_m - EYE_BELOW_TOP_M + rise_m, feet.z);
    stage.camera.rotation.set(pitch + motion * 0.005 * this.recoil, yaw, motion * 0.05 * this.lean);
    input.lookScale = lerp(1, AIM_ZOOM, this.aim);
    stage.camera.fov = fieldOfView * input.lookScale * (1 + motion * 0.1 * this.rush);
    stage.overlay = this.gun && this.overlay;
    this.overlay.camera.aspect = stage.camera.aspect;
    this.overlay.camera.updateProjectionMatrix();
  }

  private placeGun(motion: number, bob: number): void {
    if (!this.gun) return;
    const { aim, recoil, lowered, thrust } = this;
    const phase = (Math.PI * this.stride_m) / STEP_M;
    const { sight_m } = GUNS[this.gun];
    const hip = (1 - aim) * Math.min(1, this.overlay.camera.aspect);
    this.hands.position.set(
      0.2 * hip + 0.012 * bob * Math.sin(phase) - 0.13 * thrust,
      -sight_m -
        0.09 * (1 - aim) -
        0.01 * bob * Math.abs(Math.cos(phase)) -
        0.2 * lowered -
        0.15 * motion * this.dip_m,
      lerp(-0.62, -0.46, aim) + 0.022 * recoil - 0.2 * thrust,
    );
    this.hands.rotation.set(
      0.075 * recoil * (1 - 0.6 * aim) - 0.7 * lowered,
      0.04 * hip - 0.012 * motion * this.sway * hip + 0.7 * thrust,
      0.35 * this.lean * hip + 0.6 * lowered + 0.6 * thrust,
    );
    this.flash.visible = this.flashFrames-- > 0;
  }

  private hold(gun: GunName | null): void {
    if (`${gun} ${this.sleeve}` === this.holding) return;
    this.holding = `${gun} ${this.sleeve}`;
    this.gun = gun;
    this.mesh?.removeFromParent().geometry.dispose();
    if (!gun) return;
    const { parts, support, muzzle, kick } = GUNS[gun];
    const arms = [
      arm([0.004, -0.02, 0.025], [0.16, -0.26, 0.46], this.sleeve),
      arm(support, [-0.26, -0.32, 0.34], this.sleeve),
    ];
    this.mesh = model([parts, arms]);
    this.hands.add(this.mesh);
    this.flash.position.set(...muzzle);
    this.flash.scale.setScalar(0.8 + kick / 4);
    this.lowered = 1;
    audio.play(SOUNDS.draw);
  }

  private sound(dt_s: number, { body, reloading = false }: Stance, speed: number): void {
    const { last } = this;
    const [grounded, sliding] = [body.ground >= 0, body.slide_ticks > 0];
    const steps = Math.floor(this.stride_m / STEP_M);
    if (grounded && !sliding) this.stride_m += speed * dt_s;
    if (Math.floor(this.stride_m / STEP_M) > steps) audio.play(SOUNDS.step, { vary: 0.2 });
    if (sliding && !last.sliding) audio.play(SOUNDS.slide);
    if (reloading && !last.reloading) audio.play(SOUNDS.reload);
    if (grounded && !last.grounded && last.vy < -3) {
      this.dip_m = Math.min(0.3, -last.vy / 50);
      audio.play(SOUNDS.land);
    }
    Object.assign(last, { grounded, sliding, reloading, vy: body.vy });
  }
}
