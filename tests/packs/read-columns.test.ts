import fc from "fast-check";
import { expect, test } from "vitest";
import { Site } from "../support/site";
import { choice, choices, confirmed, read, remark, rightOnes, whole, workbook } from "./files";

const RIVER = choice("Which river?", ["Ebro", "Tajo", "Miño"], 1);
const ROW = "Which river?,Ebro,Tajo,Miño,2";
const HEADER = ["Question", "A", "B", "Correct"];

const preview = (body, query = "") =>
  new Site({ live: null, database: null }).request(`/api/packs/preview?${query}`, { body });

test("a table with no header gives a grid, a guess and its questions, and imports nothing", () => {
  expect(read(`Rivers\n${ROW}`)).toEqual({
    format: "csv",
    name: "Rivers",
    questions: [],
    lines: [],
    problems: [remark(2, "no-header")],
    unread: 1,
    notes: [],
    columns: { roles: ["question", "option", "option", "option", "answer"], sure: false },
    tables: [
      {
        roles: ["question", "option", "option", "option", "answer"],
        sure: false,
        chosen: true,
        header: 0,
        rowCount: 2,
        rows: [
          { line: 1, cells: ["Rivers", "", "", "", ""] },
          { line: 2, cells: ROW.split(",") },
        ],
        sample: [RIVER],
      },
    ],
  });
});

test("a table with no header is never sure, and with its roles it is read in any order", () => {
  const ROLES = ["question", "option", "option", "option", "option", "answer", "skip"];
  const order = fc.shuffledSubarray([0, 5, 6], { minLength: 3 });
  fc.assert(
    fc.property(choices, order, fc.nat(3), (questions, others, at) => {
      const columns = others.toSpliced(at, 0, 1, 2, 3, 4);
      const lines = questions.map(({ text, options, correct }, index) => {
        const cells = [text, ...[0, 1, 2, 3].map((n) => options[n] ?? ""), correct[0] + 1, index];
        return columns.map((column) => `"${`${cells[column]}`.replaceAll('"', '""')}"`).join("\t");
      });
      const file = lines.join("\n");
      expect(read(file)).toMatchObject({ questions: [], columns: { sure: false } });
      const roles = columns.map((column) => ROLES[column]);
      const reply = read(file, "en", { columns: [roles] });
      expect(reply).toMatchObject({ questions, problems: [], columns: { roles, sure: true } });
    }),
    { numRuns: 40 },
  );
});

test.each([
  ["the answer last", "Which river?\tEbro\tTajo\tMiño\tB"],
  ["a number first", "1;Which river?;Ebro;Tajo;Miño;Tajo"],
  ["the answer first", "Which river?,B,Ebro,Tajo,Miño"],
  ["a title with a comma", `Exam, 2 B\n${ROW}`],
  ["names in another language", `Frage,Eins,Zwei,Drei,Richtig\n${ROW}`],
  ["an unknown name for the answer", `Question,A,B,C,Lösung\n${ROW}`],
  ["an unknown name for the question", `Frage,A,B,C,Correct\n${ROW}`],
  ["unknown names for the options", `Pregunta,Primera,Segunda,Tercera,Respuesta\n${ROW}`],
  ["one name merged over the options", `Question,Options,,,Answer\n${ROW}`],
  ["a misspelt option", `Question,Option 1,Opiton 2,Option 3,Answer\n${ROW}`],
  ["a misspelt first option", `Question,Opiton 1,Option 2,Option 3,Answer\n${ROW}`],
  ["numbers under “Pregunta”", `Pregunta,Texto,R1,R2,R3,RC\n1,${ROW}`],
])("a table with %s asks, and guesses right", (_, file) => {
  expect(confirmed(file).questions).toEqual([RIVER]);
});

test("a level or a counter after the answer is not taken for the answer", () => {
  const levels =
    "¿Gas?;Helio;Oxígeno;Neón;B;1\n¿Patas?;Seis;Diez;Ocho;C;2\n¿Teclas?;Piano;Arpa;Tuba;A;3";
  const counters = "Hops?,Snail,Frog,Worm,2,0,0\nMetal?,Wool,Glass,Copper,3,0,0";
  expect(rightOnes(confirmed(levels).questions)).toEqual(["Oxígeno", "Ocho", "Piano"]);
  expect(confirmed(counters).questions).toEqual([
    choice("Hops?", ["Snail", "Frog", "Worm"], 1),
    choice("Metal?", ["Wool", "Glass", "Copper"], 2),
  ]);
  const oneSlip = `${levels}\n${levels}\n¿Color?;Rojo;Gris;Verde;Z;1`;
  expect(confirmed(oneSlip).problems).toMatchObject([remark(7, "not-an-option", "Z")]);
});

test("a category before a statement is not taken for the question", () => {
  const file = "Ciencia;El hielo flota en el agua;true;1\nLengua;Correr es un adjetivo;false;1";
  expect(confirmed(file).questions).toEqual([
    { ...choice("El hielo flota en el agua", ["True", "False"], 0), category: "Ciencia" },
    { ...choice("Correr es un adjetivo", ["True", "False"], 1), category: "Lengua" },
  ]);
});

test("Kahoot's cells, pasted with no header, keep their time", () => {
  const file = "1\tWhich river?\tEbro\tTajo\tMiño\t\t20\t2";
  expect(confirmed(file).questions).toEqual([{ ...RIVER, seconds: 20 }]);
});

test("rows with no header may have any number of options", () => {
  const { questions } = confirmed(
    "Sun?,true\nLegs?,8\nRiver?,Ebro,Alps,1\nPeak?,Po,Nile,Teide,Teide",
  );
  expect(rightOnes(questions)).toEqual(["True", 8, "Ebro", "Teide"]);
});

