import { expect, test } from "vitest";
import { writeCsv } from "@/lib/questions/packs/write";
import { choice, read, remark, rightOnes, ways, whole } from "./files";

const PERU = choice("Peru?", ["Quito", "Lima", "Cusco"], 1);
const ROW = "Peru?,Quito,Lima,Cusco,2";
const LETTERED = "Peru?\nA. Quito\nB. Lima\nC. Cusco\n";

test.each([
  `Pregunta,Opción nº 1,Opción nº 2,Opción nº 3,¿Cuál es la correcta?\n${ROW}`,
  `Question,Answer Choice 1,Answer Choice 2,Answer Choice 3,Correct Answer Choice\n${ROW}`,
  `Question,A,B,C,Correct\n${ROW}\nQuestion 2,,,,\nQ3,,,,`,
  `"Question,A,B,C,Correct"\n"""Peru?"",Quito,Lima,Cusco,2"`,
  "Question,A,B,C\nPeru?,Quito,*Lima,Cusco",
  `question,options,answer\nPeru?,"['Quito', 'Lima', 'Cusco']",2`,
  "Question,Options,Answer\nPeru?,Quito / Lima / Cusco,B (Lima)",
  `${LETTERED}La respuesta correcta es: B`,
  `${LETTERED}Answer - b`,
  `${LETTERED}R: B`,
  "**1. Peru?**\n- A) Quito\n- B) Lima\n- C) Cusco\n**Answer:** B",
  "Peru?\nA-Quito\nB-Lima\nC-Cusco\nANSWER:B",
  "Peru?\nA. Quito   B. Lima\nC. Cusco\nANSWER: B",
  "Peru?\na. Quito\n*b. Lima\nc. Cusco",
  "Peru? {˜Quito =Lima ∼Cusco} // easy",
])("%j is one plain question", (file) => {
  expect(whole(file)).toEqual([PERU]);
});

test("a column of numbers is not taken for places among an author and a level", () => {
  const file =
    "Question,Author,Level,Answer\nMoons?,Ana,easy,2\nLegs?,Ana,easy,8\nKeys?,Ana,hard,88";
  expect(rightOnes(whole(file))).toEqual([2, 8, 88]);
});

test("only a plural header holds several wrong answers between commas", () => {
  const optionsUnder = (name) =>
    whole(`Question,Correct,${name}\nPeru?,Lima,"Quito, Po"`)[0].options;
  expect(optionsUnder("Wrong answers")).toEqual(["Lima", "Quito", "Po"]);
  expect(optionsUnder("Wrong answer")).toEqual(["Lima", "Quito, Po"]);
});

test.each([
  ["Question,A,B,C,Correct,Time\nIf x is 2, what is x+1?,3,4,1,1", "split-cell"],
  ["Question,Answer,Unit\nPi?,3,14", "split-cell"],
  ["Question,Answer,Category\nEverest?,8,849", "split-cell"],
  ["Question,Value\nWhen?,12 octubre", "written-answer", "12 octubre"],
  [`\n${LETTERED}\nThe sky is blue.\nANSWER: B`, "no-answer"],
])("%j is not misread", (file, cause, value?) => {
  const { questions, problems } = read(file);
  expect(questions).toEqual([]);
  expect(problems[0]).toMatchObject(remark(2, cause, value));
});

test.each([
  `Question,A,B,C,Correct index\n${ROW}`,
  `Question,Option 0,Option 1,Option 2,Correct\n${ROW}`,
  JSON.stringify([2, 3].map((correct) => ({ ...PERU, correct }))),
])("%j may count from 0 or from 1", (file) => {
  const { questions, problems } = read(file);
  expect(questions).toEqual([]);
  expect(ways(problems[0])).toEqual([
    ["position", "Lima"],
    ["from-zero", "Cusco"],
  ]);
});

test("Aiken's other lines join neither an option nor the next question", () => {
  const file = `${LETTERED}Explanation: Since 1535.\nANSWER: B\nPOINTS: 2\n${LETTERED}ANSWER: B`;
  expect(read(file)).toMatchObject({
    questions: [{ ...PERU, explanation: "Since 1535." }, PERU],
    problems: [remark(7, "stray-text")],
  });
  expect(whole("Peru.\nThe right answer is:\nA. Po\nB. Lima\nC) a) or b) x\nANSWER: B")).toEqual([
    choice("Peru.\nThe right answer is:", ["Po", "Lima", "a) or b) x"], 1),
  ]);
});

test("GIFT's bare signs are read as they were meant, or noted", () => {
  expect(whole("x? {\n=x = 2\n~x =4\n}")).toEqual([choice("x?", ["x = 2", "x =4"], 0)]);
  expect(whole("x? {#200:5%}")).toEqual([{ text: "x?", value: 200, margin: 10 }]);
  expect(read("x? {=E=mc2~F=ma}").notes).toEqual([remark(1, "bare-equals"), remark(1, "any-one")]);
});

test.each(["en", "es"] as const)("no separator cuts a formula out of a CSV in %s", (locale) => {
  const options = ["a;=1+1;b", "a,=1+1,b", 'a;"@x', "a\n+1", "a\t-1"];
  const csv = writeCsv([choice("Which?", options, 0), choice("\0=1", ["a", "b"], 0)], locale);
  expect(csv).not.toMatch(/[,;\t\n]["\0]*[=+\-@]/);
  expect(whole(csv)).toEqual([choice("Which?", options, 0), choice("=1", ["a", "b"], 0)]);
});
