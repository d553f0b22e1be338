import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dealtQuestion, withIds } from "@/lib/games/questions/kinds";
import { CATEGORIES, DIFFICULTIES, TECHNICAL_TOPICS } from "@/lib/games/questions/dealing";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { BANK } from "@/lib/questions/bank";
import { dealQuestion } from "@/lib/questions/deal";
import { TEMPLATES } from "@/lib/questions/technical";

const PLAIN = {
  kind: "choice",
  types: ["BINARY", "NUMERIC"],
  categories: [],
  easy: false,
  streak: 0,
  used: [],
};
const FACTS = new Map(BANK.flatMap(({ facts }) => facts.map((fact) => [fact.key, fact])));

const originOf = ({ keys }) => keys[0].split(":")[0];
const tableOf = (question) => BANK.find(({ id }) => id === originOf(question));
const templateOf = (question) =>
  TEMPLATES.find(({ topic, id }) => `${topic}/${id}` === originOf(question));
const share = (items, holds) => items.filter(holds).length / items.length;
const valuesOf = ({ options }) => options.map(({ figure }) => figure.value);

function sample(count, request) {
  const random = seededRandom(numberedSeed(1));
  return Array.from({ length: count }, () => dealQuestion({ ...PLAIN, ...request }, random));
}

function match(difficulties, categories, seed = 1) {
  const random = seededRandom(numberedSeed(seed));
  const used = [];
  return difficulties.map((ofFour) => {
    const question = dealQuestion({ ...PLAIN, categories, used, ofFour }, random);
    used.push(...question.keys);
    return question;
  });
}

const topics = fc.constantFrom(...TECHNICAL_TOPICS);
const anyTopic = fc.constantFrom([], ...TECHNICAL_TOPICS.map((topic) => [topic]));
/** Three lanes of thirteen questions. */
const longest = fc.array(fc.constantFrom(...DIFFICULTIES), { minLength: 39, maxLength: 39 });

test("a whole match on one topic has four options a question, explained, and no repeat", () => {
  fc.assert(
    fc.property(longest, anyTopic, fc.nat(), (difficulties, categories, seed) => {
      const questions = match(difficulties, categories, seed);
      const keys = questions.flatMap((question) => question.keys);
      expect(new Set(keys).size).toBe(keys.length);
      for (const question of questions) {
        expect(categories.length ? categories : CATEGORIES).toContain(question.category);
        expect(new Set(question.options.map(({ text }) => text.es)).size).toBe(4);
        expect(Object.keys(question.explanation)).toEqual(["en", "es"]);
        const logged = withIds(question, () => "id");
        expect(dealtQuestion.parse(JSON.parse(JSON.stringify(logged)))).toEqual(logged);
      }
    }),
    { numRuns: 20 },
  );
});

test.each([[[]], [["sql"]]])("the right option is in each place alike (%j)", (categories) => {
  const questions = sample(3000, { categories, ofFour: "medium" });
  for (const place of [0, 1, 2, 3]) {
    expect(Math.abs(share(questions, ({ right }) => right === place) - 0.25)).toBeLessThan(0.025);
  }
});

describe("a technical question", () => {
  test("is of the difficulty asked for, marks the proved answer and keeps its program back", () => {
    fc.assert(
      fc.property(longest, topics, fc.nat(), (difficulties, topic, seed) => {
        for (const [round, question] of match(difficulties, [topic], seed).entries()) {
          const { difficulty, instances } = templateOf(question);
          const { options, snippet } = instances[question.keys[0].split(":")[1]];
          expect(difficulty).toBe(difficulties[round]);
          expect(question.options[question.right].text.en).toBe(options[0]);
          expect(question.snippet?.text).toBe(snippet);
          expect(question).not.toHaveProperty("program");
        }
      }),
      { numRuns: 20 },
    );
  });

  test("comes from a template again only after all the others of its difficulty", () => {
    fc.assert(
      fc.property(topics, fc.constantFrom(...DIFFICULTIES), fc.nat(), (topic, level, seed) => {
        const own = TEMPLATES.filter((each) => each.topic === topic && each.difficulty === level);
        const origins = match(Array(own.length * 2).fill(level), [topic], seed).map(originOf);
        expect(new Set(origins.slice(0, own.length)).size).toBe(own.length);
        expect(new Set(origins.slice(own.length)).size).toBe(own.length);
      }),
      { numRuns: 30 },
    );
  });

  test("comes from the next difficulty before it repeats, and then repeats oldest first", () => {
    const all = TEMPLATES.filter(({ topic }) => topic === "web").flatMap((each) => each.instances);
    const questions = match(Array(all.length + 2).fill("hard"), ["web"]);
    const levels = questions.slice(0, all.length).map((each) => templateOf(each).difficulty);
    const keys = questions.map((question) => question.keys[0]);
    expect(levels.filter((level, at) => level !== levels[at - 1])).toEqual([
      "hard",
      "medium",
      "easy",
    ]);
    expect(new Set(keys.slice(0, all.length)).size).toBe(all.length);
    expect(keys.slice(all.length)).toEqual(keys.slice(0, 2));
  });

  test.each(TECHNICAL_TOPICS)("on %s is never dealt unless four options are asked for", (topic) => {
    expect(sample(1, { categories: [topic] })).toEqual([null]);
    for (const { category } of sample(20, { categories: [topic, "food"] })) {
      expect(category).toBe("food");
    }
  });
});

