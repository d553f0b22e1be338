import { expect, test } from "vitest";
import { choice, read, remark, whole } from "./files";

test("a question with a problem comes back with its place and what was understood of it", () => {
  const long = "x".repeat(301);
  const { problems } = read(`$CATEGORY: Rivers\n\nOne? {T}\n\nWhich? {=Ebro ~${long}}\n\nTwo? {F}`);
  expect(problems).toMatchObject([
    {
      ...remark(5, "long-option", "300"),
      before: 1,
      draft: { ...choice("Which?", ["Ebro", long], 0), category: "Rivers" },
      source: `Which? {=Ebro ~${long}}`,
    },
  ]);
});

test("a problem of the whole file stands for no question", () => {
  expect(read("%PDF-1.7").problems).toEqual([remark(1, "pdf")]);
});

test("what comes back to be mended has a bounded size, and names no option that it lacks", () => {
  const options = Array(100).fill("x".repeat(5000));
  const [{ draft, source }] = read(JSON.stringify([choice("Which?", options, 1, 99)])).problems;
  expect([source.length, draft.options.length, draft.options[0].length]).toEqual([4000, 48, 4000]);
  expect(draft.correct).toEqual([1]);
});

const twoRight = (text) => read(`${text}\nA. 2\nB. 3\nC. 4\nANSWER: A, B`);

test.each([
  "Select ALL the primes.",
  "Which are prime? (Check all that apply)",
  "Which two are prime?",
  "Which are prime? (Choose 2.)",
  "Marca todas las correctas",
  "Señale los dos primos.",
  "Elige las respuestas correctas",
  "¿Cuáles son primos? (respuesta múltiple)",
])("%j asks for all of its right options", (text) => {
  const { questions, notes } = twoRight(text);
  expect([questions, notes]).toEqual([[{ ...choice(text, ["2", "3", "4"], 0, 1), all: true }], []]);
});

test.each(["Which is prime?", "Of all these, pick a prime.", "De todos, elige un primo."])(
  "%j takes any one of its right options, and says so",
  (text) => {
    const { questions, notes } = twoRight(text);
    expect([questions, notes]).toEqual([
      [choice(text, ["2", "3", "4"], 0, 1)],
      [remark(1, "any-one")],
    ]);
  },
);

test("words do not make all that apply of one right option", () => {
  expect(whole("Which keys select all? {=Ctrl+A ~Ctrl+S}")[0]).not.toHaveProperty("all");
});

test.each([
  [
    ["A) Autumn", "B) Spring"],
    ["Autumn", "Spring"],
  ],
  [
    ["a)Sí", "b)¿No?"],
    ["Sí", "¿No?"],
  ],
  [
    ["(a) 1", "(b) 2", "(c) a and b"],
    ["1", "2", "a and b"],
  ],
  [
    ["1. Egg", "2. Hen"],
    ["Egg", "Hen"],
  ],
  [["1.5", "2.5"]],
  [["A. Machado", "J. Cela"]],
  [["A) Autumn", "Spring"]],
  [["a.m.", "b.c."]],
  [["a - b", "b - a"]],
])("letters come off %j only if each option has the next", (options, bare?) => {
  const question = `Which? {\n=${options.join("\n~")}\n}\n\n`;
  const { questions, notes } = read(question.repeat(2));
  expect(questions[1].options).toEqual(bare ?? options);
  expect(notes).toEqual(bare ? [remark(1, "letters")] : []);
});

test.each([
  [2, 5, true],
  [900, 600, true],
  [19.6, 20, false],
  [0, undefined, false],
])("a time of %d becomes %s", (given, seconds, isNoted) => {
  const { questions, notes } = read(JSON.stringify([{ text: "Legs?", value: 8, seconds: given }]));
  expect(questions[0].seconds).toBe(seconds);
  expect(notes).toEqual(isNoted ? [remark(1, "time-changed", seconds)] : []);
});

test("too many spellings are a problem only if they differ in more than case and accents", () => {
  const accepting = (spellings) => read(`Who? {=${spellings.join(" =")}}`);
  const alike = Array(5).fill(["Ramón", "ramon", "Cajal"]).flat();
  expect(accepting(alike).questions[0].accepted).toEqual(["Ramón", "Cajal"]);
  expect(accepting([..."abcdefghijklm"]).problems).toMatchObject([remark(1, "many-typed", "12")]);
});
