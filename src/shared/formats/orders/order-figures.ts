import { ok, refuse, type Result } from '../../base/core/result';
import { tenths } from '../../base/space/rounding';
import { boundsText, readFigure, SIGN_PATTERN, UNIT_PATTERNS, type Unit } from '../../base/text/figures';
import type { Scanner } from '../../base/text/scanner';
import { quoted } from '../../base/text/tidy';
import type { Figure } from '../../model/orders/figure-bounds';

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
