import { distance } from 'fastest-levenshtein';

/** Names match whatever their letter case, spacing or Unicode form. */
export const nameKey = (name: string): string =>
  name.normalize('NFC').replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ').trim().toLowerCase();

export function findNamed<T extends { readonly name: string }>(items: readonly T[], name: string): T | undefined {
  const exact = items.find((item) => item.name === name);
  if (exact) return exact;
  const key = nameKey(name);
  return items.find((item) => nameKey(item.name) === key);
}

/** The known name that a misspelt one most resembles, if any is close. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const key = nameKey(name).slice(0, 100);
  let best: string | undefined;
  let least = Math.max(2, Math.floor(key.length / 3)) + 1;
  for (const candidate of known) {
    const edits = distance(key, nameKey(candidate));
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

/** A sentence to append to a refusal, or nothing. */
export function didYouMean(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  return nearest ? ` Did you mean ${nearest}?` : '';
}

/** An order that is the same on every machine, whatever its locale. */
export const byCodePoint = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

const LETTERS = (
  'Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike ' +
  'November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu'
).split(' ');

/** Alpha for 0, Zulu for 25, Alpha2 for 26. */
export function contactName(index: number): string {
  const lap = Math.floor(index / LETTERS.length);
  return `${LETTERS[index % LETTERS.length]}${lap > 0 ? lap + 1 : ''}`;
}

const CONTACT_NAME = new RegExp(`^(${LETTERS.join('|')}|Juliet|Xray)([2-9]|[1-9]\\d+)?$`, 'i');

export const isContactName = (name: string): boolean => CONTACT_NAME.test(name.trim());

/** Folds the other common spellings of two letters into the ones that sheets print. */
export const contactKey = (name: string): string =>
  nameKey(name)
    .replace(/^juliet(?=\d*$)/, 'juliett')
    .replace(/^xray(?=\d*$)/, 'x-ray');

export const MAX_NAME_LENGTH = 60;

/** What is wrong with a vessel's name, if anything. */
export function vesselNameProblem(name: string): string | undefined {
  if (name.trim() === '') return 'A vessel needs a name.';
  if ([...name].length > MAX_NAME_LENGTH) return `A vessel's name has at most ${MAX_NAME_LENGTH} characters.`;
  if (/[:,;#]/.test(name)) return `"${name}" holds one of : , ; # and orders use those as punctuation.`;
  if (/\p{Cc}/u.test(name)) return "A vessel's name cannot hold a line break or a control character.";
  if (isContactName(name)) return `${name} is a name that teams give their contacts, so no vessel may have it.`;
  return undefined;
}

/** `A`, `A and B`, `A, B and C`. */
export const listed = (items: readonly string[], joint = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

/** `3-5`, or `3` where the two are the same. */
export const spanText = (from: number, to: number): string => (from === to ? String(from) : `${from}-${to}`);

export const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];
