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
