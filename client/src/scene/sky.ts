import {
  BackSide,
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  type Scene,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from "three";
import type { Colour, Triple } from "./parts";

export interface Atmosphere {
  zenith: Colour;
  /** Also the colour of the fog. */
  horizon: Colour;
  /** Where fog starts, and where it hides everything. */
  fog_m: readonly [number, number];
  sun: Colour;
  /** Points toward the sun. */
  sunDirection: Triple;
  /** About 2 for daylight. */
  sunStrength: number;
  /** The light in the shade: from above, from below, and how much (about 1.5). */
  skyLight: Colour;
  groundLight: Colour;
  shadeStrength: number;
}

export const DAYLIGHT: Atmosphere = {
  zenith: 0x3d8be0,
  horizon: 0xd6ebf5,
  fog_m: [60, 320],
  sun: 0xfff0d4,
  sunDirection: [0.55, 0.75, 0.35],
  sunStrength: 2.1,
  skyLight: 0xcfe2ff,
  groundLight: 0xc9ad8c,
  shadeStrength: 1.7,
};

const VERTEX = `
  varying vec3 direction;
  void main() {
    direction = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }`;
const FRAGMENT = `
  uniform vec3 zenith, horizon, sun, toSun;
  varying vec3 direction;
  void main() {
    vec3 ray = normalize(direction);
    float low = 1.0 - max(ray.y, 0.0), near = max(dot(ray, toSun), 0.0);
    float glare = 0.3 * pow(near, 24.0) * (1.0 - low * low * low * low) + smoothstep(0.9988, 0.9992, near);
    gl_FragColor = vec4(mix(zenith, horizon, low * low * low) + sun * glare, 1.0);
    #include <colorspace_fragment>
  }`;

/** The dome, the fog and the two lights. */
export class Sky {
  readonly sun = new DirectionalLight();
  readonly toSun = new Vector3();
  private readonly shade = new HemisphereLight();
  private readonly fog = new Fog(0);
  private readonly zenith = new Color();

  constructor(scene: Scene) {
    const uniforms = {
      zenith: { value: this.zenith },
      horizon: { value: this.fog.color },
      sun: { value: this.sun.color },
      toSun: { value: this.toSun },
    };
    const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT };
    const material = new ShaderMaterial({ uniforms, ...shaders, side: BackSide, depthWrite: false });
    const dome = new Mesh(new SphereGeometry(10, 12, 8), material);
    dome.frustumCulled = false;
    // Drawn after everything solid, so that only the pixels that show sky pay for it.
    dome.renderOrder = 1;
    scene.fog = this.fog;
    scene.add(dome, this.sun, this.sun.target, this.shade);
  }

  /** Moves `share` of the way to the atmosphere; call it each frame with a small share to fade. */
  set(atmosphere: Atmosphere, share = 1): void {
    const toward = (from: number, to: number) => from + (to - from) * share;
    this.zenith.lerp(new Color(atmosphere.zenith), share);
    this.fog.color.lerp(new Color(atmosphere.horizon), share);
    this.fog.near = toward(this.fog.near, atmosphere.fog_m[0]);
    this.fog.far = toward(this.fog.far, atmosphere.fog_m[1]);
    this.sun.color.lerp(new Color(atmosphere.sun), share);
    this.sun.intensity = toward(this.sun.intensity, atmosphere.sunStrength);
    this.shade.color.lerp(new Color(atmosphere.skyLight), share);
    this.shade.groundColor.lerp(new Color(atmosphere.groundLight), share);
    this.shade.intensity = toward(this.shade.intensity, atmosphere.shadeStrength);
    if (share < 1) return;
    this.toSun.set(...atmosphere.sunDirection).normalize();
    this.sun.position
      .copy(this.sun.target.position)
      .addScaledVector(this.toSun, this.sun.shadow.camera.far / 2);
  }

  /** Fits the sun's shadow map around a sphere. */
  cover(centre: Vector3, radius_m: number, texels: number): void {
    const { shadow } = this.sun;
    this.sun.castShadow = true;
    this.sun.target.position.copy(centre);
    this.sun.position.copy(centre).addScaledVector(this.toSun, radius_m * 2);
    const sides = { left: -radius_m, right: radius_m, top: radius_m, bottom: -radius_m };
    Object.assign(shadow.camera, sides, { near: 0, far: radius_m * 4 }).updateProjectionMatrix();
    shadow.mapSize.set(texels, texels);
    shadow.normalBias = (3 * radius_m) / texels;
    shadow.bias = -0.0002;
  }
}
