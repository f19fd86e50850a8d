import { ok, refuse, type Result } from '../../base/core/result';
import { tenths } from '../../base/space/rounding';
import { boundsText, readFigure, SIGN_PATTERN, UNIT_PATTERNS, type Bounds, type Unit } from '../../base/text/figures';
import { LIMITS } from '../../base/text/limits';
import type { Scanner } from '../../base/text/scanner';
import { quoted } from '../../base/text/tidy';
import { MAX_SCAN } from '../../model/rules/rules';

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

interface Figure extends Bounds {
  readonly what: string;
  /** The words that may stand in its place. */
  readonly or?: string;
}

const token = (marks: string, unit?: Unit) =>
  new RegExp(
    `${SIGN_PATTERN}(?:\\d+(?:[${marks}]\\d+)*|[${marks}]\\d+)(?:e[+-]?\\d+)?${unit ? UNIT_PATTERNS[unit] : ''}`,
    'iy',
  );

// A comma between digits is a decimal mark only in a burn.
const BURN = token('.,', 'k');
const TOKENS = { k: token('.', 'k'), degrees: token('.', 'degrees'), '%': token('.', '%'), none: token('.') };

export function takeFigure(scanner: Scanner, figure: Figure): Result<number> {
  const text = scanner.take(figure.step === 0.1 ? BURN : TOKENS[figure.unit ?? 'none'])?.[0];
  if (text !== undefined) {
    const read = readFigure(text, figure.what, figure);
    if (!read.ok) return read;
    // `b 1e3` could be a thousand, or a burn of 1 with the engines at 3.
    if (/\de\d/i.test(text)) {
      return refuse('ambiguous-number', `Write ${quoted(text)} in plain digits, or with spaces.`);
    }
    return ok(tenths(read.value));
  }
  const wanted = `${figure.or ? `${figure.or} or ` : ''}${boundsText(figure)}`;
  return refuse('not-a-number', `${figure.what} is ${wanted}, but here is ${scanner.found}.`);
}
