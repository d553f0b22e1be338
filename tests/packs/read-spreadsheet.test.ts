import fc from "fast-check";
import { expect, test } from "vitest";
import { choice, choices, confirmed, read, remark, rightOnes, saving, ways, whole } from "./files";

const HEADER = "Question,Option 1,Option 2,Option 3,Correct\n";
const RIVER = choice("Which river?", ["Ebro", "Tajo", "Miño"], 1);

test("a table reads the same however it was laid out and saved", () => {
  const habits = fc.record({
    separator: fc.constantFrom(",", ";", "\t"),
    names: fc.constantFrom(["Question", "Answer", "Correct"], ["PREGUNTA", "opción", "Respuesta"]),
    answerBy: fc.constantFrom("number", "letter", "text"),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 }),
    above: fc.subarray(["sep", "Repaso", ""]),
    quotesAll: fc.boolean(),
  });
  fc.assert(
    fc.property(choices, habits, saving, (questions, habit, save) => {
      const { separator, names, answerBy, order, above, quotesAll } = habit;
      const quoted = (text = "") =>
        quotesAll || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
      const lineOf = (cells) => order.map((column) => quoted(cells[column])).join(separator);
      const rows = questions.map(({ text, options, correct: [place] }, index) => {
        const answer = { number: `${place + 1}`, letter: "aBcD"[place], text: options[place] };
        return [`${index + 1}`, text, answer[answerBy], ...options];
      });
      const header = ["#", names[0], names[2], ...[1, 2, 3, 4].map((n) => `${names[1]} ${n}`)];
      const top = above.map((line) => (line === "sep" ? `sep=${separator}` : line));
      const reply = read(save([...top, ...[header, ...rows, [], ["9"]].map(lineOf)].join("\n")));
      expect(reply).toMatchObject({ format: "csv", problems: [], notes: [] });
      expect(reply.questions).toEqual(questions);
      expect(reply.lines).toEqual(questions.map((_, index) => top.length + index + 2));
      expect(reply.name).toBe(above.find((line) => line === "Repaso"));
    }),
  );
});

test.each([
  ...["2", "2.0", "B", "b)", "(b)", "B.-", "Opción 2", "answer B", "Tajo", "TAJO.", "B) Tajo"].map(
    (answer) => [answer, "Tajo"],
  ),
  ...["1,3", "1.3", "3; 1", "A y C", "AC", "a & c", "Ebro, Mino", "Ebro|Miño"].map((answer) => [
    answer,
    "Ebro+Miño",
  ]),
])("the answer %s is %s", (answer, right) => {
  expect(rightOnes(whole(`${HEADER}Which river?,Ebro,Tajo,Miño,"${answer}"`))).toEqual([right]);
});

test.each(["4", "0", "D", "Duero", "1,4", "1-3", "-1", "B) Ebro", "0,1,0", "Ebro, Duero"])(
  "the answer %s names no option",
  (answer) => {
    const { problems } = read(`${HEADER}Which river?,Ebro,Tajo,Miño,"${answer}"`);
    expect(problems).toMatchObject([remark(2, "not-an-option", answer)]);
  },
);

test.each([
  ["options in one cell", "question,options,answer\nWhich river?,Ebro | Tajo | Miño,Tajo"],
  [
    "names from a program",
    "questionText,optionA,option_b,C,correctAnswer\nWhich river?,Ebro,Tajo,Miño,2",
  ],
  [
    "a tick for each option",
    "q,a,correct 1,b,correct 2,c,correct 3\nWhich river?,Ebro,0,Tajo,1,Miño,0",
  ],
  ["an index from 0", "question,a,b,c,correct index\nWhich river?,Ebro,Tajo,Miño,1\nOr?,x,y,z,0"],
  ["a column left out", "Question,A,C,D,Key\nWhich river?,Ebro,Tajo,Miño,C"],
  ["a gap among the options", "Question,A,B,C,D,Key\nWhich river?,Ebro,,Tajo,Miño,C"],
  [
    "Markdown",
    "```\n| Question | A | B | C | Answer |\n|---|---|---|---|---|\n| Which river? | Ebro | Tajo | Miño | B |\n```",
  ],
])("a table with %s", (_, file) => {
  expect(whole(file)[0]).toEqual(RIVER);
});

