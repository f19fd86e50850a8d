import { directionOf } from '../../base/space/direction';
import { legsOf } from '../../base/space/path';
import { whole } from '../../base/space/rounding';
import { length, subtract, type Vec } from '../../base/space/vector';
import type { LabelledFigure } from '../../model/team/team-view';
import type { VesselState } from '../../model/vessels/vessel';
import { clockPoint, facingOf, toward } from './clock-face';

export const inchesText = (inches: number): string => `${whole(inches * 100) / 100}"`;

/** A vector that points at no clock point is given as two legs along the table's edges. */
function displacementText(vector: Vec): string {
  const inches = length(vector);
  if (whole(inches * 100) === 0) return '0"';
  const point = clockPoint(directionOf(vector).bearing);
  if (length(subtract(vector, toward(point, inches))) < 0.005) return `${inchesText(inches)} toward ${point}`;
  const [east, north] = vector;
  const across = `${inchesText(Math.abs(east))} toward ${east < 0 ? 9 : 3}`;
  return `${across} and ${inchesText(Math.abs(north))} toward ${north < 0 ? 6 : 12}`;
}

export function tableFigures(vessel: VesselState): LabelledFigure[] {
  const legs = legsOf(vessel.lastMove?.flight.path ?? []).map(([from, to]) => {
    const text = displacementText(subtract(to.position, from.position));
    return to.at === from.at ? `jump ${text}` : text;
  });
  const moved = legs.filter((leg) => leg !== '0"').join(', then ') || '0"';
  return [
    { label: 'Facing', value: String(facingOf(vessel)) },
    { label: 'Course', value: displacementText(vessel.velocity) },
    ...(legs.length > 0 ? [{ label: 'Moved', value: moved }] : []),
  ];
}
