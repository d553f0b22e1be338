import { expect, test } from "vitest";
import { withEarlierReveals } from "@/components/versus/solo/useSoloRoom";

const viewWith = (...rounds) => ({
  state: { standings: [], reveals: rounds.map((round) => ({ round })) },
});

test("a view with only its last reveal gets the earlier ones, each once", () => {
  expect(withEarlierReveals(viewWith(1), viewWith())).toEqual(viewWith(1));
  expect(withEarlierReveals(viewWith(3), viewWith(1, 2))).toEqual(viewWith(1, 2, 3));
  expect(withEarlierReveals(viewWith(2), viewWith(1, 2))).toEqual(viewWith(1, 2));
});

test("a finished game's view needs no earlier one", () => {
  expect(withEarlierReveals(viewWith(1, 2, 3), viewWith(1))).toEqual(viewWith(1, 2, 3));
  expect(withEarlierReveals(viewWith(), viewWith())).toEqual(viewWith());
});

test("a view cannot be completed if a round between the two was missed", () => {
  expect(withEarlierReveals(viewWith(3), viewWith(1))).toBeNull();
});
