import fc from "fast-check";
import { expect, test } from "vitest";
import { choice, choices, read, remark, rightOnes, whole, workbook } from "./files";

const HEADER = ["Question", "A", "B", "Answer"];
const KAHOOT = [
  null,
  "Question - max 120 characters",
  ...[1, 2, 3, 4].map((place) => `Answer ${place} - max 75 characters`),
  "Time limit (sec) – 5, 10 or 20 secs",
  "Correct answer(s) - choose at least one",
];

test("a Kahoot sheet is read from under its title, whoever wrote it", () => {
  fc.assert(
    fc.property(choices, fc.boolean(), fc.nat(6), (questions, inline, gap) => {
      const rows = questions.map(({ text, options, correct }, index) => [
        ...[index + 1, text, ...[0, 1, 2, 3].map((place) => options[place] ?? null)],
        ...[20, correct[0] + 1],
      ]);
      const above = [
        [null, "Quiz template"],
        [null, "Fill it in, and save."],
        ...Array(gap).fill([]),
      ];
      const ready = [[98], [99, null, null, null, null, null, 20]];
      const reply = read(workbook({ Quiz: [...above, KAHOOT, ...rows, ...ready] }, { inline }));
      expect(reply).toMatchObject({
        format: "xlsx",
        lines: questions.map((_, index) => gap + 4 + index),
        problems: [],
        unread: 0,
        notes: [],
      });
      expect(reply.questions).toEqual(questions.map((each) => ({ ...each, seconds: 20 })));
    }),
    { numRuns: 40 },
  );
});

test("Kahoot's answers are places, also where a Spanish Excel made 1,3 a decimal", () => {
  const rows = [
    KAHOOT,
    [1, "Half of 4?", 2, 1, 4, null, 20, 2],
    [2, "Odd?", "x", "y", "z", null, 20, 1.3],
  ];
  expect(rightOnes(whole(workbook({ rows })))).toEqual(["1", "x+z"]);
});

const run = (text, place) => `<r><rPr><vertAlign val="${place}"/></rPr><t>${text}</t></r>`;

test.each([
  [0.1 + 0.2, "0.3"],
  [true, "True"],
  [{ value: 25404, format: 14 }, "1969-07-20"],
  [{ value: 25404, format: "d mmmm yyyy" }, "20 July 1969"],
  [{ value: 0.5, format: 20 }, "12:00"],
  [{ value: 0.25, format: 9 }, "25%"],
  [{ value: 0.5, format: 12 }, "1/2"],
  [{ value: 7, format: "000" }, "007"],
  [{ value: 7, format: "0;;;;;[" }, "7"],
  [{ xml: 't="str"><f>A1</f><v>x &amp; y_x000D_\nz</v>' }, "x & y\nz"],
  [
    {
      xml: `t="inlineStr"><is><r><t>10</t></r>${run("-2", "superscript")}<r><t> H</t></r>${run(2, "subscript")}<rPh><t>no</t></rPh></is>`,
    },
    "10⁻² H₂",
  ],
])("an option is what its cell shows: %#", (cell, text) => {
  const file = workbook({ rows: [HEADER, ["Which?", cell, "other", "A"]] });
  expect(whole(file)).toEqual([choice("Which?", [text, "other"], 0)]);
});

test("a Mac's dates count from 1904", () => {
  const rows = [HEADER, ["When?", { value: 23942, format: 14 }, "never", "A"]];
  expect(rightOnes(whole(workbook({ rows }, { properties: 'date1904="1"' })))).toEqual([
    "1969-07-20",
  ]);
});

test("a number cell is its exact value, and a date or a failed formula is no number", () => {
  const answers = [
    1.234,
    { value: 1234.56, format: 3 },
    { value: 0.07, format: 9 },
    { value: 25404, format: 14 },
    { xml: 't="e"><v>#REF!</v>' },
    { xml: "><f>1+1</f>" },
  ];
  const reply = read(
    workbook({ rows: [["Question", "Answer"], ...answers.map((each) => ["How much?", each])] }),
  );
  expect(reply.questions).toMatchObject([
    { value: 1.234 },
    { value: 1234.56 },
    { value: 7, unit: "%" },
    { accepted: ["1969-07-20"] },
  ]);
  expect(reply.problems).toMatchObject([remark(6, "cell-error"), remark(7, "cell-error")]);
});

test("every sheet is read or accounted for, by name", () => {
  const reply = read(
    workbook({
      Help: [["Write one question in each row."]],
      Rivers: [HEADER, ["River?", "Ebro", "Alps", "A", null, "check this"], ["Lake?", "x", "y"]],
      Empty: [],
      Peaks: [HEADER, ["Peak?", "Po", "Teide", "B"]],
      ".old": [HEADER, ["Sea?", "Red", "Po", "A"]],
    }),
  );
  const named = (sheet, { line, message }) => ({ line, message: `Sheet “${sheet}”: ${message}` });
  expect(rightOnes(reply.questions)).toEqual(["Ebro", "Teide"]);
  expect(reply.problems).toMatchObject([named("Rivers", remark(3, "no-answer"))]);
  expect(reply.notes).toEqual([
    named("Help", remark(1, "skipped-sheet")),
    named("Rivers", remark(1, "unused-columns", "F")),
    named(".old", remark(1, "hidden-sheet")),
  ]);
});

test("a workbook that is cut short, or has a broken part, says so", () => {
  const sheets = { rows: [HEADER, ["River?", "Ebro", "Alps", "A"]] };
  const broken = ["<sst><si>", "<sst/>"].map((xml) =>
    workbook(sheets, { parts: { "xl/sharedStrings.xml": xml } }),
  );
  for (const file of [workbook(sheets).subarray(0, 200), ...broken])
    expect(read(file).problems).toEqual([remark(1, "damaged")]);
});
