/** Works a value out once for each object, such as a scenario, and keeps it for as long as the object lasts. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) {
      value = make(key);
      made.set(key, value);
    }
    return value;
  };
}

/** The value under a key, made if it is not there. A cache that is full starts afresh. */
export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, most: number, make: () => Value): Value {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    if (cache.size >= most) cache.clear();
    cache.set(key, value);
  }
  return value;
}
