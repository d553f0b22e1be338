import { problem, type Outcome, type Reading } from "../finding";

/** Its `correct`, where that is numbers, and how many options it has. */
function placesIn(item: unknown): { places: number[]; count: number } | null {
  if (!(typeof item === "object" && item && "options" in item && "correct" in item)) return null;
  const places: unknown[] = [item.correct].flat();
  return Array.isArray(item.options) && places.every((place) => typeof place === "number")
    ? { places, count: item.options.length }
    : null;
}

/** No answer is 0, and some are one past the last option: the rest may be out by one too. */
export function mayCountFromOne(items: unknown[]): boolean {
  const all = items.flatMap((item) => placesIn(item) ?? []);
  return (
    all.length > 1 &&
    all.some(({ places, count }) => places.includes(count)) &&
    all.every(({ places, count }) => places.every((place) => place > 0 && place <= count))
  );
}

export function countedFromOne(item: unknown, outcome: Outcome): Outcome | null {
  if (!placesIn(item) || !("draft" in outcome) || !("options" in outcome.draft)) return null;
  const { draft } = outcome;
  const readings: Reading[] = [
    { way: "position", draft: { ...draft, correct: draft.correct.map((place) => place - 1) } },
    { way: "from-zero", draft },
  ];
  return { ...problem("unsure-answer", draft.correct.join(", ")), readings };
}
