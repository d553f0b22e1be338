import fc from "fast-check";
import { expect, test } from "vitest";
import { choice, choices, read, remark, rightOnes, saving, whole } from "./files";

const HEADER = "Question,Option 1,Option 2,Option 3,Correct\n";
const RIVER = choice("Which river?", ["Ebro", "Tajo", "Miño"], 1);
const ways = ({ readings }) => readings.map(({ way, question }) => [way, ...rightOnes([question])]);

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
  ["no header", "Which river?\tEbro\tTajo\tMiño\tB"],
  ["no header, after a number and a topic", "1;Agua;Which river?;Ebro;Tajo;Miño;Tajo"],
  ["no header, and the answer first", "Which river?,B,Ebro,Tajo,Miño"],
  ["Kahoot's cells, pasted", "1\tWhich river?\tEbro\tTajo\tMiño\t\t20\t2"],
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
  [
    "entities among semicolons",
    "pregunta;a;b;c;correcta\nWhich&nbsp;river?;Ebro;Tajo;Mi&ntilde;o;b",
  ],
  ["a column left out", "Question,A,C,D,Key\nWhich river?,Ebro,Tajo,Miño,C"],
  ["a gap among the options", "Question,A,B,C,D,Key\nWhich river?,Ebro,,Tajo,Miño,C"],
  [
    "Markdown",
    "```\n| Question | A | B | C | Answer |\n|---|---|---|---|---|\n| Which river? | Ebro | Tajo | Miño | B |\n```",
  ],
])("a table with %s", (_, file) => {
  expect(whole(file)[0]).toEqual(RIVER);
});

test("rows with no header may have any number of options, and the guess is told", () => {
  const reply = read("Quiz\nSun?,true\nLegs?,8\nRiver?,Ebro,Alps,1\nPeak?,Po,Nile,Teide,Teide");
  expect(rightOnes(reply.questions)).toEqual(["True", 8, "Ebro", "Teide"]);
  expect(reply).toMatchObject({ name: "Quiz", problems: [], notes: [remark(2, "no-header", "A")] });
});

test("where nothing marks an answer, the likely reading is offered and not taken", () => {
  const unmarked = read("River?,Ebro,Alps,Teide\nPeak?,Teide,Po,Nile");
  expect(unmarked.problems.map(ways)).toEqual([
    [["first-option", "Ebro"]],
    [["first-option", "Teide"]],
  ]);
  const rows = "Half of 4?,2,5,7\nRiver?,Ebro,Alps,Teide\nPeak?,Teide,Po,Nile";
  expect(read(`Question,Answer,Option 1,Option 2\n${rows}`).problems.map(ways)).toEqual([
    [
      ["extra-option", "2"],
      ["position", "7"],
    ],
    [["extra-option", "Ebro"]],
    [["extra-option", "Teide"]],
  ]);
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
  expect(reply.notes).toEqual([remark(1, "unused-columns", "Tiempo, Puntos")]);
});

test("braces among the options do not make GIFT of a table with no header", () => {
  expect(rightOnes(whole("Empty object?,{},[],A\nEmpty list?,(),[],B"))).toEqual(["{}", "[]"]);
});

test("options may be the words of a header", () => {
  const row = "What is “respuesta”?,Question,Answer,Doubt,2\n";
  expect(rightOnes(whole(row + row))).toEqual(["Answer", "Answer"]);
  expect(rightOnes(whole(`${HEADER}Respuesta,Question,Answer,Doubt,2`))).toEqual(["Answer"]);
});

test("a second header begins a second table", () => {
  const file = `${HEADER}River?,Ebro,Alps,,1\n${HEADER}Peak?,Po,Teide,,2\nValue,Question\n8,Legs?`;
  expect(rightOnes(whole(file))).toEqual(["Ebro", "Teide", 8]);
});

