import fc from "fast-check";
import { expect, test } from "vitest";
import { choice, choices, read, remark, rightOnes, saving, whole } from "./files";

const escaped = (text) => text.replace(/[~=#{}:\\]/g, "\\$&");

test("GIFT reads the same however it is set out and saved", () => {
  const habits = fc.record({
    between: fc.constantFrom("", " ", "\n", "\n\t", "\n\n"),
    apart: fc.constantFrom("\n", "\n\n", "\n\n// a, comment {\n"),
    title: fc.constantFrom("", "::One: two::", "::T::\n"),
    colon: fc.constantFrom(":", "\\:"),
  });
  fc.assert(
    fc.property(choices, habits, saving, (questions, { between, apart, title, colon }, save) => {
      const write = ({ text, options, correct }) => {
        const answers = options.map(
          (each, place) => (correct[0] === place ? "=" : "~") + escaped(each),
        );
        return `${title}${escaped(text)} {${["", ...answers, ""].join(between)}}`;
      };
      const reply = read(save(questions.map(write).join(apart).replaceAll("\\:", colon)));
      expect(reply).toMatchObject({ format: "gift", problems: [], notes: [] });
      expect(reply.questions).toEqual(questions);
    }),
  );
});

test("a range is its middle, with a margin that reaches both ends", () => {
  const thousandths = fc.integer({ min: -1e9, max: 1e9 });
  fc.assert(
    fc.property(thousandths, fc.nat(1e6), (middle, margin) => {
      const file = `How much? {#${(middle - margin) / 1000}..${(middle + margin) / 1000}}`;
      expect(whole(file)).toEqual([
        { text: "How much?", value: middle / 1000, margin: margin / 1000 },
      ]);
    }),
  );
});

test.each([
  ["Year? {#1492}", { text: "Year?", value: 1492, margin: 0 }],
  ["e? {#2.718:0.001}.", { text: "e?", value: 2.718, margin: 0.001 }],
  ["e? {# 2,718 : 0,01 #Close}", { text: "e?", value: 2.718, margin: 0.01, explanation: "Close" }],
  ["Year? {#\n=%0%1400:0\n=%100%1492:1\n}", { text: "Year?", value: 1492, margin: 1 }],
  ["Ice floats {T}.", choice("Ice floats.", ["True", "False"], 0)],
  [
    "Half? {\n=2,5\n~3,5\n~question, answer\n}",
    choice("Half?", ["2,5", "3,5", "question, answer"], 0),
  ],
  ["Ice\u00a0floats.\u00a0{T}", choice("Ice floats.", ["True", "False"], 0)],
  ["Ice floats.{T}", choice("Ice floats.", ["True", "False"], 0)],
  ["::Lead floats:: {false}", choice("Lead floats", ["True", "False"], 1)],
  ["The {~Po =Ebro} is in Spain.", choice("The _____ is in Spain.", ["Po", "Ebro"], 1)],
  ["Its capital is {=Lima ~Quito}.", choice("Its capital is _____.", ["Lima", "Quito"], 0)],
  ["{=Lima ~Quito} is in Peru.", choice("_____ is in Peru.", ["Lima", "Quito"], 0)],
  ["Note: a\nwrap\\nand a break?\n\n{=a ~b}", choice("Note: a wrap\nand a break?", ["a", "b"], 0)],
  ["Which?{\n~2 + 2 = 5\n=E=mc2\n}", choice("Which?", ["2 + 2 = 5", "E=mc2"], 1)],
  ["Which?{~x = 1 =x=2 =C#}", choice("Which?", ["x = 1", "x=2", "C#"], 1, 2)],
  ["In {1, 2}\nthere is? {={1} ~{3}}", choice("In {1, 2} there is?", ["{1}", "{3}"], 0)],
  ["Name one. {=Ebro =Tajo}", { text: "Name one.", accepted: ["Ebro", "Tajo"] }],
  ["::Sum:: Two and two is {four}.", { text: "Two and two is _____.", accepted: ["four"] }],
  ["Carbon? {\n=%100%C#\n=%0%*#\n}", { text: "Carbon?", accepted: ["C"] }],
  ["One to five? {#3:2~#Too far}", { text: "One to five?", value: 3, margin: 2 }],
  [
    "One to five? {#\n=3:2#Yes~#Too far\n}",
    { text: "One to five?", value: 3, margin: 2, explanation: "Yes" },
  ],
  ["France? {~Rome = Paris ~Madrid}", choice("France?", ["Rome", "Paris", "Madrid"], 1)],
  ["Which? {~%50%a ~%50%b ~%-100%c}", { ...choice("Which?", ["a", "b", "c"], 0, 1), all: true }],
  [
    "Which? {~%33.3%a ~%33.3%b ~%33.3%c ~d}",
    { ...choice("Which?", [..."abcd"], 0, 1, 2), all: true },
  ],
  ["Which? {~%100%a ~b}", choice("Which?", ["a", "b"], 0)],
  ["In order? {>2 ALL\nEgg\nx = 1\n}", { text: "In order?", order: ["Egg", "x = 1"] }],
  ["Less? {=&lt; ~&gt; ~&nbsp;}", choice("Less?", ["&lt;", "&gt;", "&nbsp;"], 0)],
  ["Is \\(\\frac{1}{2}\\) less? {=a ~b}", choice("Is $\\frac{1}{2}$ less?", ["a", "b"], 0)],
  ["Run:\\nif x:\\n    y {=a ~b}", choice("Run:\nif x:\n    y", ["a", "b"], 0)],
  [
    "Run:\n```\nf() {\n\n  // x\n  y \\= '\\n';\n}\n```\nand? {=a ~b}",
    choice("Run:\n```\nf() {\n\n  // x\n  y = '\\n';\n}\n```\nand?", ["a", "b"], 0),
  ],
  ["[html]<pre>if x:\n  y</pre>{=a ~b}", choice("```\nif x:\n  y\n```", ["a", "b"], 0)],
  ["Is <b> a tag? {=s&#237; ~no}", choice("Is <b> a tag?", ["sí", "no"], 0)],
  [
    "[html]<p>10<sup>2</sup> &lt;b&gt;</p><p>is?</p>{=<b>100</b> ~20}",
    choice("10² <b>\nis?", ["100", "20"], 0),
  ],
  ["Why? {=a ~b ####Because.}", { ...choice("Why?", ["a", "b"], 0), explanation: "Because." }],
  [
    "$CATEGORY: $course$/top/Y//N\nOr? {=a ~b}",
    { ...choice("Or?", ["a", "b"], 0), category: "Y/N" },
  ],
])("%s", (file, question) => {
  expect(whole(file)).toEqual([question]);
});

test.each([
  ["Which? {=a ~%50%b ~c}", "a", "partial-credit"],
  ["Which? {~%50%a ~%50%b ~%50%c ~d}", "a+b+c", "any-one"],
  ["Which? {=a#Yes ~b#No}", "a", "feedback"],
  ["Is it <b>so</b>? {=a ~b}", "a", "unmarked-html"],
  ["Year? {#=1492 =1493}", 1492, "other-answers"],
  ['[html]Which? <img src\\="x.png"> {=a ~b}', "a", "outside-picture", "x.png"],
  [`Which? {=a ~b ####${"so ".repeat(400)}}`, "a", "long-explanation", "1000"],
])("what is left out is noted: %#", (file, right, cause, value) => {
  const { questions, notes } = read(file);
  expect([rightOnes(questions), notes]).toEqual([[right], [remark(1, cause, value)]]);
});

test.each([
  ["Discuss. {}", "essay"],
  ["Pair. {=a -> 1 =b -> 2}", "matching"],
  ["{=a ~b} and {=c ~d}", "gaps"],
  ["Only words.", "no-braces"],
  ["Which? {Ebro ~Po}", "bad-answers"],
  ["Which? {=a ~b", "open-brace"],
  ["Which? {~a ~b}", "no-answer"],
  ["Which? {=a ~}", "empty-option"],
  ["Year? {#soon}", "bad-number", "soon"],
  ["Year? {#5:-1}", "bad-margin", "-1"],
  ["Year? {#1,492}", "unsure-number", "1,492"],
])("%s is told, and the rest are read", (bad, cause, value) => {
  const reply = read(`// First\nOne? {T}\n\n${bad}\n\nTwo? {F}`, "en");
  expect(reply).toMatchObject({
    lines: [2, 6],
    problems: [{ ...remark(4, cause, value), excerpt: bad }],
  });
});

test("with no blank lines, an open brace still spoils only its own question", () => {
  const reply = read("Uno {\n=a\n~b\nDos,\ny tres {T}", "es");
  expect(reply.problems.map(({ line }) => line)).toEqual([1]);
  expect(reply.questions).toEqual([choice("Dos, y tres", ["Verdadero", "Falso"], 0)]);
});

test("the right answer's feedback loses its verdict, as everyone is shown it", () => {
  const { questions } = read("How many? {=Nine#¡Correcto! There are nine. ~Five}");
  expect(questions[0].explanation).toBe("There are nine.");
});

test.each(["\n", "\n\n"])(
  "answers that have no braces are read, with %j between things",
  (apart) => {
    const file = [
      "¿Cuál pone huevos?",
      "~ La vaca.\n= La gallina.",
      "¿Y mes corto?",
      "= Febrero.\n~ Marzo.",
    ];
    expect(whole(file.join(apart))).toEqual([
      choice("¿Cuál pone huevos?", ["La vaca.", "La gallina."], 1),
      choice("¿Y mes corto?", ["Febrero.", "Marzo."], 0),
    ]);
  },
);

test("questions between a chat's fences are not code", () => {
  const { questions } = read("Here they are:\n```gift\nOne? {=a ~b}\n```\nGood luck!");
  expect(questions).toEqual([choice("One?", ["a", "b"], 0)]);
});
