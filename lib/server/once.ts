import { LRUCache } from "lru-cache";

/** Runs a task once and shares its result. If it fails, the next caller tries again. */
export function once<Value>(task: () => Promise<Value>): () => Promise<Value> {
  let result: Promise<Value> | null = null;
  return () =>
    (result ??= task().catch((error: unknown) => {
      result = null;
      throw error;
    }));
}

/** Returns a getter of one value for each owner, such as an `App`, which is made on first use. */
export function oncePer<Owner extends object, Value>(
  make: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    let value = values.get(owner);
    if (value === undefined) values.set(owner, (value = make(owner)));
    return value;
  };
}

/** Remembers the recent results of a function of some text, such as a header that every request repeats. */
export function memoised<Value>(compute: (text: string) => Value): (text: string) => Value {
  const results = new LRUCache<string, { value: Value }>({
    maxSize: 2 ** 20,
    sizeCalculation: (_, text) => text.length + 100,
  });
  return (text) => {
    let result = results.get(text);
    if (!result) {
      // A part of a long header would keep the whole header in memory, so a copy is remembered.
      const copy = structuredClone(text);
      results.set(copy, (result = { value: compute(copy) }));
    }
    return result.value;
  };
}