describe("general knowledge of four", () => {
  const [easy, medium, hard] = DIFFICULTIES.map((ofFour) => sample(1000, { ofFour }));
  const questions = [...easy, ...medium, ...hard];
  const famesOf = ({ keys }) => keys.map((key) => FACTS.get(key).fame);

  test("marks the end that it asks for, and explains with that option's figure", () => {
    for (const question of questions) {
      const { highest } = tableOf(question).superlative;
      const end = question.text.en === highest.en ? Math.max : Math.min;
      const { text, figure } = question.options[question.right];
      expect(figure.value).toBe(end(...valuesOf(question)));
      for (const locale of ["en", "es"]) {
        expect(question.explanation[locale]).toContain(`${text[locale]}: ${figure.text[locale]}`);
        expect(question.explanation[locale].length).toBeLessThanOrEqual(140);
      }
    }
  });

  test.each([
    ["easy", 2, 4, easy],
    ["medium", 1, 2, medium],
    ["hard", 1, 1, hard],
  ])("keeps %s options %i steps apart, and the right one %i ahead", (_, steps, lead, dealt) => {
    const crowded = dealt.filter((question) => {
      const { step } = tableOf(question).choice;
      const places = valuesOf(question).map((value) =>
        step ? value / step : Math.log(value) / Math.log(1.15),
      );
      const least = (at) => (at === question.right ? lead : steps) - 1e-9;
      return places.some((a, at) =>
        places.some((b, to) => at !== to && Math.abs(a - b) < least(at)),
      );
    });
    expect(crowded).toEqual([]);
  });

  test.each([[easy], [medium], [hard]])("seldom deals the same four (%#)", (dealt) => {
    const counts = new Map();
    for (const four of dealt.map(({ keys }) => keys.toSorted().join())) {
      counts.set(four, (counts.get(four) ?? 0) + 1);
    }
    expect(Math.max(...counts.values()) / dealt.length).toBeLessThan(0.03);
  });

  test("compares things of equal fame, and when easy only those that a child knows", () => {
    expect(share(questions, (question) => new Set(famesOf(question)).size === 1)).toBe(1);
    expect(new Set(easy.flatMap(famesOf))).toEqual(new Set([1]));
    expect(new Set(hard.flatMap(famesOf))).toEqual(new Set([1, 2, 3]));
  });

  test("is not given away by the length of a name", () => {
    const byLength = ({ options }) =>
      options.toSorted((a, b) => a.text.es.length - b.text.es.length);
    for (const place of [0, 3]) {
      const wins = share(questions, (each) => byLength(each)[place] === each.options[each.right]);
      expect(Math.abs(wins - 0.25)).toBeLessThan(0.03);
    }
  });

  test("asks about a measure once in a lane", () => {
    fc.assert(
      fc.property(longest, fc.nat(), (difficulties, seed) => {
        expect(new Set(match(difficulties.slice(0, 13), [], seed).map(originOf)).size).toBe(13);
      }),
      { numRuns: 30 },
    );
  });

  test("still deals when every fact has been used", () => {
    const [question] = sample(1, { ofFour: "easy", used: [...FACTS.keys()] });
    expect(question.options).toHaveLength(4);
  });
});
