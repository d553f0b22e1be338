import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dealtQuestion, withIds } from "@/lib/games/questions/kinds";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { CATEGORIES } from "@/lib/games/questions/dealing";
import { BANK } from "@/lib/questions/bank";
import { dealQuestion } from "@/lib/questions/deal";

const PLAIN = {
  kind: "choice",
  types: ["BINARY", "NUMERIC"],
  categories: [],
  easy: false,
  streak: 0,
  used: [],
};
const FACTS = new Map(BANK.flatMap(({ facts }) => facts.map((fact) => [fact.key, fact])));

const tableOf = ({ keys }) => BANK.find(({ id }) => keys[0].startsWith(`${id}:`));
const share = (items, holds) => items.filter(holds).length / items.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const valuesOf = ({ options }) => options.map(({ figure }) => figure.value);
const ratioOf = (question) => Math.max(...valuesOf(question)) / Math.min(...valuesOf(question));

/** First questions of separate matches. */
function sample(count, request, seed = 1) {
  const random = seededRandom(numberedSeed(seed));
  return Array.from({ length: count }, () => dealQuestion({ ...PLAIN, ...request }, random));
}

function match(rounds, request, seed = 1) {
  const random = seededRandom(numberedSeed(seed));
  const used = [];
  return Array.from({ length: rounds }, () => {
    const question = dealQuestion({ ...PLAIN, ...request, used }, random);
    used.push(...question.keys);
    return question;
  });
}

const requests = fc.record({
  kind: fc.constantFrom("choice", "number"),
  categories: fc.subarray([...CATEGORIES]),
  easy: fc.boolean(),
  streak: fc.nat(40),
});

test("a question is of the kind and categories asked for, and fit to be logged", () => {
  fc.assert(
    fc.property(requests, fc.nat(), (request, seed) => {
      const [question] = sample(1, request, seed);
      expect(question.kind).toBe(request.kind);
      expect(request.categories.length ? request.categories : CATEGORIES).toContain(
        question.category,
      );
      const logged = withIds(question, () => "id");
      expect(dealtQuestion.parse(JSON.parse(JSON.stringify(logged)))).toEqual(logged);
      expect(sample(1, request, seed)).toEqual([question]);
    }),
  );
});

test("there is no question in a category that the bank lacks", () => {
  expect(sample(1, { categories: ["opera"], used: ["a", "b"] })).toEqual([null]);
});

test("the right option is the one that the question asks for, and the two differ clearly", () => {
  fc.assert(
    fc.property(requests, fc.nat(), (request, seed) => {
      for (const question of match(10, { ...request, kind: "choice" }, seed)) {
        const { choice } = tableOf(question);
        const values = valuesOf(question);
        const best = question.text.en === choice.higher.en ? Math.max : Math.min;
        expect(values[question.right]).toBe(best(...values));
        expect(values).toEqual(question.keys.map((key) => FACTS.get(key).value));
        if (choice.step)
          expect(Math.abs(values[0] - values[1])).toBeGreaterThanOrEqual(choice.step);
        else expect(ratioOf(question)).toBeGreaterThan(1.1499);
      }
    }),
  );
});

describe.each(CATEGORIES)("%s", (category) => {
  const categories = [category];

  test.each(["choice", "number"])("has an easy %s, of things that children know", (kind) => {
    for (const question of sample(40, { kind, categories, easy: true })) {
      expect(tableOf(question).easy).toBe(true);
      for (const key of question.keys) expect(FACTS.get(key).fame).toBe(1);
    }
  });

  test.each([false, true])("asks every number before it repeats one (easy: %s)", (easy) => {
    const keys = match(500, { kind: "number", categories, easy }).map(({ keys }) => keys[0]);
    const all = new Set(keys).size;
    expect(all).toBeGreaterThan(70);
    expect(all).toBeLessThan(500);
    expect(new Set(keys.slice(0, all)).size).toBe(all);
    expect(keys[all]).toBe(keys[0]);
  });

  test.each([false, true])("repeats a choice's facts late, and never soon (easy: %s)", (easy) => {
    const questions = match(400, { categories, easy });
    for (let start = 0; start < 380; start += 10) {
      const rounds = start === 0 ? 35 : 15;
      const keys = questions.slice(start, start + rounds).flatMap((question) => question.keys);
      expect(new Set(keys).size).toBe(keys.length);
    }
  });
});

test("a measure does not come twice running", () => {
  fc.assert(
    fc.property(requests, fc.nat(), (request, seed) => {
      const ids = match(12, { ...request, easy: false }, seed).map((each) => tableOf(each).id);
      expect(ids.filter((id, index) => id === ids[index - 1])).toEqual([]);
    }),
  );
});

test("pairs get closer as a streak grows, and are furthest apart for children", () => {
  const typical = (request) =>
    median(
      sample(800, request)
        .filter((each) => !tableOf(each).choice.step)
        .map(ratioOf),
    );
  const ratios = [{ easy: true }, { streak: 0 }, { streak: 5 }, { streak: 10 }].map(typical);
  for (const [index, ratio] of ratios.slice(1).entries())
    expect(ratio * 1.1).toBeLessThan(ratios[index]);
  expect(ratios[3]).toBeLessThan(1.5);
});

describe("over many deals", () => {
  const questions = sample(6000, {});
  const factsOf = ({ keys }) => keys.map((key) => FACTS.get(key));

  test("categories come up alike whatever their size, and football half as often", () => {
    for (const category of CATEGORIES) {
      const expected = (category === "sport" ? 1 : 2) / 13;
      const seen = share(questions, (question) => question.category === category);
      expect(Math.abs(seen - expected)).toBeLessThan(0.02);
    }
  });

  test("obscure things come up less than their share of the bank", () => {
    const obscure = ({ fame }) => fame === 3;
    expect(share(questions.flatMap(factsOf), obscure)).toBeLessThan(
      0.7 * share([...FACTS.values()], obscure),
    );
  });

  test.each([
    ["the first", () => true],
    ["the longer in English", ([a, b]) => a.name.en.length > b.name.en.length],
    ["the longer in Spanish", ([a, b]) => a.name.es.length > b.name.es.length],
    ["the first in the alphabet", ([a, b]) => a.name.en < b.name.en],
    ["the better known", ([a, b]) => a.fame < b.fame],
    ["the greater", ([a, b]) => a.value > b.value],
  ])("always choosing %s option is right half the time", (_, choosesFirst) => {
    const wins = share(questions, (each) => choosesFirst(factsOf(each)) === (each.right === 0));
    expect(Math.abs(wins - 0.5)).toBeLessThan(0.025);
  });

  test("nearly every pair is equal in fame, which would otherwise hint at size", () => {
    expect(share(questions.map(factsOf), ([a, b]) => a.fame === b.fame)).toBeGreaterThan(0.95);
  });
});
