import type { Difficulty } from "../games/questions/dealing";
import type { Random } from "../games/random";

/** For each difficulty, the order in which to try them all when it has no fresh question left. */
export const NEAREST: Record<Difficulty, readonly Difficulty[]> = {
  easy: ["easy", "medium", "hard"],
  medium: ["medium", "easy", "hard"],
  hard: ["hard", "medium", "easy"],
};

/** The items one by one in a random order, in which a heavier one tends to come sooner. */
export function* weightedOrder<Item>(
  items: readonly Item[],
  weight: (item: Item) => number,
  random: Random,
): Generator<Item> {
  const left = [...items];
  while (left.length > 0) {
    let mark = random() * left.reduce((total, item) => total + weight(item), 0);
    // Rounding can leave the mark past the end, and then -1 takes the last item.
    const index = left.findIndex((item) => (mark -= weight(item)) < 0);
    yield* left.splice(index, 1);
  }
}
