import { FrontSide, Group, PerspectiveCamera, Vector2 } from 'three';
import type { Vec } from '../../../shared/base/space/vector';
import type { Viewport } from '../camera/viewport';
import type { Rgb } from '../drawing/colours';
import { facesOf, HULLS } from '../drawing/hulls';
import { DISCS, type Disc, type Hull, type SceneLine, type SceneRenderer } from '../drawing/renderer';
import { InstanceBatch } from './batch';
import { DISC_SHADERS, HULL_SHADERS, LINE_SHADERS } from './shaders';
import { makeSky } from './sky';

const SQUARE = { position: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0] };

function hullCorners(hull: Hull): Record<string, number[]> {
  const corners = facesOf(HULLS[hull]);
  const corner = corners.flatMap((_, index) => [0, 1, 2].map((axis) => Number(axis === index % 3)));
  return { position: corners.flat(), corner };
}

/** Any plot takes at most eight draw calls: the sky, the stars, lines, discs and the four hulls. */
export class WebglSceneRenderer implements SceneRenderer {
  readonly group = new Group();
  private readonly camera = new PerspectiveCamera();
  private readonly uniforms = { picture: { value: new Vector2() }, near: { value: 1 } };
  private readonly lines = this.squareBatch(['start', 'end', 'tint', 'style'], LINE_SHADERS, 1);
  private readonly discs = this.squareBatch(['centre', 'tint', 'style'], DISC_SHADERS, 2);
  private readonly hulls: Record<Hull, InstanceBatch> = {
    ship: this.hullBatch('ship'),
    drone: this.hullBatch('drone'),
    torpedo: this.hullBatch('torpedo'),
    unknown: this.hullBatch('unknown'),
  };
  private readonly batches = [this.lines, this.discs, ...Object.values(this.hulls)];

  constructor(private readonly render: (camera: PerspectiveCamera) => void) {
    // Nothing in the graph ever moves: every position is in a batch's rows.
    this.group.matrixWorldAutoUpdate = false;
    this.group.add(...makeSky(), ...this.batches.map(({ mesh }) => mesh));
    for (const layer of this.group.children) layer.frustumCulled = false;
  }

  begin(viewport: Viewport): void {
    const { camera } = this;
    camera.fov = (Math.atan(viewport.spread) * 360) / Math.PI;
    camera.aspect = viewport.width / viewport.height;
    camera.near = viewport.near / 2;
    camera.far = viewport.distance * 1e4;
    camera.position.set(...viewport.eye);
    camera.up.set(...viewport.up);
    camera.lookAt(...viewport.pose.centre);
    camera.updateProjectionMatrix();
    this.uniforms.picture.value.set(viewport.width, viewport.height);
    this.uniforms.near.value = viewport.near;
    for (const batch of this.batches) batch.clear();
  }

  line(from: Vec, to: Vec, { colour, width, dash = 0, glowing }: SceneLine, alpha: number, endAlpha = alpha): void {
    this.lines.put(from, alpha);
    this.lines.put(to, endAlpha);
    this.lines.put(colour, width);
    this.lines.put([dash, glowing ? 1 : 0, 0], 0);
  }

  disc(kind: Disc, centre: Vec, radius: number, colour: Rgb, alpha: number): void {
    this.discs.put(centre, radius);
    this.discs.put(colour, alpha);
    this.discs.put([DISCS.indexOf(kind), 0, 0], 0);
  }

  hull(shape: Hull, position: Vec, nose: Vec, radius: number, colour: Rgb, fill: number): void {
    const batch = this.hulls[shape];
    batch.put(position, radius);
    batch.put(nose, 0);
    batch.put(colour, fill);
  }

  finish(): void {
    for (const batch of this.batches) batch.upload();
    this.render(this.camera);
  }

  private squareBatch(columns: string[], shaders: typeof LINE_SHADERS, order: number): InstanceBatch {
    return new InstanceBatch(SQUARE, columns, { ...shaders, uniforms: this.uniforms, depthWrite: false }, order);
  }

  private hullBatch(hull: Hull): InstanceBatch {
    const material = { ...HULL_SHADERS, uniforms: this.uniforms, depthTest: true, side: FrontSide };
    return new InstanceBatch(hullCorners(hull), ['centre', 'nose', 'tint'], material, 3);
  }
}
