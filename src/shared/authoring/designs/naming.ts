import { findNamed, MAX_NAME_LENGTH, nameKey } from '../../base/core/names';
import { ok, refuse, type Result } from '../../base/core/result';

type Named = readonly { readonly name: string }[];

export const asNamed = (names: readonly string[]): Named => names.map((name) => ({ name }));

export function freeName(wanted: string, taken: Named): string {
  const keys = new Set(taken.map(({ name }) => nameKey(name)));
  if (!keys.has(nameKey(wanted))) return wanted;
  const stem = wanted.replace(/ \d+$/, '').slice(0, MAX_NAME_LENGTH - 4);
  let number = 2;
  while (keys.has(nameKey(`${stem} ${number}`))) number++;
  return `${stem} ${number}`;
}

export function checkedName(typed: string, noun: string, others: Named = []): Result<string> {
  const name = typed.replace(/\s+/g, ' ').trim();
  if (name === '') return refuse('blank-name', `A ${noun} needs a name.`);
  if ([...name].length > MAX_NAME_LENGTH) {
    return refuse('long-name', `A ${noun}'s name has at most ${MAX_NAME_LENGTH} characters.`);
  }
  const holder = findNamed(others, name);
  return holder ? refuse('name-taken', `There is already a ${noun} called ${holder.name}.`) : ok(name);
}