test("where nothing marks an answer, the likely reading is offered and not taken", () => {
  const unmarked = read("Question,A,B,C\nRiver?,Ebro,Alps,Teide\nPeak?,Teide,Po,Nile");
  expect(unmarked.problems.map(ways)).toEqual([
    [["first-option", "Ebro"]],
    [["first-option", "Teide"]],
  ]);
  const rows = "Half of 4?,2,5,7\nRiver?,Ebro,Alps,Teide\nPeak?,Teide,Po,Nile";
  expect(rightOnes(whole(`Question,Answer,Option 2,Option 3\n${rows}`))).toEqual([
    "2",
    "Ebro",
    "Teide",
  ]);
});

test("a right answer beside wrong ones is its own text, and no row passes for a header", () => {
  const file = `Pregunta,Incorrecta 1,Respuesta correcta,Incorrecta 2,Tiempo,Puntos
Half of 4?,1,2,4,20,100
Question 7,wrong 1,right,wrong 2,,
Question: which?,a,b,c,,`;
  const reply = read(file);
  expect(rightOnes(reply.questions)).toEqual(["2", "right", "b"]);
  expect(reply.notes).toEqual([remark(1, "unused-columns", "Puntos")]);
});

test("braces among the options do not make GIFT of a table with no header", () => {
  expect(rightOnes(confirmed("Empty object?,{},[],A\nEmpty list?,(),[],B").questions)).toEqual([
    "{}",
    "[]",
  ]);
});

test("options may be the words of a header", () => {
  const row = "What is “respuesta”?,Question,Answer,Doubt,2\n";
  expect(rightOnes(confirmed(row + row).questions)).toEqual(["Answer", "Answer"]);
  expect(rightOnes(whole(`${HEADER}Respuesta,Question,Answer,Doubt,2`))).toEqual(["Answer"]);
});

test("a second header begins a second table", () => {
  const file = `${HEADER}River?,Ebro,Alps,,1\n${HEADER}Peak?,Po,Teide,,2\nValue,Question\n8,Legs?`;
  expect(rightOnes(whole(file))).toEqual(["Ebro", "Teide", 8]);
});

test("quotes hold line breaks, and a stray one spoils only its own row", () => {
  const reply = read(`${HEADER}"Two
lines?",x,y,,1
"Open?,x,y,,1
"Emma" is by?,x,5" disk,,2
"Open again?,x,y,,1
How long?,x,y,12",3
"Said \\"hi\\"?",x,y,,1
"Last?,x,y,,1`);
  expect(reply.questions.map(({ text }) => text)).toEqual([
    "Two\nlines?",
    '"Emma" is by?',
    "How long?",
    'Said "hi"?',
  ]);
  expect(reply.lines).toEqual([2, 5, 7, 8]);
  expect(reply.problems).toMatchObject([4, 6, 9].map((line) => remark(line, "stray-quote")));
});

test.each([
  [",x,y,,1", "no-text"],
  ["Which?,x,y,,", "no-answer"],
  ["Part two", "no-answer"],
  ["Which?,x,,,1", "few-options"],
  ['Which?,x,y,,"1,2"', "no-wrong"],
  ["Well, which?,x,y,z,1", "extra-cells"],
  ["Well, which?,x,y,1,", "extra-cells"],
  [`${"Why".repeat(400)}?,x,y,,1`, "long-text", "1000"],
  [`Which?,${"x".repeat(301)},y,,1`, "long-option", "300"],
  ["How many?,,,,1e99", "bad-number", "1e+99"],
])("a bad row is told, and the rest are read: %#", (row, cause, value) => {
  const good = "Which river?,Ebro,Tajo,Miño,2\n";
  const { questions, problems } = read(`${HEADER}${good}${row}\n${good}`);
  expect(questions).toEqual([RIVER, RIVER]);
  expect(problems).toMatchObject([remark(3, cause, value)]);
});
