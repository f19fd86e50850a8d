import { stringifyChunked } from '@discoveryjs/json-ext';

/** The same text as `JSON.stringify` gives, for a value that may be too long for one string. */
export const jsonOf = (value: unknown, indent?: number): Iterable<string> => stringifyChunked(value, null, indent);

/** A list whose items are made one at a time. */
export async function* jsonList<T>(
  items: Iterable<T> | AsyncIterable<T>,
  write: (item: T) => Iterable<string> | AsyncIterable<string> = jsonOf,
): AsyncGenerator<string> {
  let before = '[';
  for await (const item of items) {
    yield before;
    yield* write(item);
    before = ',';
  }
  yield before === '[' ? '[]' : ']';
}
