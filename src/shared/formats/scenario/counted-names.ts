import { oncePerObject } from '../../base/core/memoised';
import { didYouMean, nameKey, namesOf } from '../../base/core/names';
import { ok, refuse, within, type Refused, type Result } from '../../base/core/result';
import { LIMITS } from '../../base/text/limits';
import type { Placed } from '../../base/text/shapes';
import { quoted } from '../../base/text/tidy';
import { partsByName } from '../../model/rules/catalogue';
import type { HouseRules } from '../../model/rules/rules';
import { TORPEDO } from '../../model/vessels/design';

/** Gives the plural and singular spellings of a name, such as `batteries` or `main drives 4`. */
function otherNumbers(key: string): string[] {
  const [, stem = key, rating = ''] = /^(.*?)( \d+)?$/.exec(key) ?? [];
  return [`${stem}s`, `${stem}es`, stem.replace(/y$/, 'ies'), stem.replace(/s$/, '')].map((form) => form + rating);
}

/** The names that a list may hold, and how long it may be. */
function vocabularyOf(noun: 'part' | 'design', names: readonly string[], most: number) {
  const others = names.flatMap((name) => otherNumbers(nameKey(name)).map((form) => [form, name] as const));
  const spellings = new Map([...others, ...names.map((name) => [nameKey(name), name] as const).reverse()]);
  return { noun, names, most, find: (text: string) => spellings.get(nameKey(text)) };
}

type Vocabulary = ReturnType<typeof vocabularyOf>;

export const partVocabulary = oncePerObject(({ parts }: HouseRules) =>
  vocabularyOf('part', [...partsByName(parts).keys()], LIMITS.partsInDesign),
);

export const designVocabulary = oncePerObject((designs: readonly { readonly name: string }[]) =>
  vocabularyOf('design', namesOf([...designs, TORPEDO]), LIMITS.carriedInDesign),
);

function unknownName(text: string, { noun, names }: Vocabulary): Refused {
  const stem = nameKey(text).replace(/ \d+$/, '');
  const rated = noun === 'part' ? names.filter((name) => name.replace(/ \d+$/, '') === stem) : [];
  const hint = rated.length > 1 ? ` It takes a rating, from ${rated[0]} to ${rated.at(-1)}.` : didYouMean(text, names);
  return refuse('not-found', `There is no ${noun} ${quoted(text)}.${hint}`);
}

interface CountedName {
  readonly count: number;
  readonly armored: boolean;
  readonly name: string;
}

const COUNT = /^([+-]?\d[\d.,]*(?:e[+-]?\d+)?)(?: ?[x×*] | ?×| )/i;
const ARMORED = /^armou?red /i;

/** Reads an entry such as `2 armored engines`. A real name that starts with a number or "armored" is kept whole. */
function readCountedName(text: string, vocabulary: Vocabulary): Result<CountedName> {
  let rest = text;
  const strip = (pattern: RegExp) => {
    const match = vocabulary.find(rest) === undefined ? pattern.exec(rest) : null;
    if (match) rest = rest.replace(pattern, '').trim();
    return match;
  };
  const written = (strip(COUNT) ?? strip(/ [x×] ?(\d+)$/i))?.[1] ?? '1';
  const armored = Boolean(strip(ARMORED) ?? strip(/ \(armou?red\)$/i));
  const count = /^\d+$/.test(written) ? Number(written) : NaN;
  if (!(count <= vocabulary.most)) {
    return refuse('bad-value', `The count in ${quoted(text)} must be a whole number from 0 to ${vocabulary.most}.`);
  }
  const name = vocabulary.find(rest);
  return name === undefined ? unknownName(rest, vocabulary) : ok({ count, armored, name });
}

/** Gives one entry for each copy, so `2 engines` is two. */
export function readCountedNames(written: readonly Placed<string>[], names: Vocabulary): Result<Placed<CountedName>[]> {
  const copies: Placed<CountedName>[] = [];
  for (const { value, place } of written) {
    const read = within(place, readCountedName(value, names));
    if (!read.ok) return read;
    copies.push(...Array.from({ length: read.value.count }, () => ({ value: read.value, place })));
    if (copies.length > names.most) {
      return refuse('too-many', `This list comes to more than ${names.most}, which is the limit.`, place);
    }
  }
  return ok(copies);
}
