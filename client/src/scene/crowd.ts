/** Any number of animated copies of a model in one draw call. */
import {
  Color,
  DataTexture,
  FloatType,
  InstancedBufferGeometry,
  Matrix4,
  Mesh,
  Object3D,
  RGBAFormat,
  Vector3,
} from "three";
import { merge, modelMaterial } from "./model";
import type { Colour, Parts, Point, Triple } from "./parts";
import type { Stage } from "./stage";

/** Parts and pivots are all in the model's own space, at rest. A parent is listed before its children. */
export interface Bone<Name extends string> {
  parts: Parts;
  pivot?: Triple;
  parent?: Name;
}

export type Rig<Name extends string> = Record<Name, Bone<NoInfer<Name>>>;

/** Each bone at rest: set its `rotation`, `scale` or `visible`, or a `position` to add to its pivot. */
export type Pose<Name extends string> = Record<Name, Object3D>;

export interface Member extends Point {
  yaw?: number;
  pitch?: number;
  roll?: number;
  scale?: number;
  tint?: Colour;
  /** From 0 to 1: how white it is, as when hit. */
  flash?: number;
}

const TEXELS_PER_BONE = 3;
const SKINNING = `
  ivec2 texel = ivec2(1 + int(finish.z) * ${TEXELS_PER_BONE}, gl_InstanceID);
  mat3x4 bone = mat3x4(
    texelFetch(members, texel, 0),
    texelFetch(members, texel + ivec2(1, 0), 0),
    texelFetch(members, texel + ivec2(2, 0), 0));
  vec4 tint = texelFetch(members, ivec2(0, gl_InstanceID), 0);
  vColor.rgb = mix(vColor.rgb * mix(vec3(1.0), tint.rgb, finish.x), vec3(1.0), tint.a);
  vGlow = max(vGlow, tint.a);
  vec3 objectNormal = vec4(normal, 0.0) * bone;`;

const root = new Object3D();
root.rotation.order = "YXZ";
const tint = new Color();
const toPivot = new Matrix4();

export class Crowd<Name extends string> {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  private readonly pose = {} as Pose<Name>;
  private readonly bones: { node: Object3D; pivot: Vector3; parent: Object3D }[];
  private readonly members: { value: DataTexture };
  private readonly reach_m: number;
  private count = 0;

  /** `shadow_m` is the radius of the shadow under each member; 0 for none. */
  constructor(
    private readonly stage: Stage,
    rig: Rig<Name>,
    private readonly shadow_m = 0.5,
  ) {
    const entries = Object.entries(rig) as [Name, Bone<Name>][];
    this.bones = entries.map(([name, { pivot = [0, 0, 0], parent }]) => {
      const node = new Object3D();
      node.rotation.order = "YXZ";
      this.pose[name] = node;
      if (parent && !this.pose[parent]) throw new Error(`Bone ${name} is listed before its parent ${parent}`);
      return { node, pivot: new Vector3(...pivot), parent: parent ? this.pose[parent] : root };
    });
    const merged = merge(entries.map(([, bone]) => bone.parts));
    const geometry = new InstancedBufferGeometry();
    geometry.attributes = merged.attributes;
    geometry.instanceCount = 0;
    this.reach_m = (merged.boundingSphere?.radius ?? 0) + (merged.boundingSphere?.center.length() ?? 0);
    this.members = { value: this.texture(8) };
    this.mesh = new Mesh(geometry, this.material());
    this.mesh.frustumCulled = false;
    this.mesh.receiveShadow = true;
    stage.scene.add(this.mesh);
    stage.beforeDraw(() => {
      geometry.instanceCount = this.count;
      this.mesh.visible = this.count > 0;
      if (this.count > 0) this.members.value.needsUpdate = true;
      this.count = 0;
    });
  }

  /** Draws one member in this frame only. Place the camera first: members out of view are skipped. */
  add(member: Member, animate?: (pose: Pose<Name>) => void): void {
    const scale = member.scale ?? 1;
    if (this.shadow_m) this.stage.shadow(member, this.shadow_m * scale);
    if (!this.stage.sees(member, this.reach_m * scale * 1.5)) return;
    for (const { node } of this.bones) {
      node.position.set(0, 0, 0);
      node.rotation.set(0, 0, 0);
      node.scale.set(1, 1, 1);
      node.visible = true;
    }
    animate?.(this.pose);
    root.position.set(member.x, member.y, member.z);
    root.rotation.set(member.pitch ?? 0, member.yaw ?? 0, member.roll ?? 0);
    root.scale.setScalar(scale);
    root.updateMatrix();
    this.write(member);
  }

  /** Where a point of the model is in the world, on the member that was last drawn. */
  locate(bone: Name, point: Triple): Vector3 {
    return new Vector3(...point).applyMatrix4(this.pose[bone].matrix);
  }

  private write(member: Member): void {
    if (this.count === this.members.value.image.height) this.grow();
    const { data, width } = this.members.value.image as { data: Float32Array; width: number };
    let at = this.count++ * width * 4;
    tint.set(member.tint ?? 0xffffff).toArray(data, at);
    data[at + 3] = member.flash ?? 0;
    at += 4;
    for (const { node, pivot, parent } of this.bones) {
      if (!node.visible) node.scale.setScalar(0);
      node.position.add(pivot);
      node.updateMatrix();
      node.matrix.multiply(toPivot.makeTranslation(-pivot.x, -pivot.y, -pivot.z)).premultiply(parent.matrix);
      for (let row = 0; row < TEXELS_PER_BONE; row++)
        for (let column = 0; column < 4; column++) data[at++] = node.matrix.elements[column * 4 + row];
    }
  }

  private texture(capacity: number): DataTexture {
    const width = 1 + this.bones.length * TEXELS_PER_BONE;
    return new DataTexture(new Float32Array(width * capacity * 4), width, capacity, RGBAFormat, FloatType);
  }

  private grow(): void {
    const full = this.members.value;
    this.members.value = this.texture(this.count * 2);
    (this.members.value.image.data as Float32Array).set(full.image.data as Float32Array);
    full.dispose();
  }

  private material() {
    const material = modelMaterial();
    const addGlow = material.onBeforeCompile;
    material.onBeforeCompile = (shader, renderer) => {
      addGlow(shader, renderer);
      shader.uniforms.members = this.members;
      shader.vertexShader = `uniform highp sampler2D members;\n${shader.vertexShader}`
        .replace("#include <beginnormal_vertex>", SKINNING)
        .replace("#include <begin_vertex>", "vec3 transformed = vec4(position, 1.0) * bone;");
    };
    return material;
  }
}
