import fc from "fast-check";
import { expect, test } from "vitest";
import { choice, choices, read, remark, saving, whole } from "./files";

test("Aiken reads the same in any case and spacing, however it is saved", () => {
  const habits = fc.record({
    letters: fc.constantFrom("ABCD", "abcd"),
    after: fc.constantFrom(". ", ".", ") ", ")", ".- ", ".\t", ": ", " "),
    key: fc.constantFrom("ANSWER: ", "answer:", "Answer : ", "RESPUESTA: ", "Respuesta correcta: "),
    apart: fc.constantFrom("\n", "\n\n", "\n \n\n"),
    spacing: fc.constantFrom("\n", "\n\n"),
    number: fc.constantFrom("", "12. "),
  });
  fc.assert(
    fc.property(choices, habits, saving, (questions, habit, save) => {
      const { letters, after, key, apart, spacing, number } = habit;
      const write = ({ text, options, correct }) =>
        [
          number + text,
          ...options.map((each, place) => letters[place] + after + each),
          key + "AbCd"[correct[0]],
        ].join(spacing);
      const reply = read(save(questions.map(write).join(apart)));
      expect(reply).toMatchObject({ format: "aiken", problems: [], notes: [] });
      expect(reply.questions).toEqual(questions);
    }),
  );
});

test.each([
  [
    "A. Machado wrote?\nA. verse\nB. operas\nANSWER: A",
    choice("A. Machado wrote?", ["verse", "operas"], 0),
  ],
  ["Poets\n\nA. Machado wrote?\nA. x\nB. y\nANSWER: A", choice("A. Machado wrote?", ["x", "y"], 0)],
  [
    "Which?\nI. one\nA. a long\nwrap\nB. y\nANSWER: B",
    choice("Which?\nI. one", ["a long wrap", "y"], 1),
  ],
  ["Half?\nA. 2,5\nB. 3,5\nC. 4,5\nANSWER: A", choice("Half?", ["2,5", "3,5", "4,5"], 0)],
  ["Which?\nA. B\nB. A\nD. C\nANSWER: A, D", choice("Which?", ["B", "A", "C"], 0, 2)],
  [
    "Answer: which?\nA. x\nB. y &amp; z\nANSWER: y &amp; z",
    choice("Answer: which?", ["x", "y &amp; z"], 1),
  ],
  [
    "Why?\nA. x\nB. y\nANSWER B\nFeedback: So.",
    { ...choice("Why?", ["x", "y"], 1), explanation: "So." },
  ],
])("%j", (file, question) => {
  expect(whole(file)).toEqual([question]);
});

test.each([
  ["Bad?\nA. x\nB. y", "no-answer"],
  ["Bad?\nA. x\nB. y\nANSWER: E", "not-an-option", "E"],
  ["Bad?\nA. x\nANSWER: A", "few-options"],
  ["Bad?\nANSWER: A", "few-options"],
  ["Bad?\nA. x\nB. y\nB. z\nANSWER: B", "repeated-letter", "B"],
  ["Bad?\nA. 2\nB. 1\nANSWER: 2", "unsure-answer", "2"],
  ["Bad?\n", "stray-text"],
])("%j is told, and the rest are read", (bad, cause, value) => {
  const good = "Good?\nA. x\nB. y\nANSWER: B";
  const reply = read(`Unit 3\n\n${good}\n${bad}\n${good}`);
  expect(reply.questions).toEqual(Array(2).fill(choice("Good?", ["x", "y"], 1)));
  expect(reply).toMatchObject({
    name: "Unit 3",
    problems: [{ ...remark(7, cause, value), source: bad.trim(), before: 1 }],
  });
});

const OPTIONS = "A. x\nB. y\nANSWER: B";
const asking = (text) => choice(text, ["x", "y"], 1);

