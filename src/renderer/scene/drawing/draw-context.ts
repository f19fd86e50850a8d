import type { Vec } from '../../../shared/base/space/vector';
import type { Viewport } from '../camera/viewport';
import type { Label } from './labels';
import type { SceneRenderer } from './renderer';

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
