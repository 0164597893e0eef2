/** Makes each value once. Nest it for several keys, as joining them into one string costs more than most values do. */
export function memoize<Key, Value extends object | string>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) made.set(key, (value = make(key)));
    return value;
  };
}
