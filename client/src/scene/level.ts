/** Draws a level's solids and props as a few merged meshes. */
import type { Level, Material, Prop, Solid } from "playhall/world";
import { Group, Mesh, type MeshLambertMaterial, PlaneGeometry, type Texture } from "three";
import { groundFinder } from "./ground";
import { merge, modelMaterial } from "./model";
import { box, type Parts, part, placed, scatter, type Triple } from "./parts";
import { PATTERN_NAMES, patternTexture, TILE_M } from "./patterns";
import { SHAPES, type Shape } from "./props";
import { DAYLIGHT } from "./sky";
import type { Stage } from "./stage";
import { TRIMS } from "./trims";

export interface DrawnLevel {
  /** The solids and props of each name, which a game may move. */
  named: Map<string, Group>;
  show(name: string, shown: boolean): void;
}

/** One mesh: the parts for each pattern in use. */
interface Chunk {
  name: string;
  opacity: number;
  layers: Parts[][];
}

/** The level is cut into this many columns and rows, so that what is behind the camera is not drawn. */
const CUTS = 4;
const LID = new PlaneGeometry().rotateX(-Math.PI / 2);
const RAMP_YAW = { "-z": 0, "-x": Math.PI / 2, "+z": Math.PI, "+x": -Math.PI / 2 };
const MAPPING = `
  vec3 facing = abs(normal);
  bool level = facing.y > 0.95 || (facing.y > 0.3 && facing.z >= facing.x);
  vec2 place = level ? position.xz : facing.y > 0.3 ? position.zx : facing.x > facing.z ? position.zy : position.xy;
  vPattern = vec3(place / ${TILE_M}.0, finish.z);`;

function levelMaterial(patterns: Texture, opacity: number): MeshLambertMaterial {
  const material = Object.assign(modelMaterial(), {
    opacity,
    transparent: opacity < 1,
    depthWrite: opacity === 1,
  });
  const addGlow = material.onBeforeCompile;
  material.onBeforeCompile = (shader, renderer) => {
    addGlow(shader, renderer);
    shader.uniforms.patterns = { value: patterns };
    shader.vertexShader = `varying vec3 vPattern;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      `$&${MAPPING}`,
    );
    shader.fragmentShader =
      `varying vec3 vPattern; uniform sampler2DArray patterns;\n${shader.fragmentShader}`.replace(
        "#include <color_fragment>",
        "$&\ndiffuseColor.rgb *= texture(patterns, vPattern).r;",
      );
  };
  return material;
}

function solidParts({ rises }: Solid, [x, y, z]: Triple, { color, top, glow }: Material): Parts {
  if (rises) {
    const scale: Triple = rises[1] === "x" ? [z, y, x] : [x, y, z];
    return placed(SHAPES.wedge(top ?? color, { glow }), {
      at: [0, y / 2, 0],
      turn: [0, RAMP_YAW[rises], 0],
      scale,
    });
  }
  return [
    box([x, top ? y - 0.02 : y, z], color, {
      at: [0, top ? y / 2 - 0.01 : y / 2, 0],
      glow,
      shade: glow ? 0 : 0.3,
    }),
    top ? part(LID, top, { at: [0, y, 0], glow }, [x, 1, z]) : [],
  ];
}

/**
 * Also sets the sky from the level's `look`, which holds any fields of `Atmosphere`.
 * `shapes` adds a game's own props; a prop of any other shape is left for the game to draw.
 */
export function drawLevel(stage: Stage, level: Level, shapes: Record<string, Shape> = {}): DrawnLevel {
  const chunks = new Map<string, Chunk>();
  const patterns = ["plain"];
  const add = (name: string, at: Triple, opacity: number, pattern: string, parts: Parts) => {
    if (!PATTERN_NAMES.includes(pattern)) throw new Error(`There is no pattern "${pattern}"`);
    if (!patterns.includes(pattern)) patterns.push(pattern);
    const cut = (axis: number) => {
      const share = (at[axis] - level.low[axis]) / (level.high[axis] - level.low[axis]);
      return Math.max(0, Math.min(CUTS - 1, Math.floor(share * CUTS)));
    };
    const key = `${opacity} ${name || [cut(0), cut(2)]}`;
    const chunk = chunks.get(key) ?? { name, opacity, layers: PATTERN_NAMES.map(() => []) };
    chunk.layers[patterns.indexOf(pattern)].push(parts);
    chunks.set(key, chunk);
  };
  const addSolid = (solid: Solid, material: Material) => {
    const { low, high, name } = solid;
    const size: Triple = [high[0] - low[0], high[1] - low[1], high[2] - low[2]];
    const at: Triple = [low[0] + size[0] / 2, low[1], low[2] + size[2] / 2];
    const { opacity = 1, pattern } = material;
    const trim = TRIMS[pattern ?? ""];
    const surface = trim ? trim.surface : pattern || "plain";
    if (surface) add(name, at, opacity, surface, placed(solidParts(solid, size, material), { at }));
    if (trim && !solid.rises)
      add(name, at, opacity, "plain", placed(trim.parts(size, material.color, scatter(...at)), { at }));
  };
  const addProp = (prop: Prop, shape: Shape, material: Material = { color: "#ffffff" }) => {
    const { color, glow, opacity = 1, pattern } = material;
    const placing = { at: prop.centre, turn: [prop.pitch, prop.yaw, prop.roll] as const, scale: prop.size };
    const surface = TRIMS[pattern ?? ""]?.surface ?? (TRIMS[pattern ?? ""] ? "" : pattern);
    add(
      prop.name,
      prop.centre,
      opacity,
      surface || "plain",
      placed(shape(color, glow ? { glow } : {}), placing),
    );
  };
  const drawn = level.solids.filter((solid) => solid.material);
  for (const solid of drawn) addSolid(solid, level.materials[solid.material]);
  for (const prop of level.props) {
    const shape = shapes[prop.shape] ?? SHAPES[prop.shape];
    if (shape) addProp(prop, shape, level.materials[prop.material]);
  }

  const texture = patternTexture(patterns);
  texture.anisotropy = stage.software ? 1 : 8;
  const named = new Map<string, Group>();
  for (const { name, opacity, layers } of chunks.values()) {
    const mesh = new Mesh(merge(layers), levelMaterial(texture, opacity));
    mesh.castShadow = opacity === 1;
    mesh.receiveShadow = true;
    if (name && !named.has(name)) named.set(name, new Group());
    stage.scene.add(named.get(name)?.add(mesh) ?? mesh);
  }
  stage.sky.set({ ...DAYLIGHT, ...level.look });
  stage.castShadows(level.low, level.high);
  stage.groundBelow = groundFinder(drawn);
  const show = (name: string, shown: boolean) => {
    const group = named.get(name);
    if (!group || group.visible === shown) return;
    group.visible = shown;
    stage.refreshShadows();
  };
  for (const solid of drawn) if (solid.tags.includes("off")) show(solid.name, false);
  return { named, show };
}
