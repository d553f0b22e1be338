/** 128 bits, as 32 hexadecimal digits. */
export type Seed = string;

/** Gives the next number of a sequence, in [0, 1). */
export type Random = () => number;

/**
 * The sfc32 generator. Each purpose gets its own sequence from the same seed, so that a new use of
 * chance never shifts an old one, and stored logs replay the same.
 */
export function seededRandom(seed: Seed, purpose = ""): Random {
  const word = (index: number): number => parseInt(seed.slice(index * 8, index * 8 + 8), 16) | 0;
  let [a, b, c, counter] = [word(0), word(1), word(2), word(3)];

  const next = (): number => {
    const output = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) / 2 ** 32;
  };

  for (let index = 0; index < purpose.length; index++) {
    a ^= Math.imul(purpose.charCodeAt(index), 0x9e3779b1);
    next();
  }
  for (let round = 0; round < 16; round++) next();
  return next;
}

/** A readable seed for tests and benchmarks. Never for a real match. */
export function numberedSeed(number: number): Seed {
  return number.toString(16).padStart(32, "0");
}

export function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[below(items.length, random)];
  if (item === undefined) throw new RangeError("There is nothing to pick from");
  return item;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(below(left.length, random), 1));
}
