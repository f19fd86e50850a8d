import { ok, refuse, type Result } from '../../base/core/result';
import { tenths } from '../../base/space/rounding';
import { boundsText, readFigure, SIGN_PATTERN, UNIT_PATTERNS, type Unit } from '../../base/text/figures';
import type { Scanner } from '../../base/text/scanner';
import { DASHES, quoted } from '../../base/text/tidy';
import { ORDER_FIGURES, type Figure } from '../../model/orders/figure-bounds';
import type { OrderDraft } from './order-draft';
import { words, type Clause } from './phrase';

const token = (marks: string, unit?: Unit) =>
  new RegExp(
    `${SIGN_PATTERN}(?:\\d+(?:[${marks}]\\d+)*|[${marks}]\\d+)(?:e[+-]?\\d+)?${unit ? UNIT_PATTERNS[unit] : ''}`,
    'iy',
  );

// A comma between digits is a decimal mark only in a burn.
const BURN = token('.,', 'k');
const TOKENS = { k: token('.', 'k'), degrees: token('.', 'degrees'), '%': token('.', '%'), none: token('.') };

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER_WORD = words(NUMBER_WORDS.join('|'));

export const spelledNumber = (word: string): number | undefined =>
  NUMBER_WORDS.includes(word.toLowerCase()) ? NUMBER_WORDS.indexOf(word.toLowerCase()) : undefined;

/** A figure with no sign, in digits or as a word. */
export const FIGURE_PATTERN = `(?:\\d+(?:[.,]\\d+)?|\\.\\d+|(?:${NUMBER_WORDS.join('|')})\\b)`;
export const ENERGY_PATTERN = '(?:(?:(?:points?|pts?|units?) (?:of )?)?(?:energy|power)|points?|pts?|units?)';

export function takeFigure(scanner: Scanner, figure: Figure): Result<number> {
  const spelt = scanner.take(NUMBER_WORD)?.[0];
  if (spelt) {
    if (figure.unit) scanner.take(new RegExp(UNIT_PATTERNS[figure.unit], 'iy'));
    return readFigure(String(spelledNumber(spelt)), figure.what, figure);
  }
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

/** A clause of one figure, which `links`, the small words that may stand before it, can lead up to. */
export function figureClause(
  name: keyof typeof ORDER_FIGURES,
  links: string,
  then: (value: number, draft: OrderDraft, scanner: Scanner, said: string) => Result<void>,
): Clause {
  // Only an elevation can be negative, so before any other figure a dash and a space are punctuation.
  const dash = name === 'elevation' ? '' : `|[${DASHES}] `;
  const link = new RegExp(`(?:(?:${links})\\b ?|[:=@(] ?|(?:->|→) ?${dash}){1,4}`, 'iy');
  return (scanner, draft, said) => {
    scanner.take(link);
    const read = takeFigure(scanner, ORDER_FIGURES[name]);
    return read.ok ? then(read.value, draft, scanner, said) : read;
  };
}
