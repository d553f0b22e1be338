import fc from "fast-check";
import { expect, test } from "vitest";
import { optionForKey } from "@/components/questions/kinds/options/words";
import { placeFor } from "@/components/questions/kinds/order/useDrag";
import { spokenPhrase } from "@/components/questions/kinds/Phrase";
import { spellingsIn } from "@/components/questions/kinds/typed/spellings";
import { spoken } from "@/components/questions/spoken";
import { gradeOf, revealText } from "@/components/versus/reveal/Verdict";

const optionsOf = (...texts) => texts.map((text) => ({ id: text, text }));

test.each([
  ["Is it $5 or $10?", "Is it $5 or $10?"],
  ["What does `a_b ^ 2` give?", "What does a_b ^ 2 give?"],
  ["Run:\n```js\nf(1)\n```\nnow", "Run: f(1) now"],
  ["$\\frac{1}{2}$", "1/2"],
  ["$\\frac12$", "1/2"],
  ["$3\\dfrac{1}{4}$", "3 1/4"],
  ["$\\frac{a+1}{\\sqrt{b^2-4}}$", "(a+1)/(√(b²-4))"],
  ["$\\sqrt[3]{8}$", "[3]√8"],
  ["$e^{i\\pi} \\ne 10^{12}$", "e^(i π) ≠ 10^12"],
  ["$\\sin\\left(90^\\circ\\right)$", "sin (90°)"],
  ["$5\\,\\text{kg} \\times 20\\%$", "5 kg × 20 %"],
  ["$\\constructor$", "constructor"],
])("a screen reader is told %j as %j", (text, said) => {
  expect(spoken(text)).toBe(said);
});

test("a formula that is broken anywhere is still read out, with every digit", () => {
  const part = fc.constantFrom("\\frac", "\\sqrt", "{", "}", "[", "]", "^", "_", "7", " ", "\\,");
  fc.assert(
    fc.property(fc.array(part, { maxLength: 40 }), (parts) => {
      const text = `$7${parts.join("")}7$`;
      expect(spoken(text).match(/7/g)).toEqual(text.match(/7/g));
    }),
  );
});

test("an option is picked by its letter or its digit", () => {
  const options = optionsOf(..."mnopqrstuvwx");
  const picked = ["a", "1", "9", "l", "m", "0", "enter"].map(
    (key) => optionForKey(options, key)?.id,
  );
  expect(picked).toEqual(["m", "m", "u", "x", undefined, undefined, undefined]);
});

test("an answer that earns part of the points is neither right nor wrong", () => {
  const grades = [400, 0].map((points) => gradeOf({ correct: false, points, deviation: null }));
  expect(grades).toEqual(["fair", "wrong"]);
});

test("dollar signs in two right options do not make a formula between them", () => {
  const options = optionsOf("($a", "b$)", "c");
  const question = { type: "MULTIPLE", options };
  const reveal = { question, correctOptionIds: ["($a", "b$)"], figures: [] };
  expect(spokenPhrase(revealText(reveal, "es"))).toBe("Respuesta: ($a o b$)");
});

test("typed answers are grouped whatever their case and spaces, the commonest first", () => {
  const texts = ["ano", "Año  nuevo", null, "año nuevo", "an\u0303o NUEVO", "año"];
  const marks = texts.map((text) => ({ answer: text && { text }, correct: false }));
  expect(spellingsIn({ marks }).map(({ text, seats }) => [text, seats])).toEqual([
    ["Año  nuevo", [1, 3, 4]],
    ["ano", [0]],
    ["año", [5]],
  ]);
});

test("a dragged row can reach both ends of the list, whatever the rows' heights", () => {
  const heights = fc.array(fc.integer({ min: 44, max: 300 }), { minLength: 2, maxLength: 12 });
  fc.assert(
    fc.property(heights, fc.nat(), (heights, picked) => {
      let bottom = 0;
      const boxes = heights.map((height) => ({ top: (bottom += height) - height, height }));
      const from = picked % boxes.length;
      const { top, height } = boxes[from];
      const places = [-top, 0, bottom - top - height].map((by) => placeFor(boxes, from, by));
      expect(places).toEqual([0, from, boxes.length - 1]);
    }),
  );
});
