import fc from "fast-check";
import { expect, test } from "vitest";
import { packQuestion } from "@/lib/games/questions/kinds";
import { EXPORT_FORMATS } from "@/lib/questions/packs/export";
import { TEMPLATES } from "@/lib/questions/packs/templates";
import { writeCsv, writeJson } from "@/lib/questions/packs/write";
import { choice, read, whole } from "./files";

const PIECES = [
  ..."AB12'\"=+-@,;|\t\n \u00a0é🦆{}~",
  "&amp;",
  "007",
  "1/2",
  "1.234",
  "True",
  "---",
  "Question",
  "Correct",
  "sep=",
  "Total",
  "Select all",
  "a) x b) y",
  "```",
];
const words = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 })
  .map((pieces) => pieces.join("").trim() || "x");
const size = fc.oneof(
  fc.nat().map((count) => count / 1000),
  fc.double({ min: 0, max: 1e40, noNaN: true }),
);
const common = {
  text: words,
  category: words,
  explanation: words,
  seconds: fc.integer({ min: 5, max: 600 }),
};
const list = fc.array(words, { minLength: 2, maxLength: 12 });
const lettered = fc.constant(["A) Ebro", "B) Po"]);
const marked = {
  options: fc.oneof(list, lettered),
  correct: fc.subarray([0, 1, 4, 11], { minLength: 1 }),
};
const yes = fc.constant(true);
const kind = (own, optional = {}) =>
  fc
    .record({ ...common, ...own, ...optional }, { requiredKeys: ["text", ...Object.keys(own)] })
    .filter((each) => packQuestion.safeParse(each).success);
const question = fc.oneof(
  kind(marked, { all: yes }),
  kind({ options: list, poll: yes }),
  kind({ order: list }),
  kind({ accepted: fc.array(words, { minLength: 1, maxLength: 12 }) }, { exact: yes }),
  kind(
    {
      value: fc.oneof(
        size,
        size.map((each) => 0 - each),
      ),
    },
    { unit: words, margin: size },
  ),
);
const pack = fc.array(question, { minLength: 1, maxLength: 5 });
const locales = fc.constantFrom("en", "es");

test("a CSV is read back exactly, in either language", () => {
  fc.assert(
    fc.property(pack, locales, locales, (questions, written, reading) => {
      expect(whole(writeCsv(questions, written), reading)).toEqual(questions);
    }),
    { numRuns: 300 },
  );
});

test("a CSV says that it leaves out the pictures, and nothing else", async () => {
  const picture = { url: "/api/pictures/a", alt: "A map" };
  const questions = TEMPLATES.en.questions.map((each, place) =>
    place === 2 ? { ...each, picture } : each,
  );
  const csv = EXPORT_FORMATS.find(({ id }) => id === "csv");
  const { content, losses } = await csv.write({ name: "Maps", questions }, "en");
  expect(losses).toEqual([
    { isLeftOut: false, message: "The picture is left out.", questions: [2] },
  ]);
  expect(whole(content)).toEqual(TEMPLATES.en.questions);
});

test("an export from before there were types keeps its meaning", () => {
  const header =
    "Question,Option A,Option B,Option C,Correct (letter),Value,Unit,Tolerance,Category,Explanation";
  expect(
    whole(`${header}\n"Select all","A) x","B) y","'&lt;","A C",,,,,\nOr?,A) x,B) y,,A,,,,,`),
  ).toEqual([
    choice("Select all", ["A) x", "B) y", "&lt;"], 0, 2),
    choice("Or?", ["A) x", "B) y"], 0),
  ]);
});

test("JSON is read back exactly, with its name", () => {
  fc.assert(
    fc.property(pack, (questions) => {
      const reply = read(writeJson({ name: 'Ríos "1"', questions }));
      expect(reply).toMatchObject({ format: "json", name: 'Ríos "1"', problems: [] });
      expect(reply.questions).toEqual(questions);
    }),
  );
});

test("a spreadsheet is given no formula, and nothing to turn into a date or a number", () => {
  const risky = [
    "=1+1",
    "+34",
    "-x",
    "@A1",
    "1/2",
    "007",
    "3-4",
    "1e5",
    "5 Mar",
    "10:30",
    "50%",
    "1234567890123456",
  ];
  const safe = ["1969", "'Tis", "'90s", "3 ducks"];
  const [header, first, second] = writeCsv(
    [choice("=A1", risky, 0, 2), choice("Safe?", safe, 1)],
    "es",
  ).split("\r\n");
  expect(header).toMatch(/^\ufeffPregunta;Opción A;/);
  expect(first).toBe(
    `${["=A1", ...risky].map((text) => `"'${text}"`).join(";")};"A C";;;;;;Opciones;`,
  );
  expect(second).toContain(safe.map((text) => `"${text}"`).join(";"));
});

test.each(["en", "es"])("the %s template imports whole, with nothing to remark", (locale) => {
  const { questions } = TEMPLATES[locale];
  expect(read(writeCsv(questions, locale))).toMatchObject({ questions, problems: [], notes: [] });
});
