import { useEffect, useState } from "react";

type Outcome<Value> = { value: Value } | { error: unknown };

/**
 * The result of a dynamic import, or null until it arrives. A failure is thrown to the page's error
 * screen.
 */
export function useLoaded<Value>(load: () => Promise<Value>): Value | null {
  const [outcome, setOutcome] = useState<Outcome<Value> | null>(null);
  useEffect(() => {
    load().then(
      (value) => setOutcome({ value }),
      (error: unknown) => setOutcome({ error }),
    );
  }, [load]);
  if (outcome && "error" in outcome) throw outcome.error;
  return outcome?.value ?? null;
}
