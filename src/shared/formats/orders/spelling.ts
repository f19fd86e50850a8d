import { distance } from 'fastest-levenshtein';
import { distinct } from '../../base/core/lists';
import { nameKey } from '../../base/core/names';
import type { OrderContext } from './context';

/** The words of orders that are worth suggesting. */
export const ORDER_WORDS: readonly string[] = (
  'heading bearing elevation course turn left right down port starboard burn accelerate acceleration thrust engine ' +
  'engines scan sensors active passive reactor output energy release launch torpedo torpedoes drone guard fuse helm ' +
  'keep same coast clear intercept match range goto evade silent manual fire laser lasers detonate contact degrees ' +
  'change maintain max maximum full'
).split(' ');

/** Real words that happen to lie one letter from an order's word. */
const OTHER_WORDS = new Set(
  'might night light fight tight town dawn done some came name game save cost last fine five hire wire later catch watch help held use can lunch part sort'.split(
    ' ',
  ),
);

const letters = (word: string): string => word.split('').sort().join('');

/** Whether `typed` is `meant` with one letter wrong or two swapped, or with two wrong in a long word. */
export function isMisspelling(typed: string, meant: string): boolean {
  if (typed.length < 3 || Math.abs(typed.length - meant.length) > 2 || meant.length < 3) return false;
  const edits = distance(typed, meant);
  const isLong = meant.length >= 8 && typed.charAt(0) === meant.charAt(0);
  return edits === 1 ? meant.length > 3 : edits === 2 && (isLong || letters(typed) === letters(meant));
}

const WORD = /\p{L}{3,60}/gu;
const dictionaries = new WeakMap<OrderContext, Map<string, string>>();

/** The words of orders and of the names that the writer can know, by their keys. */
function dictionaryOf(context: OrderContext): Map<string, string> {
  let dictionary = dictionaries.get(context);
  if (!dictionary) {
    const teams = distinct(context.vessels.map(({ team }) => team));
    const names = [...context.vessels, ...(context.landmarks ?? [])].map(({ name }) => name);
    const all = [...names, ...teams.flatMap((team) => context.contactsOf(team)), ...ORDER_WORDS];
    dictionary = new Map(all.flatMap((name) => name.match(WORD) ?? []).map((word) => [nameKey(word), word]));
    dictionaries.set(context, dictionary);
  }
  return dictionary;
}

interface Respelling {
  readonly text: string;
  readonly words: readonly string[];
}

const MOST_RESPELLINGS = 4;

/** The line with its misspelt words put right, in each way that they can be. It is for the caller to try them. */
export function respellings(line: string, context: OrderContext): Respelling[] {
  const dictionary = dictionaryOf(context);
  let found: Respelling[] = [{ text: line, words: [] }];
  for (const typed of distinct(line.match(WORD) ?? [])) {
    const key = typed.toLowerCase();
    if (dictionary.has(key) || OTHER_WORDS.has(key)) continue;
    const near = [...dictionary.keys()].filter((known) => isMisspelling(key, known));
    const least = Math.min(...near.map((known) => distance(key, known)));
    const meant = near.filter((known) => distance(key, known) === least).map((known) => dictionary.get(known) ?? known);
    if (meant.length === 0) continue;
    const respelt = ({ text, words }: Respelling, word: string): Respelling => ({
      text: text.replace(WORD, (each) => (each === typed ? word : each)),
      words: [...words, word],
    });
    found = found.flatMap((each) => meant.map((word) => respelt(each, word))).slice(0, MOST_RESPELLINGS);
  }
  return found.filter(({ words }) => words.length > 0);
}
