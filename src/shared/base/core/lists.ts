export const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];

export function sum<T>(items: readonly T[], amount: (item: T) => number | undefined): number {
  let total = 0;
  for (const item of items) total += amount(item) ?? 0;
  return total;
}

export function fromTo(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export const indexes = (count: number): number[] => fromTo(0, count - 1);

export const inGroupsOf = <T>(size: number, items: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, group) => items.slice(group * size, (group + 1) * size));

/** The groups come in the order of their first items. */
export function groupedBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export const grouped = <T>(items: readonly T[], keyOf: (item: T) => unknown) => [...groupedBy(items, keyOf).values()];

export const tally = <T>(items: readonly T[], keyOf: (item: T) => string): { item: T; count: number }[] =>
  grouped(items, keyOf).map((group) => ({ item: group.at(-1) ?? group[0], count: group.length }));

/** Like `flatMap`, but each item is made only as it is reached, and again each time that the whole is gone through. */
export const lazily = <T, Made>(items: Iterable<T>, make: (item: T) => Iterable<Made>): Iterable<Made> => ({
  *[Symbol.iterator]() {
    for (const item of items) yield* make(item);
  },
});

/** Takes the first entry that `fits` out of the list, so that each one is matched only once. */
export function takeOut<T>(entries: T[], fits: (entry: T) => boolean): T | undefined {
  const at = entries.findIndex(fits);
  return at < 0 ? undefined : entries.splice(at, 1)[0];
}
