/** Makes each key's value once, and keeps it for as long as the function is kept. */
export function memoised<K, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as V);
}

/**
 * Works out a result once for each object, which is safe because a game's values are never changed in place.
 * It is for objects that last: V8 keeps a weak map's values past their keys, so many brief ones slow everything.
 */
export function oncePerObject<Given extends object, Made extends object | string>(make: (given: Given) => Made) {
  const results = new WeakMap<Given, Made>();
  return (given: Given): Made => {
    let made = results.get(given);
    if (!made) results.set(given, (made = make(given)));
    return made;
  };
}
