import {
  BufferAttribute,
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';

/** A batch draws any number of copies of one shape in one call. Each copy is a row of vec4s, refilled every frame. */
export class InstanceBatch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private rows: InstancedInterleavedBuffer;
  private filled = 0;

  constructor(
    private readonly corners: Record<string, readonly number[]>,
    private readonly columns: readonly string[],
    material: ShaderMaterialParameters,
    order: number,
  ) {
    this.rows = this.rowsFor(256);
    // Shaders give premultiplied colour, so one that gives no alpha adds its light.
    const blend = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor };
    const layer = { transparent: true, depthTest: false, side: DoubleSide, forceSinglePass: true };
    this.mesh = new Mesh(this.geometry(), new ShaderMaterial({ ...blend, ...layer, ...material }));
    this.mesh.renderOrder = order;
  }

  clear(): void {
    this.filled = 0;
  }

  put(three: readonly [number, number, number], fourth: number): void {
    if (this.filled === this.rows.array.length) this.grow();
    const { array } = this.rows;
    array[this.filled++] = three[0];
    array[this.filled++] = three[1];
    array[this.filled++] = three[2];
    array[this.filled++] = fourth;
  }

  upload(): void {
    this.mesh.geometry.instanceCount = this.filled / this.rows.stride;
    this.mesh.visible = this.filled > 0;
    this.rows.clearUpdateRanges();
    this.rows.addUpdateRange(0, this.filled);
    this.rows.needsUpdate = true;
  }

  private grow(): void {
    const { array, count } = this.rows;
    this.rows = this.rowsFor(count * 4);
    this.rows.array.set(array);
    this.mesh.geometry.dispose();
    this.mesh.geometry = this.geometry();
  }

  private rowsFor(count: number): InstancedInterleavedBuffer {
    const stride = this.columns.length * 4;
    return new InstancedInterleavedBuffer(new Float32Array(count * stride), stride).setUsage(DynamicDrawUsage);
  }

  private geometry(): InstancedBufferGeometry {
    const geometry = new InstancedBufferGeometry();
    for (const [name, values] of Object.entries(this.corners)) {
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(values), 3));
    }
    geometry.computeVertexNormals();
    this.columns.forEach((name, at) =>
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.rows, 4, at * 4)),
    );
    return geometry;
  }
}
