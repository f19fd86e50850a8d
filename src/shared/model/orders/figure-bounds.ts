import { done, refuse, type Refused, type Result } from '../../base/core/result';
import { tenths } from '../../base/space/rounding';
import { boundsText, type Bounds } from '../../base/text/figures';
import { LIMITS } from '../../base/text/limits';
import { MAX_SCAN } from '../rules/rules';
import type { Card } from './card';

const most = LIMITS.orderFigure;

/** What some vessel could use. Whether this one can is for the rules to say. */
export const ORDER_FIGURES = {
  bearing: { what: 'A bearing', min: 0, max: 360, step: 1, unit: 'degrees' },
  elevation: { what: 'An elevation', min: -180, max: 180, step: 1, unit: 'degrees' },
  swing: { what: 'A turn', min: 0, max: 360, step: 1, unit: 'degrees' },
  burn: { what: 'A burn', or: 'max', min: 0, max: most, step: 0.1, unit: 'k' },
  engines: { what: "The engines' energy", min: 0, max: most, step: 1 },
  scan: { what: 'A scan', min: 0, max: MAX_SCAN, step: 1 },
  reactor: { what: "The reactor's output", or: 'max, auto', min: 1, max: most, step: 1 },
  guard: { what: "A guard's range", or: 'off', min: 1, max: most, step: 1, unit: 'k' },
  fuse: { what: "A fuse's range", or: 'off', min: 1, max: most, step: 1, unit: 'k' },
  range: { what: 'A range', min: 0, max: most, step: 1, unit: 'k' },
  energy: { what: 'The reported energy', min: 0, max: most, step: 1 },
  shot: { what: "A shot's energy", min: 1, max: most, step: 1 },
} as const satisfies Record<string, Figure>;

export interface Figure extends Bounds {
  readonly what: string;
  /** The words that may stand in its place. */
  readonly or?: string;
}

const { bearing, elevation, swing, burn, engines, scan, reactor, guard, fuse, range, energy } = ORDER_FIGURES;

/** A card holds left and down as negative turns. */
const SIGNED_SWING = { ...swing, min: -swing.max };

/** A heading may pass over the top, but the direction of a place may not. */
export const FIX_ELEVATION = { ...elevation, min: -90, max: 90 };

function isPossible(value: number, { min, max, step }: Figure): boolean {
  const rounded = step === 1 ? Math.round(value) : tenths(value);
  return rounded >= min && rounded <= max && Math.abs(rounded - value) < 1e-9;
}

/** The first of a holder's fields that is out of bounds. Words such as `max` and `off` are passed over. */
function impossibleIn(holder: unknown, figures: Record<string, Figure>): Refused | undefined {
  if (typeof holder !== 'object') return undefined;
  for (const [field, figure] of Object.entries(figures)) {
    const value = (holder as Record<string, unknown> | null)?.[field];
    if (typeof value !== 'number' || isPossible(value, figure)) continue;
    return refuse('out-of-range', `${figure.what} is ${boundsText(figure)}, not ${value}.`);
  }
  return undefined;
}

/** Refuses a figure that no vessel could use, whichever way the card came. */
export function checkCardFigures(card: Card): Result<void> {
  const target = typeof card.intent === 'object' && card.intent.type === 'goto' ? card.intent.target : undefined;
  return (
    impossibleIn(card, { scan, reactor, claimedEnergy: energy }) ??
    impossibleIn(card.turn, { bearing, elevation, right: SIGNED_SWING, up: SIGNED_SWING }) ??
    impossibleIn(card.thrust, { burn, engines }) ??
    impossibleIn(card.guard, { range: guard }) ??
    impossibleIn(card.fuse, { range: fuse }) ??
    impossibleIn(card.intent, { range }) ??
    impossibleIn(target, { range, bearing, elevation: FIX_ELEVATION }) ??
    done
  );
}
