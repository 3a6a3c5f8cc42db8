/** The water, the shore and the country round it: what a frog sees from 400 m up. */
import { ball, cone, model, type Parts, rod, scatter } from "playhall/scene";
import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Vector3,
} from "three";
import type { Palette } from "./palettes";

const SPOKES = 56;
const TAU = 2 * Math.PI;

/** The distance from the pond's centre to its shore. */
const shoreM = (angle: number) =>
  335 + 32 * Math.sin(3 * angle + 1) + 20 * Math.sin(5 * angle) + 9 * Math.sin(9 * angle + 2);

/** `out` is 1 at the shore. */
function ground(angle: number, out: number): Vector3 {
  const [x, z] = [Math.cos(angle), Math.sin(angle)].map((part) => part * shoreM(angle) * out);
  const hills = 0.6 + 0.4 * Math.sin(x / 70) * Math.cos(z / 90);
  return new Vector3(x, out <= 1 ? 0 : (out - 1) * 46 * hills, z);
}

/** Rings of flat triangles between these distances out, each coloured by `paint`. */
function rings(outs: readonly number[], paint: (out: number, chance: number) => Color): BufferGeometry {
  const positions: number[] = [];
  const colours: number[] = [];
  const corner = (ring: number, spoke: number) =>
    ground(
      ((spoke + ((outs[ring] > 1.1 || outs[ring] < 0.9 ? ring / 2 : 0) % 1)) / SPOKES) * TAU,
      outs[ring],
    );
  for (let ring = 0; ring + 1 < outs.length; ring++)
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const [a, b] = [corner(ring, spoke), corner(ring, spoke + 1)];
      const [c, d] = [corner(ring + 1, spoke), corner(ring + 1, spoke + 1)];
      [
        [a, b, c],
        [b, d, c],
      ].forEach((face, half) => {
        const colour = paint(
          MathUtils.lerp(outs[ring], outs[ring + 1], 0.33 + half / 3),
          scatter(ring, spoke, half),
        );
        for (const point of face) {
          positions.push(...point.toArray());
          colours.push(...colour.toArray());
        }
      });
    }
  const geometry = new BufferGeometry();
  geometry.setAttribute("position", new Float32BufferAttribute(positions, 3));
  geometry.setAttribute("color", new Float32BufferAttribute(colours, 3));
  geometry.computeVertexNormals();
  return geometry;
}

const GLINTS = `
  vec2 wave = vPond * 0.5 + 1.6 * sin(vPond.yx * 0.23 + timeS * 0.5) + 2.0 * sin(vPond * 0.071);
  float crest = sin(wave.x + timeS) * sin(wave.y * 1.7 - timeS * 0.8);
  float breeze = sin(vPond.x * 0.045 + 2.0 * sin(vPond.y * 0.031)) * sin(vPond.y * 0.052 + timeS * 0.1);
  float near = 1.0 - smoothstep(20.0, 110.0, vFogDepth);
  diffuseColor.rgb *= 1.0 + 0.13 * breeze + 0.1 * near * crest;
  diffuseColor.rgb += vec3(0.12, 0.2, 0.2) * near * smoothstep(0.94, 0.96, crest + 0.04 * breeze);`;

function water(palette: Palette, clock: { value: number }): Mesh {
  const paint = (out: number, chance: number) =>
    new Color(palette.deep).lerp(new Color(palette.shallow), Math.min(1, out ** 3 + chance * 0.025));
  const material = new MeshBasicMaterial({ vertexColors: true });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.timeS = clock;
    shader.vertexShader = `varying vec2 vPond;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      "$&\nvPond = position.xz;",
    );
    shader.fragmentShader = `varying vec2 vPond; uniform float timeS;\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      `$&${GLINTS}`,
    );
  };
  return new Mesh(rings([0, 0.15, 0.3, 0.45, 0.58, 0.7, 0.8, 0.88, 0.95, 1], paint), material);
}

function land(palette: Palette): Mesh {
  const paint = (out: number, chance: number) =>
    new Color(out < 1.04 ? palette.sand : palette.meadow).offsetHSL(
      (chance - 0.5) * 0.04,
      0,
      (chance - 0.5) * 0.05,
    );
  const outs = [1, 1.04, 1.15, 1.3, 1.5, 1.75, 2.05, 2.4, 2.9, 3.6, 4.6, 7];
  return new Mesh(rings(outs, paint), new MeshLambertMaterial({ vertexColors: true }));
}

function woods(palette: Palette): Parts {
  return Array.from({ length: 300 }, (_, index) => {
    const grove = index % 34;
    const angle = scatter(grove, 1) * TAU + (scatter(index, 2) - 0.5) * 0.3;
    const { x, y, z } = ground(angle, 1.1 + scatter(grove, 3) * 0.9 + scatter(index, 4) * 0.25);
    const size = 10 + 10 * scatter(index, 5);
    const colour = palette.trees[grove % palette.trees.length];
    return grove % 3
      ? ball([size, size * 1.1, size], colour, { at: [x, y + size * 0.6, z], detail: 0, mottle: 0.12 })
      : cone(size * 0.8, size * 3, colour, { at: [x, y + size * 1.3, z], sides: 6, mottle: 0.1 });
  });
}

/** Cattails stand in the shallows, well clear of any course. */
function reeds(): Parts {
  return Array.from({ length: 130 }, (_, index) => {
    const { x, z } = ground(
      scatter(index % 17, 7) * TAU + scatter(index, 8) * 0.12,
      0.88 + scatter(index, 9) * 0.12,
    );
    const height = 16 + 18 * scatter(index, 10);
    const lean = (scatter(index, 11) - 0.5) * 7;
    return [
      rod([x, 0, z], [x + lean, height, z], 0.55, 0x5e9e3c, { sides: 3 }),
      rod([x + lean, height, z], [x + lean * 1.2, height * 1.2, z], 1.1, 0x7a4a2a, { sides: 4 }),
    ];
  });
}

/** `clock` holds the time in seconds, for the glints on the water. */
export function pond(palette: Palette, clock: { value: number }): Group {
  return new Group().add(water(palette, clock), land(palette), model([woods(palette), reeds()]));
}
