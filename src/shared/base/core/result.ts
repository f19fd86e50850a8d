/** Why something was not done: a cause for code, and a sentence for a person. */
export interface Refusal {
  readonly cause: string;
  readonly message: string;
  /** Where in the input, outermost first: `orders.txt, line 3`. */
  readonly place?: string;
}

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refused;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const done: Result<void> = ok(undefined);

export const refuse = (cause: string, message: string, place?: string): Refused => ({
  ok: false,
  refusal: place ? { cause, message, place } : { cause, message },
});

/** Puts a wider place, such as the file, in front of a refusal's own. */
export function within<T>(place: string | undefined, result: Result<T>): Result<T> {
  if (result.ok || !place) return result;
  const { cause, message, place: inner } = result.refusal;
  return refuse(cause, message, inner ? `${place}, ${inner}` : place);
}

/** Every value, or the first refusal. */
export function each<A, B>(items: readonly A[], read: (item: A, index: number) => Result<B>): Result<B[]> {
  const values: B[] = [];
  for (const [index, item] of items.entries()) {
    const result = read(item, index);
    if (!result.ok) return result;
    values.push(result.value);
  }
  return ok(values);
}

export const refusalIn = (answer: Result<unknown> | undefined): Refusal | undefined =>
  answer?.ok === false ? answer.refusal : undefined;

export const refusalText = ({ place, message }: Refusal): string => (place ? `${place}: ${message}` : message);

/** For what cannot be missing unless the code is wrong. */
export function present<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`Missing ${what}`);
  return value;
}