test.each([
  "A baker has 12 rolls and sells 5.\n\nHow many are left?",
  "A baker has 12 rolls. He sells 5 of them to Ana\n\nHow many are left?",
  "What does this print?\n\nprint(2 + 3)",
  "print(2 + 3)\n\nWhat does this print?",
  "Put these in order.\n\n1) Hen\n2) Egg",
  "Consider:\n\n1. Ice floats\n\n2. Lead floats\n\nWhich is true?",
  "Consider:\n\n1. Ice floats\n2. Lead floats\n\nWhich is true?",
  "What does this print?\na = 1\nb = 2\nif a:\n    print(b)",
  "What does this print?\n```py\nif x:\n    a) y\n\nANSWER: 1\n```",
  "Is &lt;b&gt; a tag?",
])("%j is kept whole, first in a file or not", (text) => {
  const reply = read(`${text}\n${OPTIONS}\n\n${text}\n${OPTIONS}`);
  expect(reply).toMatchObject({ questions: [asking(text), asking(text)], problems: [] });
  expect(reply.name).toBeUndefined();
});

test("what stands between questions joins neither, unless it goes on from an explanation or an option", () => {
  const file = [
    "Rivers of Spain",
    "Choose one option.",
    `1. One?\n${OPTIONS}\nIt has to be y.`,
    `Two?\n${OPTIONS}\nExplanation: It has\nto be y.`,
    "Part 2",
    "Three?\nA. x\n*B. y\nand z",
    "Four?\nA. x\n*B. y\nand z",
  ];
  const reply = read(file.join("\n\n"));
  expect(reply.name).toBe("Rivers of Spain");
  expect(reply.questions).toEqual([
    asking("One?"),
    { ...asking("Two?"), explanation: "It has to be y." },
    choice("Three?", ["x", "y and z"], 1),
    choice("Four?", ["x", "y and z"], 1),
  ]);
  expect(reply.problems.map(({ source }) => source)).toEqual([
    "Choose one option.",
    "It has to be y.",
    "Part 2",
  ]);
});

test("the answer may come before the options, and after a ^ it is their text", () => {
  const file = "#Q Which?\n^ A\nA B\nB A\nC - 2\n\n#Q Or?\nAnswer: B\nA. x\nB. y";
  expect(whole(file)).toEqual([choice("Which?", ["B", "A", "- 2"], 1), asking("Or?")]);
});

test("a question with an answer and no options is typed, a number, or true or false", () => {
  expect(whole("Q: Capital?\nA: Lima\nLegs?\nAnswer: 8\n\nIce floats.\nAnswer: True")).toEqual([
    { text: "Capital?", accepted: ["Lima"] },
    { text: "Legs?", value: 8, margin: 0 },
    choice("Ice floats.", ["True", "False"], 0),
  ]);
});

test("a key at the end gives the answers, however it is set out", () => {
  const habits = fc.record({
    heading: fc.constantFrom("Answers: ", "ANSWER KEY\n", "Soluciones: ", "## Respuestas\n\n"),
    mark: fc.constantFrom(". ", "-", ") ", ": ", "", ".- "),
    between: fc.constantFrom(" ", ", ", "; ", "\n", "\t", "\n\n"),
    letters: fc.constantFrom("ABCD", "abcd"),
    isNumbered: fc.boolean(),
    apart: fc.constantFrom("\n", "\n\n"),
  });
  fc.assert(
    fc.property(choices, habits, saving, (questions, habit, save) => {
      const { heading, mark, between, letters, isNumbered, apart } = habit;
      const write = ({ text, options }, index) =>
        [
          isNumbered ? `${index + 1}. ${text}` : text,
          ...options.map((each, place) => `${letters[place]}) ${each}`),
        ].join("\n");
      const key = questions.map(({ correct }, index) => index + 1 + mark + letters[correct[0]]);
      expect(
        whole(save([...questions.map(write), heading + key.join(between)].join(apart))),
      ).toEqual(questions);
    }),
  );
});

