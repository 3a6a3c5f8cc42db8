import type { Stage } from "playhall/scene";
import { Color, Float32BufferAttribute, Mesh, PlaneGeometry, ShaderMaterial } from "three";
import { AFTERNOON } from "../palette";
import type { Shore } from "./shore";

const VERTEX = `
  attribute vec3 bed;
  varying vec3 vBed, vWorld;
  void main() {
    vBed = bed;
    vWorld = position;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }`;
const FRAGMENT = `
  uniform float time, gold;
  uniform vec3 shallow, deep, goldShallow, goldDeep, horizon, toSun;
  varying vec3 vBed, vWorld;
  void main() {
    vec2 p = vWorld.xz;
    float a = sin(p.x * 0.9 + time * 0.7 + 1.7 * sin(p.y * 0.8 - time * 0.5));
    float b = sin(p.y * 2.3 + time * 1.1 + 1.4 * sin(p.x * 0.7 + time * 0.4) + a);
    vec3 ray = normalize(vWorld - cameraPosition);
    float depth = smoothstep(0.0, 1.0, vBed.y + 0.05 * a);
    vec3 colour = mix(mix(shallow, deep, depth), mix(goldShallow, goldDeep, depth), gold);
    colour *= (1.0 + 0.05 * b) * (1.0 - 0.38 * vBed.z);
    colour = mix(colour, horizon, 0.62 * pow(1.0 + ray.y, 6.0));
    float toward = max(dot(reflect(ray, normalize(vec3(0.07 * a, 1.0, 0.07 * b))), toSun), 0.0);
    colour += horizon * (0.16 * pow(toward, 10.0) + 0.55 * smoothstep(0.988, 0.994, toward));
    colour += (0.09 + 0.3 * gold) * smoothstep(0.9, 0.96, a * b);
    float foam = 1.0 - smoothstep(0.0, 0.04, vBed.x - 0.13 - 0.07 * sin(time * 1.3 + a));
    gl_FragColor = vec4(mix(colour, vec3(1.0, 0.98, 0.92), 0.75 * foam), 1.0);
    #include <colorspace_fragment>
  }`;

export class Water {
  private readonly uniforms;

  constructor(stage: Stage, shore: Shore) {
    const [west, north, east, south] = shore.extent;
    const sheet = new PlaneGeometry(east - west, south - north, east - west, south - north)
      .rotateX(-Math.PI / 2)
      .translate((west + east) / 2, shore.surface, (north + south) / 2);
    const corners = sheet.getAttribute("position");
    // For each corner: metres of water, how far out it is from 0 to 1, and how much a pier shades it.
    const bed = Array.from({ length: corners.count }, (_, index) => {
      const [x, z] = [corners.getX(index), corners.getZ(index)];
      const shaded = shore.nearPier(x - 0.6, z - 0.5, 0.6);
      return [shore.surface - shore.height(x, z), shore.offshore(x, z) / 6, Number(shaded)];
    });
    sheet.setAttribute("bed", new Float32BufferAttribute(bed.flat(), 3));
    const colour = (hex: number | string) => ({ value: new Color(hex) });
    this.uniforms = {
      time: { value: 0 },
      gold: { value: 0 },
      shallow: colour(0x62d2c0),
      deep: colour(0x1f88ad),
      goldShallow: colour(0xffdd70),
      goldDeep: colour(0xe89a12),
      horizon: colour(AFTERNOON.horizon),
      toSun: { value: stage.sky.toSun },
    };
    const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT };
    stage.scene.add(new Mesh(sheet, new ShaderMaterial({ uniforms: this.uniforms, ...shaders })));
  }

  draw(dt_s: number, golden: boolean): void {
    const { time, gold } = this.uniforms;
    time.value += dt_s;
    gold.value += (Number(golden) - gold.value) * (1 - Math.exp(-2.5 * dt_s));
  }
}
