import type { Vec } from '../../../shared/base/space/vector';
import type { Lens } from '../camera/viewport';
import type { Label } from './labels';
import type { ScenePen } from './renderer';

/** One frame in the making. */
export interface Sketch {
  readonly pen: ScenePen;
  readonly lens: Lens;
  /** The centre of the range rings. Height stalks stand on its level. */
  readonly hub: Vec;
  readonly labels: Label[];
}

/** Asks for a label at a position, if that is in the picture. Its size and clearance are before the lens's zoom. */
export function addLabel({ lens, labels }: Sketch, position: Vec, label: Omit<Label, 'at'>): void {
  const at = lens.project(position);
  if (!at || !lens.shows(at)) return;
  // Field by field: spreading objects of several shapes is slow, and this runs for every marker.
  const { key, text, note, colour, rank, stacks } = label;
  const size = Math.round(label.size * lens.zoom);
  labels.push({ key, text, note, colour, rank, stacks, at, size, clearance: label.clearance * lens.zoom });
}
