export const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];

export function sum<T>(items: readonly T[], amount: (item: T) => number | undefined): number {
  let total = 0;
  for (const item of items) total += amount(item) ?? 0;
  return total;
}

export const fromTo = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const indexes = (count: number): number[] => fromTo(0, count - 1);

export function tally<T>(items: readonly T[], keyOf: (item: T) => string): { item: T; count: number }[] {
  const counts = new Map<string, { item: T; count: number }>();
  for (const item of items) {
    const key = keyOf(item);
    counts.set(key, { item, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  return [...counts.values()];
}