test("an answer that is both a place and a text goes by its column, or else is asked about", () => {
  const doubt = "Half of 4?,2,1,4,2\n";
  const [byPlace, byText] = ["River?,Alps,Ebro,,2\n", "River?,Alps,Ebro,,Ebro\n"];
  expect(rightOnes(whole(HEADER + doubt + byPlace))).toEqual(["1", "Ebro"]);
  expect(rightOnes(whole(HEADER + doubt + byText))).toEqual(["2", "Ebro"]);
  expect(rightOnes(whole(`${HEADER}Half of 4?,1,2,4,2`))).toEqual(["2"]);
  const numbered = HEADER.replace("Correct", "Correct option number");
  expect(rightOnes(whole(numbered + doubt))).toEqual(["1"]);
  for (const file of [
    HEADER + doubt,
    HEADER + doubt + byPlace + byText,
    numbered + doubt + byText,
  ]) {
    const [problem, ...others] = read(file).problems;
    expect([problem, others]).toMatchObject([remark(2, "unsure-answer", "2"), []]);
    expect(ways(problem)).toEqual([
      ["text", "2"],
      ["position", "1"],
    ]);
  }
  expect(read(`${HEADER}Prime?,9,5,8,2\n${byText}`).problems.map(ways)).toEqual([
    [["position", "5"]],
  ]);
});

test("answers count from 0 only where several say so, and none says otherwise", () => {
  const rows = (...answers) =>
    HEADER + answers.map((answer) => `Which?,x,y,z,${answer}\n`).join("");
  expect(read(rows(0, 2, 0))).toMatchObject({ problems: [], notes: [remark(1, "from-zero")] });
  expect(rightOnes(whole(rows(0, 2, 0)))).toEqual(["x", "z", "x"]);
  expect(rightOnes(read(rows(0, 2, 1)).questions)).toEqual(["y", "x"]);
  expect(rightOnes(read(rows(0, 3, 0)).questions)).toEqual(["z"]);
});

test.each([
  ["3,5;;", { value: 3.5 }],
  ["−1.234.567;km;1 000", { value: -1234567, unit: "km", margin: 1000 }],
  ["1,234.5 m²;;±0.5", { value: 1234.5, unit: "m²", margin: 0.5 }],
  ["$20;;10%", { value: 20, unit: "$", margin: 2 }],
  ["71 %;;2%", { value: 71, unit: "%", margin: 2 }],
  ["9,8 ± 0,1;m/s²;", { value: 9.8, unit: "m/s²", margin: 0.1 }],
  ["47 millones de personas;;n/a", { value: 47e6, unit: "personas" }],
  ["6.02E+23;;", { value: 6.02e23 }],
  ["1.234;;0,5", { value: 1234, margin: 0.5 }],
  ["1.234;;0.5", { value: 1.234, margin: 0.5 }],
])("the number %s", (cells, number) => {
  const file = `Pregunta;Respuesta;Unidad;Tolerancia\n¿Cuánto?;${cells}`;
  expect(whole(file)).toEqual([{ text: "¿Cuánto?", ...number }]);
});

test("1.234 goes by its column, and never by the caller's language", () => {
  const column = (...answers) =>
    `Question;Answer\n${answers.map((each) => `How many?;${each}\n`).join("")}`;
  for (const locale of ["en", "es"]) {
    expect(rightOnes(whole(column("1.234", "2,5"), locale))).toEqual([1234, 2.5]);
    expect(rightOnes(whole(column("1,234", "1,000,000"), locale))).toEqual([1234, 1e6]);
    for (const file of [column("1.234", "12"), column("1.234", "2,5", "2.5")])
      expect(read(file, locale).problems.map(ways)).toEqual([
        [
          ["decimal-point", 1.234],
          ["decimal-comma", 1234],
        ],
      ]);
  }
  for (const answer of [
    "1/2",
    "12 de octubre",
    "1969-07-20",
    "3-5",
    "1,2,3",
    "10:30",
    "3x10^8",
    "Paris",
  ])
    expect(read(column(answer)).problems).toMatchObject([remark(2, "written-answer", answer)]);
});

test("true and false need no options, and keep the file's language", () => {
  expect(rightOnes(whole("Enunciado;Respuesta\nUno;F\nDos;V\nTres;sí"))).toEqual([
    "Falso",
    "Verdadero",
    "Sí",
  ]);
  expect(rightOnes(whole(`${HEADER}Sun?,Verdadero,Falso,,TRUE\nMoon?,True,False,,F`))).toEqual([
    "Verdadero",
    "False",
  ]);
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
