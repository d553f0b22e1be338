import { expect, test } from "vitest";
import { read, remark, rightOnes, ways, whole } from "./files";

const HEADER = "Question,Option 1,Option 2,Option 3,Correct\n";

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

test("a question with a problem says where it belongs", () => {
  const { problems } = read("Question;Answer\nOne?;1\nBad?;\nTwo?;1.234\nThree?;3");
  expect(problems.map(({ before }) => before)).toEqual([1, 1]);
});

test("answers count from 0 only where several say so, and none says otherwise", () => {
  const rows = (...answers) =>
    HEADER + answers.map((answer) => `Which?,x,y,z,${answer}\n`).join("");
  expect(read(rows(0, 2, 0))).toMatchObject({ problems: [], notes: [remark(1, "from-zero")] });
  expect(rightOnes(whole(rows(0, 2, 0)))).toEqual(["x", "z", "x"]);
  expect(read(rows(0, 2, 1)).problems.map(ways)).toEqual([
    [["from-zero", "x"]],
    [
      ["position", "y"],
      ["from-zero", "z"],
    ],
    [
      ["position", "x"],
      ["from-zero", "y"],
    ],
  ]);
  expect(rightOnes(read(rows(0, "y", "z")).questions)).toEqual(["y", "z"]);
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

test.each([
  "2x",
  "2x+1",
  "3x^2",
  "4ab",
  "2π",
  "5n-1",
  "2(a+b)",
  "3m+2",
  "2 x",
  "2H2O",
  "0101",
  "3D",
  "1st",
  "19th century",
])("%s is an answer to type, and not a number with a unit", (answer) => {
  expect(whole(`Question,Answer\nWhich?,${answer}\nHow far?,5km`)).toEqual([
    { text: "Which?", accepted: [answer] },
    { text: "How far?", value: 5, unit: "km" },
  ]);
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
    expect(whole(column(answer))).toEqual([{ text: "How many?", accepted: [answer] }]);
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
