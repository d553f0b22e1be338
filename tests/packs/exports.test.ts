import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { packQuestion } from "@/lib/games/questions/kinds";
import { packLossMessages } from "@/lib/i18n/pack-losses";
import { EXPORT_FORMATS } from "@/lib/questions/packs/export";
import { choice, whole } from "./files";

const exported = (id, questions, locale = "en") =>
  EXPORT_FORMATS.find((format) => format.id === id).write({ name: "Rivers", questions }, locale);

const loss = (kind, reason, ...questions) => ({
  isLeftOut: kind === "leftOut",
  message: packLossMessages.en[kind][reason],
  questions,
});

/** The questions that an export does not leave out. */
const held = (questions, { losses }) =>
  questions.filter(
    (_, at) => !losses.some((each) => each.isLeftOut && each.questions.includes(at)),
  );

const PIECES = [
  ..."xy7é🦆 \n{}~=#:\\*%/<>&,;\"'",
  ...["::", "//", "####", "->", "[html]", "<p>", "</p>", "&amp;", "&#61;", "\\n", "\\(", "\\)"],
  ...["%50%", "$CATEGORY:", "TRUE", "C#", "_x0041_", "ANSWER: "],
];
const textOf = (pieces) =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 })
    .map((chosen) => chosen.join("").trim() || "x");
const words = textOf(PIECES);
const list = (item, maxLength) => fc.uniqueArray(item, { minLength: 2, maxLength });
const marked = (item, most) =>
  list(item, most).chain((options) =>
    fc.record({
      options: fc.constant(options),
      correct: fc.subarray([...options.keys()], { minLength: 1, maxLength: options.length - 1 }),
    }),
  );
const packOf = (common, ...answers) =>
  fc.array(
    fc
      .tuple(common, fc.oneof(...answers))
      .map(([own, answer]) => packQuestion.parse({ ...own, ...answer })),
    { minLength: 1, maxLength: 4 },
  );
const locales = fc.constantFrom("en", "es");

test("what GIFT holds reads back the same, whatever signs it has", async () => {
  const common = fc.record(
    { text: words, explanation: words, category: fc.constantFrom("Ríos", "A/B: c") },
    { requiredKeys: ["text"] },
  );
  const size = fc.double({ min: 0, max: 1e30, noNaN: true });
  const pack = packOf(
    common,
    marked(words, 12),
    marked(words, 12).map((each) => ({ ...each, all: true })),
    fc.record({ accepted: fc.uniqueArray(words, { minLength: 1, maxLength: 3 }) }),
    fc.record({ order: list(words, 3) }),
    fc.record({ value: size.map((each) => 5 - each), margin: size }),
  );
  await fc.assert(
    fc.asyncProperty(pack, locales, async (questions, locale) => {
      const file = await exported("gift", questions, locale);
      expect(file.held).toBe(held(questions, file).length);
      if (file.held > 0) expect(whole(file.content, locale)).toEqual(held(questions, file));
    }),
    { numRuns: 300 },
  );
});

test("GIFT gives Moodle code and formulas as HTML, and reads them back", async () => {
  const questions = [
    choice(
      "What is printed?\n```\nif a < b:\n    print('\\n')\n\nx = {}\n```",
      ["`<b>`", "a & b"],
      0,
    ),
    { ...choice("Is $\\frac{1}{2} < x$?", ["True", "False"], 1), explanation: "$$x^2$$" },
  ];
  const { content, losses } = await exported("gift", questions);
  expect(content).toContain("[html]Is \\\\(\\\\frac\\{1\\}\\{2\\} &lt; x\\\\)? {FALSE");
  expect([whole(content), losses]).toEqual([questions, []]);
});

const PICTURE = { url: "/api/pictures/x", alt: "A map" };
const ONE_OF_EACH = [
  { ...choice("Which?", ["Po", "Ebro"], 1), picture: PICTURE, seconds: 45, explanation: "So." },
  { ...choice("Which ones?", ["Po", "Ebro", "Tajo", "Nile"], 1, 2), all: true, category: "top" },
  { text: "Best?", options: ["Po", "Ebro"], poll: true },
  { text: "Longest?", accepted: ["Nile"] },
  { text: "How long?", value: 930, unit: "km" },
  { text: "By length?", order: ["Po", "Ebro"] },
];