test("where no answer names an option, the guess is that the others are wrong", () => {
  const rows = "Half of 4?,2,5,7\nRiver?,Ebro,Alps,Teide\nPeak?,Teide,Po,Nile";
  for (const file of [rows, `Question,Answer,Option 1,Option 2\n${rows}`])
    expect(rightOnes(confirmed(file).questions)).toEqual(["2", "Ebro", "Teide"]);
});

test("sums whose answers are not among their options are not read as places", () => {
  const file = "Question,Correct,A,B,C\n1+1?,2,5,7,9\n2+2?,4,5,7,9\n3+3?,6,5,7,9";
  expect(rightOnes(confirmed(file).questions)).toEqual(["2", "4", "6"]);
});

test("a row that is taken for a header is noted, and a person may say that it is none", () => {
  const file = `Name a river,Ebro,Alps,Teide,Po\n${ROW}`;
  expect(confirmed(file).notes).toEqual([remark(1, "guessed-header")]);
  expect(confirmed(file, { header: [0] })).toMatchObject({
    problems: [remark(1, "not-an-option", "Po")],
    tables: [{ header: 0 }],
  });
  expect(confirmed("Spanish\tEnglish\nperro\tdog", { header: [1] }).questions).toEqual([
    { text: "perro", accepted: ["dog"] },
  ]);
});

test("with no header, a row of names is a row like any other", () => {
  const file = "Question,Answer\nperro,dog";
  const { questions } = read(file, "en", { header: [0], columns: [["answer", "question"]] });
  expect(questions.map(({ text }) => text)).toEqual(["Answer", "dog"]);
});

test("rows that may be questions are never dropped in silence as titles", () => {
  expect(read(`Legs?,8\nQuestion,Answer\nWings?,2`).notes).toEqual([remark(1, "above-header")]);
  const { problems } = confirmed(`Unit 1\nWords\nClass B\ngato\n${"perro\tdog\n".repeat(5)}`);
  expect(problems).toMatchObject([remark(4, "no-answer")]);
});

test("a header that is sure can be overruled, and its own roles change nothing", async () => {
  const file = `Question,C,B,A,Correct,Points\nWhich river?,Miño,Tajo,Ebro,A,2`;
  const { reply } = await preview(file);
  expect(reply).toMatchObject({ questions: [{ ...RIVER, correct: [0] }], columns: { sure: true } });
  expect((await preview(file, `columns=${reply.columns.roles}`)).reply).toEqual(reply);
  const overruled = await preview(file, "columns=question,option,option,option,skip,answer");
  expect(overruled.questions).toEqual([RIVER]);
});

test.each([
  ["columns=question,option,option,option,right", "columns.0.4", /expected one of/],
  ["columns=question,option,option,answer", "columns", /Expected 5 roles/],
  ["columns=question,option,option,option,answer,skip", "columns", /Expected 5 roles/],
  ["columns=skip,option,option,option,answer", "columns.0", /must be `question`/],
  ["columns=question,question,option,option,answer", "columns.0", /may be repeated/],
  ["columns=question;question", "columns", /one for each sheet/],
  ["header=2", "header", /line 2/],
  ["header=first", "header.0", /whole number/],
  ["sheets=1", "sheets", /from 0 to 0/],
])("?%s is refused, and says why", async (query, path, message) => {
  expect(await preview(ROW, query)).toMatchObject({
    status: 400,
    error: "invalid-request",
    issues: [{ path, message: expect.stringMatching(message) }],
  });
});

const inSheet = (sheet, { line, message }) => ({ line, message: `Sheet “${sheet}”: ${message}` });

test("a sheet that holds no questions is named and left out, unless it is chosen", () => {
  const file = workbook({
    Quiz: [HEADER, ["Planet?", "Vega", "Mars", "B"]],
    Levels: [
      ["Level", "Points"],
      ["easy", 1],
      ["hard", 3],
    ],
  });
  expect(rightOnes(whole(file))).toEqual(["Mars"]);
  expect(read(file)).toMatchObject({
    notes: [inSheet("Levels", remark(1, "skipped-sheet"))],
    tables: [
      { sheet: "Quiz", chosen: true, sure: true },
      { sheet: "Levels", chosen: false, sure: false },
    ],
  });
  expect(read(file, "en", { sheets: [0, 1] })).toMatchObject({
    questions: [],
    columns: { sure: false },
  });
});

test("sheets that are laid out differently are confirmed each in its own way", async () => {
  const file = workbook({
    Named: [HEADER, ["Planet?", "Vega", "Mars", "B"]],
    Bare: [["River?", "Ebro", "Alps", "A"]],
    Sums: [["2 + 2?", 4]],
    ".old": [HEADER, ["Sea?", "Red", "Po", "A"]],
  });
  expect(read(file)).toMatchObject({
    questions: [],
    problems: [inSheet("Bare", remark(1, "no-header")), inSheet("Sums", remark(1, "no-header"))],
  });
  const lettered = "question,option,option,answer";
  expect(await preview(file, `columns=${lettered}`)).toMatchObject({
    questions: [],
    columns: { roles: ["question", "answer"], sure: false },
  });
  const all = await preview(file, `columns=${lettered};${lettered};question,answer`);
  expect(rightOnes(all.questions)).toEqual(["Mars", "Ebro", 4]);
  expect(rightOnes((await preview(file, "sheets=0,3")).questions)).toEqual(["Mars", "Red"]);
});
