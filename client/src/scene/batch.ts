import {
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  InstancedMesh,
  type Material,
  type Matrix4,
  type Object3D,
} from "three";

const WHITE = new Color(1, 1, 1);

/** Copies of one shape that are listed afresh each frame. Those past `capacity` are not drawn. */
export class Batch {
  readonly mesh: InstancedMesh;
  private count = 0;

  constructor(
    parent: Object3D,
    shape: BufferGeometry,
    material: Material,
    private readonly capacity: number,
  ) {
    this.mesh = new InstancedMesh(shape, material, capacity);
    this.mesh.setColorAt(0, WHITE);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.frustumCulled = false;
    parent.add(this.mesh);
  }

  add(matrix: Matrix4, colour = WHITE): void {
    if (this.count === this.capacity) return;
    this.mesh.setMatrixAt(this.count, matrix);
    this.mesh.setColorAt(this.count++, colour);
  }

  flush(): void {
    this.mesh.count = this.count;
    this.mesh.visible = this.count > 0;
    this.mesh.instanceMatrix.needsUpdate = true;
    if (this.mesh.instanceColor) this.mesh.instanceColor.needsUpdate = true;
    this.count = 0;
  }
}
