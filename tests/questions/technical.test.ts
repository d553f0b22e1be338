import { describe, expect, test } from "vitest";
import { DIFFICULTIES, TECHNICAL_TOPICS } from "@/lib/games/questions/dealing";
import { TEMPLATES } from "@/lib/questions/technical";
import { worded } from "@/lib/questions/template";
import { chance, STRATEGIES } from "@/scripts/bank/technical/blind";

const QUESTIONS = TEMPLATES.flatMap((template) =>
  template.instances.map((instance) => ({
    ...instance,
    topic: template.topic,
    text: worded(template.text, instance),
    explanation: worded(template.explanation, instance),
  })),
);

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const failing = (holds) => QUESTIONS.filter((question) => !holds(question));
const sentences = ({ text, explanation }) => [text, explanation].flatMap(Object.values);

test("there are over 1,200 different questions, from over 100 templates", () => {
  const asked = QUESTIONS.map(({ text, snippet, tables, options }) =>
    JSON.stringify([text, snippet ?? options[0], tables]),
  );
  expect(new Set(asked).size).toBe(QUESTIONS.length);
  expect(QUESTIONS.length).toBeGreaterThan(1200);
  expect(new Set(TEMPLATES.map(({ topic, id }) => `${topic}/${id}`)).size).toBe(TEMPLATES.length);
  expect(TEMPLATES.length).toBeGreaterThan(100);
});

test.each(TECHNICAL_TOPICS)("%s has six templates or more of each difficulty", (topic) => {
  for (const difficulty of DIFFICULTIES) {
    const own = TEMPLATES.filter((each) => each.topic === topic && each.difficulty === difficulty);
    expect(own.length).toBeGreaterThanOrEqual(6);
  }
});

describe("every question", () => {
  test("has four different options of up to 30 characters, without backticks", () => {
    expect(failing(({ options }) => new Set(options).size === 4)).toEqual([]);
    expect(failing(({ options }) => options.every((each) => /^[^`]{1,30}$/.test(each)))).toEqual(
      [],
    );
  });

  test("has code and tables that fit a phone", () => {
    const codeFits = (lines) => lines.length <= 6 && lines.every(({ length }) => length <= 34);
    const tableFits = ({ columns, rows }) =>
      columns.length <= 3 && rows.length <= 5 && rows.every((row) => row.length === columns.length);
    expect(failing(({ snippet = "" }) => codeFits(snippet.split("\n")))).toEqual([]);
    expect(failing(({ tables = [] }) => tables.length <= 2 && tables.every(tableFits))).toEqual([]);
  });

  test("is asked in a short sentence and explained in a line, in both languages", () => {
    expect(failing(({ text }) => /^[^¿]{10,79}\?$/.test(text.en))).toEqual([]);
    expect(failing(({ text }) => /^(?=.*¿).{10,79}\?$/.test(text.es))).toEqual([]);
    const isLine = (words) => /^.{20,139}\.$/.test(words);
    expect(failing(({ explanation: { en, es } }) => isLine(en) && isLine(es) && en !== es)).toEqual(
      [],
    );
  });

  test("closes its backticks and leaves no slot empty", () => {
    const isWhole = (words) =>
      words.split("`").length % 2 === 1 &&
      !/``|\{[a-z]{2,}\}|\[object| {2}|[:(] ?[.)]$/.test(words);
    const proseOf = (words) => words.replace(/`[^`]*`/g, "");
    const isFilled = (words) => !/\{[a-z]\}|undefined|NaN/.test(proseOf(words));
    expect(failing((question) => sentences(question).every(isWhole))).toEqual([]);
    expect(failing((question) => sentences(question).every(isFilled))).toEqual([]);
  });
});

test("a slot takes its value in the reader's language, and other braces stay", () => {
  const instance = {
    options: ["$&", "b", "c", "d"],
    values: { count: 2, rule: { en: "up to {count}", es: "hasta {count}" } },
  };
  const text = { en: "{rule}, {x}: {answer}", es: "{rule}, {x}: {answer}" };
  expect(worded(text, instance)).toEqual({ en: "up to 2, {x}: $&", es: "hasta 2, {x}: $&" });
});

describe("guessing blind", () => {
  test("is measured: a question that gives itself away is won, and a tie is shared", () => {
    expect(chance(STRATEGIES.longest, { options: ["long", "a", "b", "c"] })).toBe(1);
    expect(chance(STRATEGIES.median, { options: ["9", "10", "2", "30"] })).toBe(0.5);
    expect(chance(STRATEGIES["odd type out"], { options: ["1", "2", "3", '"4"'] })).toBe(0);
  });

  test.each(Object.entries(STRATEGIES))("by the %s wins about one in four", (_, strategy) => {
    const rate = (instances) => mean(instances.map((instance) => chance(strategy, instance)));
    expect(Math.abs(rate(QUESTIONS) - 0.25)).toBeLessThan(0.015);
    for (const topic of TECHNICAL_TOPICS) {
      const own = QUESTIONS.filter((question) => question.topic === topic);
      expect(Math.abs(rate(own) - 0.25)).toBeLessThan(0.03);
    }
    expect(TEMPLATES.filter(({ instances }) => rate(instances) > 0.5).map(({ id }) => id)).toEqual(
      [],
    );
  });

  test("by remembering one answer wins at most a third of a template", () => {
    const oneSided = TEMPLATES.filter(({ instances }) => {
      const answers = instances.map(({ options }) => options[0]);
      return answers.some(
        (one) => answers.filter((each) => each === one).length > answers.length / 3,
      );
    });
    expect(oneSided.map(({ id }) => id)).toEqual([]);
  });
});
