import { UNIT_PATTERNS } from '../../base/text/figures';
import type { Scanner } from '../../base/text/scanner';
import { ENERGY_PATTERN, FIGURE_PATTERN } from './order-figures';
import { MAX_WORDS, words } from './phrase';

const { degrees, k } = UNIT_PATTERNS;
const FIGURE = `(${FIGURE_PATTERN})`;
const AMOUNT = `(${FIGURE_PATTERN}|${MAX_WORDS}|no)`;
const ENERGY = `(?: ?(?:${ENERGY_PATTERN}|e))`;
const INTO = '(?:to|for|into|in|on|from) (?:the |our |an? )?';
const SCAN = '(?:active )?(?:scan(?:ning|ners?)?|sensors?)';

/** Each has the figure as its first group, and the order's word as its second unless that is given beside it. */
const FORMS: readonly (readonly [RegExp, word?: string])[] = [
  [words(`${FIGURE}${degrees} ?(?:to (?:the )?)?(left|right|port|starboard|up|down)(?:wards?)?`)],
  [words(`([+\\-−–]?${FIGURE_PATTERN})${degrees} (?:of )?(bearing|heading|elevation)`)],
  [words(`${AMOUNT}${ENERGY}? ${INTO}(engines?|reactors?|thrusters?|life support|upkeep|${SCAN})`)],
  [words(`${FIGURE}${ENERGY} (?:${INTO})?(?:burn|thrust|engines?)`), 'engines'],
  [words(`${FIGURE}${ENERGY}? (${SCAN})`)],
  [words(`${FIGURE}${k} (?:of )?(burn|thrust|acceleration|guard|fuse)`)],
];

/** Takes an order that starts with its figure, such as `30° left`, and gives it the usual way round. */
export function takeFigureFirst(scanner: Scanner): string | undefined {
  for (const [pattern, word] of FORMS) {
    const match = scanner.take(pattern);
    if (match) return `${word ?? match[2]} ${match[1]?.replace(/^no$/i, 'off')}`;
  }
  return undefined;
}

const OWN_FIGURE = new RegExp(
  `^[ :=]*(?:(?:at|to|by|of|with|for|on) )*(?:[+\\-−–]? ?${FIGURE_PATTERN}|(?:m|${MAX_WORDS}|off|none|auto)\\b)`,
  'i',
);

/**
 * Whether the figure at the start of `text` opens the next order, as in `heading 95, 2 energy to engines`. In
 * `heading 95 15 burn 1` it does not, since the burn has a figure of its own.
 */
export const opensNextOrder = (text: string): boolean =>
  FORMS.some(([pattern]) => {
    pattern.lastIndex = 0;
    const match = pattern.exec(text);
    return match !== null && !OWN_FIGURE.test(text.slice(match[0].length));
  });
