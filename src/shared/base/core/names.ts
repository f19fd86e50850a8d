import { distance } from 'fastest-levenshtein';

/** Most names need no tidying, which is far slower than this test. */
const PLAIN_WORDS = /^\w+( \w+)?$/;

/** Names match whatever their letter case, spacing or Unicode form. */
export function nameKey(name: string): string {
  if (PLAIN_WORDS.test(name)) return name.toLowerCase();
  return name
    .normalize('NFC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
    .toLowerCase();
}

export function findNamed<T extends { readonly name: string }>(items: readonly T[], name: string): T | undefined {
  const exact = items.find((item) => item.name === name);
  if (exact) return exact;
  const key = nameKey(name);
  return items.find((item) => nameKey(item.name) === key);
}

export const namesOf = (items: readonly { readonly name: string }[]): string[] => items.map(({ name }) => name);

function nearestName(name: string, known: readonly string[]): string | undefined {
  const key = nameKey(name).slice(0, 100);
  let best: string | undefined;
  let least = Math.max(2, Math.floor(key.length / 3)) + 1;
  for (const candidate of known) {
    const edits = distance(key, nameKey(candidate));
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

export function didYouMean(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  return nearest ? ` Did you mean ${nearest}?` : '';
}

/** Unlike `localeCompare`, this gives the same order on every machine. */
export const byCodePoint = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const MAX_NAME_LENGTH = 60;

/** The name without a number at its end, and short enough to be given one. */
export const nameStem = (name: string): string => name.replace(/ \d+$/, '').slice(0, MAX_NAME_LENGTH - 4);

/** The name itself, or if that is taken, the name with the first free number from 2. */
export function freeName(wanted: string, taken: readonly { readonly name: string }[]): string {
  const keys = new Set(taken.map(({ name }) => nameKey(name)));
  if (!keys.has(nameKey(wanted))) return wanted;
  const stem = nameStem(wanted);
  let number = 2;
  while (keys.has(nameKey(`${stem} ${number}`))) number++;
  return `${stem} ${number}`;
}
