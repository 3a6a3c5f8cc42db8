/** Merges parts into one geometry, which is one draw call. */
import { BufferGeometry, Color, Float32BufferAttribute, Mesh, MeshLambertMaterial, Vector3 } from "three";
import { flatten, type Parts, scatter } from "./parts";

/** Each list of parts is one bone; the `finish` attribute holds tint weight, glow and the bone's number. */
export function merge(bones: readonly Parts[]): BufferGeometry {
  const positions: number[] = [];
  const colours: number[] = [];
  const finishes: number[] = [];
  const corner = new Vector3();
  const colour = new Color();
  bones.forEach((parts, bone) => {
    for (const { shape, matrix, finish, colour: paint } of flatten(parts)) {
      const corners = shape.getAttribute("position");
      const order = matrix.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
      colour.set(paint);
      for (let face = 0; face < (shape.index ?? corners).count; face += 3) {
        const mottle = 1 + (finish.mottle ?? 0) * (2 * scatter(positions.length % 9973) - 1);
        for (const step of order) {
          corner.fromBufferAttribute(corners, shape.index?.getX(face + step) ?? face + step);
          const shade = mottle * (corner.y < 0 ? 1 - (finish.shade ?? 0) : 1);
          corner.applyMatrix4(matrix);
          positions.push(corner.x, corner.y, corner.z);
          colours.push(colour.r * shade, colour.g * shade, colour.b * shade);
          finishes.push(finish.tinted ? 1 : 0, finish.glow ?? 0, bone);
        }
      }
    }
  });
  const geometry = new BufferGeometry();
  geometry.setAttribute("position", new Float32BufferAttribute(positions, 3));
  geometry.setAttribute("color", new Float32BufferAttribute(colours, 3));
  geometry.setAttribute("finish", new Float32BufferAttribute(finishes, 3));
  geometry.computeVertexNormals();
  geometry.computeBoundingSphere();
  return geometry;
}

/** A sunlit material that honours each part's glow. */
export function modelMaterial(): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `attribute vec3 finish; varying float vGlow;\n${shader.vertexShader}`.replace(
      "#include <color_vertex>",
      "$&\nvGlow = finish.y;",
    );
    shader.fragmentShader = `varying float vGlow;\n${shader.fragmentShader}`.replace(
      "#include <opaque_fragment>",
      "outgoingLight = mix(outgoingLight, diffuseColor.rgb, vGlow);\n$&",
    );
  };
  return material;
}

const material = modelMaterial();

/** One mesh of the parts, which may be moved at will. */
export function model(parts: Parts): Mesh {
  const mesh = new Mesh(merge([parts]), material);
  mesh.receiveShadow = true;
  return mesh;
}

/** A model that stays where it is, and so casts a shadow from the sun. */
export function scenery(parts: Parts): Mesh {
  const mesh = model(parts);
  mesh.castShadow = true;
  return mesh;
}
