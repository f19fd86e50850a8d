import { done, refuse, type Result } from '../../base/core/result';
import { wrapBearing } from '../../base/space/direction';
import { tenths } from '../../base/space/rounding';
import { boundsText, type Bounds } from '../../base/text/figures';
import { LIMITS } from '../../base/text/limits';
import { MAX_SCAN } from '../rules/rules';
import type { Card, Intent } from './card';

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

type ChangeFigure = (value: number, figure: Figure) => number;

/** Gives the same object if no figure changes. Words such as `max` and `off` are left alone. */
function changed<T extends object>(holder: T, figures: Record<string, Figure>, change: ChangeFigure): T {
  let result = holder;
  for (const [field, figure] of Object.entries(figures)) {
    const value = (holder as Record<string, unknown>)[field];
    const next = typeof value === 'number' ? change(value, figure) : value;
    if (next !== value) result = { ...result, [field]: next };
  }
  return result;
}

function changedIntent(intent: Intent, change: ChangeFigure): Intent {
  if (intent.type !== 'goto' || typeof intent.target === 'string') return changed(intent, { range }, change);
  const target = changed(intent.target, { range, bearing, elevation: FIX_ELEVATION }, change);
  return target === intent.target ? intent : { ...intent, target };
}

const INNER_FIGURES = {
  turn: { bearing, elevation, right: SIGNED_SWING, up: SIGNED_SWING },
  thrust: { burn, engines },
  guard: { range: guard },
  fuse: { range: fuse },
};

function changedCard(card: Card, change: ChangeFigure): Card {
  let result = changed(card, { scan, reactor, claimedEnergy: energy }, change);
  for (const field of ['turn', 'thrust', 'guard', 'fuse', 'intent'] as const) {
    const inner = card[field];
    if (typeof inner !== 'object') continue;
    const next =
      field === 'intent' ? changedIntent(inner as Intent, change) : changed(inner, INNER_FIGURES[field], change);
    if (next !== inner) result = { ...result, [field]: next };
  }
  return result;
}

function nearestPossible(value: number, figure: Figure): number {
  const rounded = figure.step === 1 ? Math.round(value) : tenths(value);
  const within = Math.min(figure.max, Math.max(figure.min, rounded));
  const nearest = figure === bearing && within !== rounded ? wrapBearing(rounded) : within;
  return Math.abs(nearest - value) < 1e-9 ? value : nearest + 0;
}

/** Refuses a figure that no vessel could use, whichever way the card came. */
export function checkCardFigures(card: Card): Result<void> {
  let checked: Result<void> = done;
  changedCard(card, (value, figure) => {
    if (checked.ok && nearestPossible(value, figure) !== value) {
      checked = refuse('out-of-range', `${figure.what} is ${boundsText(figure)}, not ${value}.`);
    }
    return value;
  });
  return checked;
}

/** The first release stored impossible figures that came as JSON. Each is played as the nearest possible one. */
export const withPossibleFigures = (card: Card): Card => changedCard(card, nearestPossible);
