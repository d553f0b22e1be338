/** Runs a task once and shares its result. If it fails, the next caller tries again. */
export function once<Value>(task: () => Promise<Value>): () => Promise<Value> {
  let result: Promise<Value> | null = null;
  return () =>
    (result ??= task().catch((error: unknown) => {
      result = null;
      throw error;
    }));
}
