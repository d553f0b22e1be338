import { numberedSeed } from "@/lib/games/random";

/** Ids and seeds that depend only on `series`. */
export function countedEntropy(series = 0) {
  let count = 0;
  const digits = (number, length) => number.toString(16).padStart(length, "0");
  return {
    id: () => `${digits(series, 8)}-0000-4000-8000-${digits(++count, 12)}`,
    seed: () => numberedSeed(series * 1_000_000 + ++count),
  };
}
