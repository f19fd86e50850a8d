import { add, dot, scale, subtract, type Vec } from '../../../shared/base/space/vector';
import { axesOf, spreadOf, type Pose } from './pose';

/** A point is in CSS pixels from the top left of the scene. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

/** Labels, picking and both renderers use this one projection from space to the picture, so that they agree. */
export class Viewport {
  readonly right: Vec;
  readonly up: Vec;
  readonly forward: Vec;
  readonly eye: Vec;
  readonly spread: number;
  readonly distance: number;
  readonly near: number;
  /** Markers and type grow with the picture, so that a projector's are legible from the back of the hall. */
  readonly zoom: number;

  constructor(
    readonly pose: Pose,
    readonly width: number,
    readonly height: number,
  ) {
    ({ right: this.right, up: this.up, forward: this.forward } = axesOf(pose));
    this.spread = spreadOf(pose);
    this.distance = pose.span / this.spread;
    this.near = this.distance / 20;
    this.eye = subtract(pose.centre, scale(this.forward, this.distance));
    this.zoom = Math.max(1, Math.min(width / 1150, height / 620));
  }

  depthOf(position: Vec): number {
    const { eye, forward } = this;
    return (
      (position[0] - eye[0]) * forward[0] + (position[1] - eye[1]) * forward[1] + (position[2] - eye[2]) * forward[2]
    );
  }

  /** Gives the distance in k that one pixel covers at a position. */
  perPixel(position: Vec): number {
    return (2 * this.spread * Math.max(this.near, this.depthOf(position))) / this.height;
  }

  project(position: Vec): ScreenPoint | undefined {
    if (this.depthOf(position) < this.near) return undefined;
    const offset = subtract(position, this.eye);
    const size = this.perPixel(position);
    return { x: this.width / 2 + dot(offset, this.right) / size, y: this.height / 2 - dot(offset, this.up) / size };
  }

  shows({ x, y }: ScreenPoint): boolean {
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  /** Finds where the ray through a point of the picture meets the plane through `anchor` that is square to `normal`. */
  positionUnder({ x, y }: ScreenPoint, anchor: Vec, normal = this.forward): Vec | undefined {
    const size = (2 * this.spread) / this.height;
    const sideways = add(scale(this.right, (x - this.width / 2) * size), scale(this.up, (this.height / 2 - y) * size));
    const ray = add(this.forward, sideways);
    const reach = dot(subtract(anchor, this.eye), normal) / dot(ray, normal);
    return reach > 0 && reach < this.distance * 20 ? add(this.eye, scale(ray, reach)) : undefined;
  }
}
