import fc from "fast-check";
import { expect, test } from "vitest";
import { identify, withStoredIds } from "@/lib/server/packs/identity";
import { EVERY_KIND } from "./packs";

const TREE = EVERY_KIND.choice;
const statement = (text) => ({ text, options: ["True", "False"], correct: [0] });

/** For each question after an edit, the place that it had before; or -1 if it is new. */
async function origins(before, after) {
  const olds = await identify(before, [], "first-aaaaaa");
  const nexts = await identify(
    after instanceof Function ? after(olds) : after,
    olds,
    "next-bbbbbb",
  );
  expect(new Set(nexts.map(({ id }) => id)).size).toBe(nexts.length);
  return nexts.map((next) => olds.findIndex(({ id }) => id === next.id));
}

test.each([
  ["loses its question mark", { text: "Which is a tree" }],
  ["is reworded", { text: "Pick the one with a trunk." }],
  ["has its answer corrected", { correct: [3] }],
  ["has an option mended", { options: ["Fern", "Oak", "Grass", "Ivy"] }],
  ["has its right option mended", { options: ["Fern", "An oak", "Moss", "Ivy"] }],
  ["becomes all that apply", { all: true, correct: [1, 3] }],
])("a question that %s is recognised with no id", async (_, change) => {
  const others = [EVERY_KIND.typed, EVERY_KIND.order];
  expect(await origins([TREE, ...others], [...others, { ...TREE, ...change }])).toEqual([1, 2, 0]);
});

test("with its id, a question lasts through any edit, and a copy of it is new", async () => {
  const edit = ([{ id }]) => [
    { ...EVERY_KIND.poll, id },
    { ...EVERY_KIND.poll, id },
  ];
  expect(await origins([TREE], edit)).toEqual([0, -1]);
});

test("another question does not inherit results because it has the same answer", async () => {
  const before = [statement("Ice floats on water."), statement("Bats have fur.")];
  const after = [statement("Mars has two moons."), statement("Ice floats in water.")];
  expect(await origins(before, after)).toEqual([-1, 0]);
  expect(await origins(before.slice(1), after.slice(0, 1))).toEqual([-1]);
  for (const answer of [{ value: 8 }, { accepted: ["Eight"] }]) {
    const [old, next] = ["Legs of a spider?", "How many planets?"].map((text) => ({
      text,
      ...answer,
    }));
    expect(await origins([old], [next])).toEqual([-1]);
  }
});

test("two questions with the same text and answer stay apart, in any order", async () => {
  const twins = ["Fern", "Reed", "Kelp"].map((weed) => ({ ...TREE, options: [weed, "Oak"] }));
  const questions = [...twins, ...Object.values(EVERY_KIND)];
  const places = fc.shuffledSubarray([...questions.keys()]);
  await fc.assert(
    fc.asyncProperty(places, async (kept) => {
      const after = kept.map((place) => questions[place]);
      expect(await origins(questions, after)).toEqual(kept);
    }),
  );
});

test("a question stored with no id gets the one that its results were stored under", async () => {
  const ids = (await withStoredIds([TREE, TREE])).map(({ id }) => id);
  expect(ids).toEqual(["7sB1lEyvNeLz", "7sB1lEyvNeLz1"]);
});
