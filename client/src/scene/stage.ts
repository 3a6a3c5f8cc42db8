/** The canvas, camera, sky and shadows that every 3D game draws on. */
import {
  Box3,
  CircleGeometry,
  Frustum,
  Matrix4,
  MeshBasicMaterial,
  PerspectiveCamera,
  Scene,
  Sphere,
  Vector3,
  WebGLRenderer,
} from "three";
import { Batch } from "./batch";
import { Pacing } from "./pacing";
import type { Point, Triple } from "./parts";
import { Resolution } from "./resolution";
import { type Atmosphere, DAYLIGHT, Sky } from "./sky";
import "./scene.css";

const TEXT = {
  noWebGl:
    "This game needs WebGL 2, which this browser has turned off or lacks. Turn on hardware acceleration, or try another browser.",
  contextLost:
    "The browser took the graphics away. Waiting for them to return; reload the page if they do not.",
};
const MAX_PIXEL_RATIO = 1.5;
const MAX_SHADOWS = 512;

const matrix = new Matrix4();
const sphere = new Sphere();

function notice(parent: HTMLElement, text: string): HTMLElement {
  const element = Object.assign(document.createElement("p"), {
    className: "stage-notice",
    textContent: text,
  });
  element.setAttribute("role", "alert");
  return parent.appendChild(element);
}

/** A stage that fills `parent`, or null, with a message in its place, where there is no WebGL. */
export function openStage(parent: HTMLElement, atmosphere: Atmosphere = DAYLIGHT): Stage | null {
  const canvas = Object.assign(document.createElement("canvas"), { className: "stage" });
  const software = drawsInSoftware();
  const options = {
    antialias: !software,
    alpha: false,
    powerPreference: "high-performance",
  } as const;
  const context = canvas.getContext("webgl2", options) as WebGL2RenderingContext | null;
  if (!context) {
    notice(parent, TEXT.noWebGl);
    return null;
  }
  parent.append(canvas);
  return new Stage(parent, new WebGLRenderer({ canvas, context }), software, atmosphere);
}

