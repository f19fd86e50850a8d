import { done, ok, refuse, type Result } from '../../base/core/result';
import { Scanner } from '../../base/text/scanner';
import { listed } from '../../base/text/words';
import { nameAboard } from '../../model/names/vessel-names';
import { aboard, dronesAndTorpedoesOf } from '../../model/vessels/fleet';
import { KIND_PATTERN, labelsOf, RUN_PATTERN, vesselsCalled } from './addressees';
import type { OrderDraft } from './order-draft';
import { FIGURE_PATTERN } from './order-figures';
import { askWhich, DO_NOT, phrase, words, type Clause, type Phrase } from './phrase';
import { longestName } from './targets';

const RUN = new RegExp(`${RUN_PATTERN}(?![\\p{L}\\d])`, 'iuy');
const JOINT = /^(?:(?:[,;+&/]|and ) ?)+/i;
const KIND = new RegExp(`(?:(?:the|our|both) )?(${KIND_PATTERN})(?: ?(?:#|no\\.?|number))?:? ?(?=[td]? ?\\d)`, 'iy');
/** After `torpedoes 1`, a bare number continues the list, unless it is the figure of another order. */
const NUMBERS = /(\d+(?: ?(?:[-–]|to) ?\d+)?)(?= ?(?:[,;!&+)]|\.(?!\d)|and\b|$))/iy;
const FIRST_NUMBERS = /(\d+(?: ?(?:[-–]|to) ?\d+)?)(?![\p{L}\d°]|\.\d)/iuy;

/** How much of `text` names the draft's own ship, by its name or code, before a label such as `T1`. */
function shipPrefix(text: string, draft: OrderDraft): number {
  const { vessel, context } = draft;
  if (new Scanner(text).peek(RUN)) return 0;
  for (const { index } of text.slice(0, longestName(draft)).matchAll(/[td] ?\d/gi)) {
    if (index > 0 && vesselsCalled(context, text.slice(0, index)).includes(vessel)) return index;
  }
  return 0;
}

interface Item {
  readonly labels: Result<string[]>;
  readonly rest: string;
  /** Set where the kind was a word and the number stood bare, as in `torpedo 2`. */
  readonly letter?: string;
}

function itemAt(text: string, draft: OrderDraft, earlierLetter: string | undefined): Item | undefined {
  const scanner = new Scanner(text);
  const kind = scanner.take(KIND)?.[1]?.charAt(0);
  scanner.skip(shipPrefix(scanner.rest, draft));
  const run = scanner.take(RUN);
  if (run) return { labels: labelsOf(run.slice(1)), rest: scanner.rest };
  const letter = kind ?? earlierLetter;
  const numbers = letter && scanner.take(kind ? FIRST_NUMBERS : NUMBERS)?.[1];
  const spelt = numbers && new Scanner(`${letter}${numbers}`).take(RUN);
  return spelt ? { labels: labelsOf(spelt.slice(1)), rest: scanner.rest, letter } : undefined;
}

/** What follows a label when it starts that vessel's own orders. */
const OWN_ORDERS = /^(?::|(?:will|to|(?:burn|turn|head|accelerate|intercept|scan|coast|detonate)s)\b)/i;

/** Takes `T1-T3`, `T1, T2 and D1` or `torpedoes 1 and 2`, with or without the ship's name. There may be none. */
export function takeLabels(scanner: Scanner, draft: OrderDraft): Result<string[]> {
  const labels: string[] = [];
  let letter: string | undefined;
  for (;;) {
    const joint = labels.length > 0 ? (JOINT.exec(scanner.rest)?.[0].length ?? 0) : 0;
    const item = itemAt(scanner.rest.slice(joint), draft, letter);
    if (!item) break;
    if (!item.labels.ok) return item.labels;
    const isRepeat = item.labels.value.some((label) => labels.includes(label));
    if (labels.length > 0 && (OWN_ORDERS.test(item.rest) || (isRepeat && /^[\p{L}-]/u.test(item.rest)))) break;
    labels.push(...item.labels.value);
    letter = item.letter;
    scanner.skip(scanner.rest.length - item.rest.length);
  }
  return ok(labels);
}

const UNNAMED = words(
  `(?:(all|both|an?|${FIGURE_PATTERN}) )?(?:of )?(?:the |our |its )?(?:remaining )?(${KIND_PATTERN})|(all|everything)`,
);
const COUNTS: Record<string, number> = { a: 1, an: 1, one: 1, two: 2, both: 2, three: 3, four: 4 };

/** `release the drone` and `release all torpedoes` say which. `release a torpedo` asks, where there are several. */
function takeUnnamed(scanner: Scanner, draft: OrderDraft, said: string): Result<string[]> {
  const [found, amount = '', kind = '', everything] = scanner.take(UNNAMED) ?? [];
  const { name } = draft.vessel;
  const labels = aboard(draft.context, name)
    .map((carried) => nameAboard(carried.name, name))
    .filter((label) => found && label.startsWith(kind.charAt(0).toUpperCase()));
  const isAll = everything !== undefined || /^all$/i.test(amount);
  const stated = COUNTS[amount.toLowerCase()] ?? Number(amount);
  const count = isAll || (!stated && /s$/i.test(kind)) ? labels.length : stated || 1;
  if (count > labels.length) return ok([]);
  if (count === labels.length && (isAll || stated || count < 2)) return ok(labels);
  const readings = count === 1 ? labels.slice(0, 4) : [labels.slice(0, count).join(' ')];
  return askWhich(
    scanner,
    said,
    readings.map((reading) => `release ${reading}`),
  );
}

/** After a release, these words start orders that are probably meant for what is released. */
const FOR_THE_RELEASED = /\(|(?:with|on|at|to|towards?|will|which|it|they|burning|(?:burn|head|turn)s)\b/iy;
const NOTHING = words('none|nothing|no(?= ?(?:[,;.!]|$))');

export const release: Clause = (scanner, draft, said) => {
  const { vessel, context } = draft;
  if (scanner.take(NOTHING)) return draft.unwrite('release');
  const names = dronesAndTorpedoesOf(context, vessel.name).map(({ name }) => name);
  const known = names.map((name) => nameAboard(name, vessel.name));
  const choice = names.length > 0 ? `${vessel.name} has ${listed(known)}.` : `${vessel.name} carries nothing.`;
  const { found } = scanner;
  let labels = takeLabels(scanner, draft);
  if (labels.ok && labels.value.length === 0) labels = takeUnnamed(scanner, draft, said);
  if (!labels.ok) return labels;
  const [first] = labels.value;
  if (!first) return refuse('bad-release', `A release is written T1, T1-T3 or D1, but here is ${found}. ${choice}`);
  const missing = labels.value.find((label) => !known.includes(label));
  if (missing) return refuse('not-carried', `There is no ${missing} to release. ${choice}`);
  const released = labels.value.flatMap((label) => names[known.indexOf(label)] ?? []);
  draft.write({ release: [...new Set([...(draft.card.release ?? []), ...released])] });
  if (!scanner.peek(FOR_THE_RELEASED)) return done;
  const example = `${vessel.name} ${first}: intercept Alpha`;
  return refuse('whose-order', `Orders for what is released go after its own name, as in "${example}".`);
};

const RELEASE = '(?:releas(?:es?|ing)|launch(?:es|ing)?|deploy(?:s|ing)?|drops?)';

export const RELEASE_PHRASES: readonly Phrase[] = [
  phrase(`rel|${RELEASE}`, release),
  phrase(`(?:no|${DO_NOT}) ${RELEASE}(?: anything)?`, (_scanner, draft) => draft.unwrite('release')),
];
