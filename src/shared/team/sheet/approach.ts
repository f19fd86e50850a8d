import { along, type Fix, type PrintedVector } from '../../base/space/direction';
import { speedText } from '../../base/space/notation';
import { tenths, whole } from '../../base/space/rounding';
import { closestApproach, dot, length, subtract, ZERO, type Vec } from '../../base/space/vector';

/** What follows if neither vessel burns again. */
export interface Approach {
  /** In k a turn; below 0 while the range opens. */
  readonly closing: number;
  /** None if they are as near now as they will come. Turn 9.5 is halfway from turn 9's sheet to turn 10's. */
  readonly closest?: { readonly range: number; readonly turn: number };
}

export const velocityOf = (vector?: PrintedVector): Vec => (vector ? along(vector, vector.speed) : ZERO);

/** From printed figures alone, so that it tells a team nothing that a protractor would not. */
export function approachOf(fix: Fix, own: PrintedVector, other: PrintedVector | undefined, turn: number): Approach {
  const offset = along(fix, fix.range);
  const drift = subtract(velocityOf(other), velocityOf(own));
  const closing = tenths(fix.range === 0 ? -length(drift) : -dot(offset, drift) / fix.range);
  if (closing <= 0) return { closing };
  const { at, range } = closestApproach(offset, drift);
  return { closing, closest: { range: whole(range), turn: tenths(turn + at) } };
}

export const closingText = ({ closing }: Approach): string =>
  closing === 0 ? 'steady' : `${closing > 0 ? 'closing' : 'opening'} ${speedText(Math.abs(closing))}`;

export const closestText = ({ closest }: Approach): string =>
  closest ? `closest ${closest.range}k on turn ${closest.turn}` : 'closest now';
