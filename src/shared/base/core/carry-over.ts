type Fields = Readonly<Record<string, unknown>>;

export const sameJson = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Items with an `id` stay the same item however they are edited. Any other is the same only while it is equal. */
const idOf = (item: unknown): unknown => (item as Fields).id ?? JSON.stringify(item);

function carriedList(from: unknown[], to: unknown[], now: unknown[], slotOf: (item: unknown) => unknown): unknown[] {
  const lacking = (list: unknown[]) => (item: unknown) => !list.some((other) => sameJson(other, item));
  const removed = from.filter(lacking(to)).map(idOf);
  const result = now.filter((item) => !removed.includes(idOf(item)));
  for (const item of to.filter(lacking(from))) {
    const hasLeft = removed.includes(idOf(item)) && !now.some((other) => idOf(other) === idOf(item));
    if (!hasLeft && !result.some((other) => slotOf(other) === slotOf(item))) result.splice(to.indexOf(item), 0, item);
  }
  return result;
}

/**
 * Makes the change from `from` to `to` in `now`, field by field, and keeps whatever else has changed since.
 * A list holds one item for each slot, and there the item that is in `now` wins.
 */
export function carryOver(from: Fields, to: Fields, now: Fields, slotOf: (item: unknown) => unknown): Fields {
  const carried = (key: string) => {
    const [before, after, present] = [from[key], to[key], now[key]];
    if (sameJson(before, present)) return after;
    const areLists = Array.isArray(before) && Array.isArray(after) && Array.isArray(present);
    return areLists ? carriedList(before, after, present, slotOf) : present;
  };
  return Object.fromEntries(Object.keys(to).map((key) => [key, carried(key)]));
}