const UNANSWERED = "1. One?\nA. x\nB. y\n\n2. Two?\nA. x\nB. y\n\n";

test.each([
  [`${UNANSWERED}1. B\n2. B`, [asking("One?"), asking("Two?")]],
  [
    `${UNANSWERED}---\n\n**Answer key:**\n\n1. **B) y**\nSo.\n2. B`,
    [{ ...asking("One?"), explanation: "So." }, asking("Two?")],
  ],
  [`${UNANSWERED}Answers\n2. y\n1. B) y`, [asking("One?"), asking("Two?")]],
  [
    `${UNANSWERED}3. Capital?\n\nKey\n1. B – So.\n2. B\n3. Lima`,
    [
      { ...asking("One?"), explanation: "So." },
      asking("Two?"),
      { text: "Capital?", accepted: ["Lima"] },
    ],
  ],
  [
    `${UNANSWERED}Answers:\n1. B\n2. B\n\n${UNANSWERED}Answers: 1A 2A`,
    [asking("One?"), asking("Two?"), choice("One?", ["x", "y"], 0), choice("Two?", ["x", "y"], 0)],
  ],
])("%j has a key", (file, questions) => {
  expect(whole(file)).toEqual(questions);
});

test.each([
  [UNANSWERED.repeat(2), "no-answer"],
  [`${UNANSWERED.replace(/\d\. /g, "")}Three?\nA. x\nB. y\n\n`, "no-answer"],
  [UNANSWERED.replaceAll("A. x", "*A. x"), "key-differs", "B"],
])("a key that does not fit %j is not applied", (questions, cause, value?) => {
  const reply = read(`${questions}Answers: 1. B 2. B`);
  expect(reply.questions).toEqual([]);
  expect(reply.problems[0]).toMatchObject({
    ...remark(1, cause, value),
    draft: { text: "One?", options: ["x", "y"] },
  });
});

test("a fence may share its line, and one that is not closed spoils no other question", () => {
  const file = [
    "Which? ```py\nif x:\n  y```\nA. ```\nf(\n  1)\n```\nB. y\nANSWER: B",
    `Open?\n\`\`\`py\nx\n${OPTIONS}`,
    `Closed?\n\`\`\`py\nx\n\`\`\`\n${OPTIONS}`,
  ];
  expect(whole(file.join("\n\n"))).toEqual([
    choice("Which?\n```py\nif x:\n  y\n```", ["```\nf(\n  1)\n```", "y"], 1),
    asking("Open?\n\nx"),
    asking("Closed?\n```py\nx\n```"),
  ]);
});

test.each([
  `### 1. One?\n${OPTIONS}\n\n---\n\n### 2. Two?\n${OPTIONS}`,
  `Question 1\nOne?\n${OPTIONS}\n\nQuestion 2:\n\nTwo?\n${OPTIONS}`,
  `Rivers\n\`\`\`text\nOne?\n${OPTIONS}\n\nTwo?\n${OPTIONS}\n\`\`\`\n`,
])("%j is read without what a chat sets it out with", (file) => {
  expect(whole(file)).toEqual([asking("One?"), asking("Two?")]);
});

test("a file may begin with a question's code", () => {
  const text = "```py\nprint(1)\n```\nWhat is printed?";
  expect(whole(`${text}\n${OPTIONS}\n\n${text}\n${OPTIONS}`)).toEqual([asking(text), asking(text)]);
});

test.each([" *", "*", " ✓", " (correct)", " (Correcta)"])(
  "%j after one option marks it, unless the question has an answer",
  (mark) => {
    const question = `Which?\na) x\nb) y${mark}\nc) z`;
    expect(whole(`${question}\n\n${question}\nANSWER: A`)).toEqual([
      choice("Which?", ["x", "y", "z"], 1),
      choice("Which?", ["x", `y${mark}`, "z"], 0),
    ]);
  },
);
