import * as v from 'valibot';

// The schemas of this folder check shape alone. A request's limits may tighten, but what was once stored must open.
// They use valibot because zod takes three times as long from a cold start, which every command would pay.

/** JSON would store any other number as null. */
export const number = v.custom<number>(Number.isFinite);
export const string = v.string();
export const boolean = v.boolean();
export const vec = v.strictTuple([number, number, number]);
export const strings = v.array(string);

export const sameFields = <const Key extends string, Schema>(schema: Schema, ...keys: Key[]) =>
  Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;

export const optional = <Shape extends v.ObjectEntries>(shape: Shape) => v.partial(v.object(shape)).entries;

/** One member of a union that is told apart by `type`. */
export const variant = <const Type extends string, Shape extends v.ObjectEntries>(type: Type | Type[], shape: Shape) =>
  v.object({ type: v.picklist([type].flat() as Type[]), ...shape });

/** Drops `readonly` and makes every key count, since assignability alone would overlook an optional one. */
type Comparable<T> = T extends object
  ? { -readonly [Key in keyof T]-?: Comparable<T[Key]> | (undefined extends T[Key] ? 'absent' : never) }
  : T;

type Same<A, B> = [Comparable<A>, Comparable<B>] extends [Comparable<B>, Comparable<A>] ? unknown : never;

/** Compiles only while the schema and the type `T` have the same keys and allow the same values, at every depth. */
export const schemaOf =
  <T>() =>
  <Schema extends v.GenericSchema<T>>(schema: Schema & Same<v.InferOutput<Schema>, T>): Schema =>
    schema;
