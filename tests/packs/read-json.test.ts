import fc from "fast-check";
import { expect, test } from "vitest";
import { choice, choices, escapeXml, PNG, read, remark, saving, whole } from "./files";

const ENCODERS = {
  html: (text) => escapeXml(text).replaceAll("ñ", "&ntilde;"),
  url3986: encodeURIComponent,
  legacy: (text) => encodeURIComponent(text).replaceAll("%20", "+"),
  base64: (text) => Buffer.from(text).toString("base64"),
};

test("Open Trivia DB reads the same in each of its encodings", () => {
  const encodings = fc.constantFrom(...Object.keys(ENCODERS));
  fc.assert(
    fc.property(choices, encodings, saving, fc.boolean(), (questions, name, save, isBare) => {
      const encode = ENCODERS[name];
      const results = questions.map(({ text, options: [right, ...wrong] }) => ({
        type: encode("multiple"),
        category: encode("Art & Music"),
        question: encode(text),
        correct_answer: encode(right),
        incorrect_answers: wrong.map(encode),
      }));
      const reply = read(
        save(JSON.stringify(isBare ? results : { response_code: 0, results }, null, 1)),
      );
      expect(reply).toMatchObject({ format: "opentdb", problems: [] });
      expect(reply.questions).toEqual(
        questions.map((each) => ({ ...each, category: "Art & Music", correct: [0] })),
      );
    }),
  );
});

test("replies pasted one after another are all read, decoded once, with True first", () => {
  const reply = (question) =>
    JSON.stringify({
      results: [{ question, correct_answer: "False", incorrect_answers: ["True"] }],
    });
  expect(whole(`${reply("Is &amp;lt; 50%25?")}\n${reply("1+1")}`)).toEqual([
    choice("Is &lt; 50%25?", ["True", "False"], 1),
    choice("1+1", ["True", "False"], 1),
  ]);
  expect(read('{"response_code":1,"results":[]}')).toMatchObject({
    format: "opentdb",
    problems: [remark(1, "no-questions")],
  });
});

test("our own JSON may be written by hand", () => {
  const reply = read(`// For Friday
{ "title": "Rivers", "questions": [
  { "question": "Which &amp;?", "options": [1, 2], "correct": 1, "category": null, }
  { "text": "How long?", "value": "930.5", "unit": "km" },
  { "text": "Half of 2?", "options": ["1", "2"], "answer": "1" },
  { "text": "Or?", "options": ["x", "y", "z"], "correct": ["x", "2"] }
] }`);
  expect(reply).toMatchObject({
    format: "json",
    name: "Rivers",
    lines: [3, 4, 5, 6],
    problems: [],
  });
  expect(reply.questions).toEqual([
    choice("Which &amp;?", ["1", "2"], 1),
    { text: "How long?", value: 930.5, unit: "km" },
    choice("Half of 2?", ["1", "2"], 0),
    choice("Or?", ["x", "y", "z"], 0, 2),
  ]);
});

test.each([
  ['{ "text": "Who said "hi"?", "value": 1 }', "bad-json"],
  ['{ "text": "Which?", "options": ["x", "y"] }', "bad-field", "correct"],
  ['{ "text": "Which?", "options": ["x", "y"], "correct": [2] }', "bad-place"],
  ['{ "text": "Which?", "options": ["1", "2"], "correct": ["1"] }', "bad-place"],
  ['{ "text": "How many?", "value": "1.234" }', "bad-field", "value"],
  ['{ "question": "Which?", "correct_answer": "x" }', "bad-field", "incorrect_answers"],
  [JSON.stringify(choice("Which?", [..."abcdefghijklm"], 0)), "many-options", "12"],
  ["null", "not-a-question"],
])("%s is told, and the rest are read", (bad, cause, value) => {
  const good = '{ "text": "Legs?", "value": 8 }';
  const reply = read(`[\n${good},\n${bad},\n${good}\n]`);
  expect(reply).toMatchObject({ lines: [2, 4], problems: [remark(3, cause, value)] });
});

test("a file cut short anywhere keeps its whole questions, and says that it is not whole", () => {
  const file = `{"questions":[${Array(3).fill('{"text":"Legs?","value":88}').join(",")}]}`;
  for (let end = 3; end < file.length; end++) {
    const cut = file.slice(0, end);
    const { questions, problems } = read(cut);
    expect(questions, cut).toEqual(
      Array(cut.split("88}").length - 1).fill({ text: "Legs?", value: 88 }),
    );
    expect(problems, cut).not.toEqual([]);
  }
});

test.each([
  "// Rivers\n[ITEM]",
  "/* Rivers,\nand lakes */ [ITEM]",
  "[ // Rivers\nITEM]",
  '{ /* Rivers */ "questions": [ITEM] }',
])("a comment at the start does not hide that it is JSON: %j", (file) => {
  const question = { text: "Is https://a.test /* up */?", options: ["Yes", "No"], correct: [0] };
  expect(read(file.replace("ITEM", JSON.stringify(question)))).toMatchObject({
    format: "json",
    questions: [question],
    problems: [],
  });
});

test("every kind is read with its time and its picture, and without its id", () => {
  const questions = [
    { ...choice("Select all: which?", ["A) x", "B) y", "C) z"], 0, 1), seconds: 45 },
    { ...choice("Which?", ["x", "y"], 0), all: true, picture: { url: PNG, alt: "A dot" } },
    { text: "Best?", options: ["x", "y"], poll: true },
    { text: "Spell it.", accepted: ["año"], exact: true },
    { text: "In order?", order: ["x", "y"] },
  ];
  const reply = read(JSON.stringify(questions.map((each, id) => ({ id: `q${id}`, ...each }))));
  expect([reply.questions, reply.problems, reply.notes]).toEqual([questions, [], []]);
});

test("fields that are null or false do not decide a question's kind", () => {
  const blank = { options: null, all: false, poll: false, exact: false, picture: null };
  const questions = [choice("Which?", ["x", "y"], 0), { text: "Who?", accepted: ["Ana"] }];
  expect(whole(JSON.stringify(questions.map((each) => ({ ...blank, ...each }))))).toEqual(
    questions,
  );
});

test.each(["https://a.test/x.png", "/api/pictures/x"])(
  "a picture at %s is left out, with a note",
  (url) => {
    const reply = read(JSON.stringify([{ text: "Legs?", value: 8, picture: { url } }]));
    expect([reply.questions, reply.notes]).toEqual([
      [{ text: "Legs?", value: 8 }],
      [remark(1, "outside-picture", url)],
    ]);
  },
);
