import { expect, test } from "vitest";
import { choice, read, remark } from "./files";

test("a question with a problem comes back with its place and what was understood of it", () => {
  const long = "x".repeat(301);
  const { problems } = read(`$CATEGORY: Rivers\n\nOne? {T}\n\nWhich? {=Ebro ~${long}}\n\nTwo? {F}`);
  expect(problems).toMatchObject([
    {
      ...remark(5, "long-option", "300"),
      before: 1,
      draft: { ...choice("Which?", ["Ebro", long], 0), category: "Rivers" },
      source: `Which? {=Ebro ~${long}}`,
    },
  ]);
});

test("a problem of the whole file stands for no question", () => {
  expect(read("%PDF-1.7").problems).toEqual([remark(1, "pdf")]);
});

test("what comes back to be mended has a bounded size, and names no option that it lacks", () => {
  const options = Array(100).fill("x".repeat(5000));
  const [{ draft, source }] = read(JSON.stringify([choice("Which?", options, 1, 99)])).problems;
  expect([source.length, draft.options.length, draft.options[0].length]).toEqual([4000, 48, 4000]);
  expect(draft.correct).toEqual([1]);
});
