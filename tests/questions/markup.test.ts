import fc from "fast-check";
import { expect, test } from "vitest";
import { piecesOf } from "@/lib/games/questions/markup";

const marked = (text) =>
  piecesOf(text).flatMap(({ kind, text, isBlock }) =>
    kind === "words" ? [] : [`${kind}${isBlock ? " block" : ""}: ${text}`],
  );

test.each([
  ["Solve $x^2 = 4$.", ["formula: x^2 = 4"]],
  ["¿$a$ o $b$?", ["formula: a", "formula: b"]],
  ["$2 + 3$", ["formula: 2 + 3"]],
  ["$2 sin x$ on $[0, 1)$", ["formula: 2 sin x", "formula: [0, 1)"]],
  ["The $n$th term", ["formula: n"]],
  ["$ \\frac{1}{2} $", ["formula:  \\frac{1}{2} "]],
  ["It costs $5, so $x = 5$", ["formula: x = 5"]],
  ["$\\$5 + x$", ["formula: \\$5 + x"]],
  ["Find $$\\int x\\,dx$$ here", ["formula block: \\int x\\,dx"]],
  ["Is `a` or `b c`?", ["code: a", "code: b c"]],
  ["`$1` and `$2`", ["code: $1", "code: $2"]],
  ["Prints?\n```python\nif a:\n    print(`$b$`)\n```", ["code block: if a:\n    print(`$b$`)"]],
])("%j has code or a formula", (text, expected) => {
  expect(marked(text)).toEqual(expected);
});

test.each([
  "$5 or $10",
  "$5-$10",
  "5$ o 10$",
  "5$,10$",
  "US$5 or US$10",
  "$ 5 + $ 10 = $ 15",
  "Is it in $ or $?",
  "$, $$ or $$$",
  "$$ or $$",
  "It costs $5 (or 5$)",
  "If x = $5 and y = $ 10",
  "A pen costs $ 5. If x = 3, how many $ in all?",
  "Dollars ($) or pesos ($)?",
  'Is it "$" or "US$"?',
  "=$A$1+$B$2",
  "echo $a+$b;",
  "\\$x\\$",
  "One ` alone",
  "Hawai`i or O`ahu?",
])("%j is plain words", (text) => {
  expect(piecesOf(text)).toEqual([{ kind: "words", text }]);
});

test("only the marks are taken out of a text", () => {
  const text = fc.string({ unit: fc.constantFrom(..."$`\\ 5.^"), maxLength: 24 });
  const bare = (each) => each.replace(/[$` ]/g, "");
  const rejoined = (each) =>
    piecesOf(each)
      .map((piece) => piece.text)
      .join("");
  fc.assert(fc.property(text, (each) => bare(rejoined(each)) === bare(each)));
});