test("GIFT says what it cannot hold, and writes the rest as Moodle does", async () => {
  const file = await exported("gift", [...ONE_OF_EACH, { text: "Arrow?", accepted: ["->"] }]);
  expect(file.losses).toEqual([
    loss("leftOut", "poll", 2),
    loss("leftOut", "signs", 6),
    loss("changed", "picture", 0),
    loss("changed", "category", 1),
    loss("changed", "seconds", 0),
    loss("changed", "unit", 4),
    loss("changed", "margin", 4),
    loss("changed", "spelling", 3),
  ]);
  expect(file.content.split("\n\n")).toEqual([
    "Which? {\n~Po\n=Ebro\n####So.\n}",
    "Which ones? {\n~%-50%Po\n~%50%Ebro\n~%50%Tajo\n~%-50%Nile\n}",
    "Longest? {\n=Nile\n}",
    "How long? (km) {#930:46.5\n}",
    "By length? {>2 ALL VERTICAL ABSOLUTE_POSITION SHOW none\nPo\nEbro\n}\n",
  ]);
});

test("what Kahoot's template holds reads back the same", async () => {
  const cell = textOf([...PIECES, "+", "@", "1/2"]).map((text) => `a ${text}`);
  const seconds = fc.constantFrom(5, 20, 240);
  const pack = packOf(fc.record({ text: cell, seconds }), marked(cell, 4));
  await fc.assert(
    fc.asyncProperty(pack, locales, async (questions, locale) => {
      const file = await exported("kahoot", questions, locale);
      expect([whole(file.content, locale), file.losses]).toEqual([questions, []]);
    }),
    { numRuns: 50 },
  );
});

test("Kahoot's template says what it cannot hold", async () => {
  const file = await exported("kahoot", [
    ...ONE_OF_EACH,
    choice("Of five?", ["Po", "Inn", "Aar", "Don", "`Ebro`"], 4),
    choice("Of five?", ["Po", "Inn", "Aar", "Don", "All of the above"], 4),
    choice("x".repeat(121), ["Po", "Ebro"], 0),
    choice("x".repeat(120), ["Po", "x".repeat(75)], 0),
    choice("Long?", ["Po", "x".repeat(76)], 0),
  ]);
  expect(file.losses).toEqual([
    loss("leftOut", "poll", 2),
    loss("leftOut", "typed", 3),
    loss("leftOut", "number", 4),
    loss("leftOut", "order", 5),
    loss("leftOut", "long-text", 8, 10),
    loss("leftOut", "four-options", 7),
    loss("changed", "picture", 0),
    loss("changed", "explanation", 0),
    loss("changed", "category", 1),
    loss("changed", "other-seconds", 0),
    loss("changed", "fewer-options", 6),
    loss("changed", "any-one", 1),
    loss("changed", "marks", 6),
  ]);
  expect(file.held).toBe(4);
  expect(whole(file.content).slice(0, 3)).toEqual([
    { ...choice("Which?", ["Po", "Ebro"], 1), seconds: 60 },
    { ...choice("Which ones?", ["Po", "Ebro", "Tajo", "Nile"], 1, 2), seconds: 20 },
    { ...choice("Of five?", ["Po", "Inn", "Aar", "`Ebro`"], 3), seconds: 20 },
  ]);
});

test("Kahoot's first question is in B9, and a formula there is only text", async () => {
  const { content } = await exported("kahoot", [choice("=1+1", ["@A1", "2"], 1)]);
  const parts = unzipSync(content);
  const sheet = strFromU8(parts["xl/worksheets/sheet1.xml"]);
  const strings = strFromU8(parts["xl/sharedStrings.xml"]).match(/(?<=">)[^<]+/g);
  const at = (cell) => strings[new RegExp(`r="${cell}"[^>]* t="s"><v>(\\d+)`).exec(sheet)[1]];
  expect(["B8", "B9", "C9", "D9"].map(at)).toEqual([
    "Question - max 120 characters",
    "=1+1",
    "@A1",
    "2",
  ]);
});
