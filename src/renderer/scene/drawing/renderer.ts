import { along } from '../../../shared/base/space/direction';
import { addScaled, type Vec } from '../../../shared/base/space/vector';
import type { MarkerShape } from '../../../shared/team/replay/plot';
import type { Viewport } from '../camera/viewport';
import type { Rgb } from './colours';
import type { Label } from './labels';

export type Hull = Exclude<MarkerShape, 'landmark' | 'wreck'>;

export const DISCS = ['glow', 'bubble', 'fireball', 'world', 'ring', 'cross', 'dot'] as const;
export type Disc = (typeof DISCS)[number];

export interface SceneLine {
  readonly colour: Rgb;
  /** The width and the dash are in pixels. */
  readonly width: number;
  readonly dash?: number;
  /** A glowing line fades toward its edges, and adds its light to what is behind it. */
  readonly glowing?: boolean;
}

export interface SceneRenderer {
  begin(viewport: Viewport): void;
  line(from: Vec, to: Vec, line: SceneLine, alpha: number, endAlpha?: number): void;
  /** A disc faces the camera, and its radius is in pixels. */
  disc(kind: Disc, centre: Vec, radius: number, colour: Rgb, alpha: number): void;
  /** `fill` is 0 for an outline and 1 for a solid. */
  hull(shape: Hull, position: Vec, nose: Vec, radius: number, colour: Rgb, fill: number): void;
  finish?(): void;
}

const SIDES = 90;
const CIRCLE = Array.from({ length: SIDES }, (_, side) => along({ bearing: ((side + 1) * 360) / SIDES, elevation: 0 }));

export function drawCircle(renderer: SceneRenderer, centre: Vec, radius: number, line: SceneLine, alpha: number): void {
  let last = addScaled(centre, [0, 1, 0], radius);
  for (const way of CIRCLE) {
    const next = addScaled(centre, way, radius);
    renderer.line(last, next, line, alpha);
    last = next;
  }
}

export interface DrawContext {
  readonly renderer: SceneRenderer;
  readonly viewport: Viewport;
  /** Height stalks stand on the level of the range rings' centre. */
  readonly ringCentre: Vec;
  readonly labels: Label[];
}

/** The label's size and clearance are scaled here by the viewport's zoom. */
export function addLabel({ viewport, labels }: DrawContext, position: Vec, label: Omit<Label, 'at'>): void {
  const at = viewport.project(position);
  if (!at || !viewport.shows(at)) return;
  // The fields are copied one by one, because spreading objects of several shapes is slow.
  const { key, text, note, colour, rank, stacks } = label;
  const size = Math.round(label.size * viewport.zoom);
  labels.push({ key, text, note, colour, rank, stacks, at, size, clearance: label.clearance * viewport.zoom });
}