function drawsInSoftware(): boolean {
  const probe = document.createElement("canvas").getContext("webgl2");
  const names = probe?.getExtension("WEBGL_debug_renderer_info");
  const name = names ? String(probe?.getParameter(names.UNMASKED_RENDERER_WEBGL)) : "";
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

export class Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(70, 1, 0.1, 2000);
  readonly sky = new Sky(this.scene);
  readonly canvas: HTMLCanvasElement;
  /** The size on the page, in CSS pixels. */
  readonly size = { width: 1, height: 1 };
  /** The height of the ground under a point, for shadows; `drawLevel` sets it. */
  groundBelow: (point: Point) => number | null = () => 0;
  /** Drawn over the world with a depth of its own, as a first-person gun is. */
  overlay: { scene: Scene; camera: PerspectiveCamera } | null = null;
  /** A fixed share of full resolution, or null to follow the frame rate. */
  fixedResolution: number | null = null;
  private readonly resolution = new Resolution();
  private readonly hooks: ((dt_s: number) => void)[] = [];
  private readonly shadows: Batch;
  private readonly frustum = new Frustum();
  private frustumIsStale = true;
  private readonly pacing: Pacing | null;
  private sincePicture_s = 0;
  private drawnSize = "";

  constructor(
    readonly parent: HTMLElement,
    readonly renderer: WebGLRenderer,
    /** True without a graphics card, where costly niceties are left out. */
    readonly software: boolean,
    atmosphere: Atmosphere,
  ) {
    this.canvas = renderer.domElement;
    this.pacing = software ? new Pacing(renderer.getContext() as WebGL2RenderingContext) : null;
    this.camera.rotation.order = "YXZ";
    this.sky.set(atmosphere);
    renderer.autoClear = renderer.info.autoReset = false;
    renderer.shadowMap.enabled = true;
    renderer.shadowMap.autoUpdate = false;
    const shade = { color: 0x05040c, opacity: 0.35, transparent: true, depthWrite: false };
    const disc = new CircleGeometry(1, 14).rotateX(-Math.PI / 2);
    this.shadows = new Batch(this.scene, disc, new MeshBasicMaterial(shade), MAX_SHADOWS);
    const measure = () => {
      Object.assign(this.size, { width: parent.clientWidth || 1, height: parent.clientHeight || 1 });
      this.camera.aspect = this.size.width / this.size.height;
    };
    measure();
    new ResizeObserver(measure).observe(parent);
    this.canvas.addEventListener("webglcontextlost", () => {
      const message = notice(parent, TEXT.contextLost);
      this.pacing?.forget();
      const restore = () => {
        message.remove();
        this.refreshShadows();
      };
      this.canvas.addEventListener("webglcontextrestored", restore, { once: true });
    });
  }

  /** Scenery within these corners casts shadows from the sun. They are drawn once, not every frame. */
  castShadows(min: Triple, max: Triple): void {
    const { center, radius } = new Box3(new Vector3(...min), new Vector3(...max)).getBoundingSphere(sphere);
    this.sky.cover(center, radius, this.software ? 2048 : 4096);
    this.refreshShadows();
  }

  /** Call this after scenery was added or taken away. */
  refreshShadows(): void {
    this.renderer.shadowMap.needsUpdate = true;
  }

  /** A round shadow on the ground under something that moves, in this frame only. */
  shadow(under: Point, radius_m: number): void {
    const ground = this.groundBelow(under);
    if (ground === null) return;
    const size = radius_m * Math.max(0.55, 1 - (under.y - ground) / 20);
    this.shadows.add(matrix.makeScale(size, 1, size).setPosition(under.x, ground + 0.04, under.z));
  }

  sees(point: Point, radius_m: number): boolean {
    if (this.frustumIsStale) {
      this.settleCamera();
      const { projectionMatrix, matrixWorldInverse } = this.camera;
      this.frustum.setFromProjectionMatrix(matrix.multiplyMatrices(projectionMatrix, matrixWorldInverse));
      this.frustumIsStale = false;
    }
    sphere.center.copy(point);
    sphere.radius = radius_m;
    return this.frustum.intersectsSphere(sphere);
  }

  beforeDraw(hook: (dt_s: number) => void): void {
    this.hooks.push(hook);
  }

  /** True while a software renderer is still at work on the last picture. */
  get busy(): boolean {
    return this.pacing?.busy ?? false;
  }

  /** Ends the frame, and draws it unless `busy`. The canvas's `data-draw-calls` then says what it cost. */
  draw(dt_s: number): void {
    const { renderer } = this;
    this.settleCamera();
    for (const hook of this.hooks) hook(dt_s);
    this.shadows.flush();
    this.frustumIsStale = true;
    this.sincePicture_s += dt_s;
    if (this.busy) return;
    this.fit(this.sincePicture_s);
    this.sincePicture_s = 0;
    renderer.info.reset();
    renderer.clear();
    renderer.render(this.scene, this.camera);
    if (this.overlay) {
      renderer.clearDepth();
      renderer.render(this.overlay.scene, this.overlay.camera);
    }
    const calls = String(renderer.info.render.calls);
    if (this.canvas.dataset.drawCalls !== calls) this.canvas.dataset.drawCalls = calls;
    this.pacing?.drew();
  }

  private settleCamera(): void {
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }

  private fit(dt_s: number): void {
    this.resolution.frame(dt_s);
    const ratio =
      Math.min(devicePixelRatio, MAX_PIXEL_RATIO) * (this.fixedResolution ?? this.resolution.share);
    const wanted = `${this.size.width} ${this.size.height} ${ratio}`;
    if (wanted === this.drawnSize) return;
    this.drawnSize = wanted;
    this.renderer.setDrawingBufferSize(this.size.width, this.size.height, ratio);
  }
}
