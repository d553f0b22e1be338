import fc from "fast-check";
import { expect, test } from "vitest";
import { highlight } from "@/components/arena/question/highlight";
import { exhibits } from "@/lib/games/questions/choice";

const LANGUAGES = exhibits.shape.snippet.unwrap().shape.language.options;

const painted = (language, text) =>
  highlight({ language, text }).flatMap(({ kind, text }) =>
    kind && text ? [`${kind} ${text}`] : [],
  );

test("highlighting changes no letter of a snippet", () => {
  const unit = fc.constantFrom(
    ..."/\\*`${}\"'<>&[]()+?: \n1a",
    "SELECT",
    "const",
    "GET ",
    "HTTP/1.1",
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...LANGUAGES),
      fc.string({ unit, maxLength: 60 }),
      (language, text) => {
        expect(
          highlight({ language, text })
            .map((piece) => piece.text)
            .join(""),
        ).toBe(text);
      },
    ),
  );
});

test.each([
  [
    "javascript",
    'const a = f("b", 1) // c',
    ["keyword const", "name f", 'string "b"', "value 1", "comment // c"],
  ],
  [
    "sql",
    "SELECT COUNT(*) FROM t WHERE a = 'b'",
    ["keyword SELECT", "name COUNT", "keyword FROM", "keyword WHERE", "string 'b'"],
  ],
  ["regex", "^a\\d+", ["keyword ^", "value \\d", "keyword +"]],
  ["http", "HTTP/1.1 404 Not Found", ["value 404"]],
  ["javascript", "/a+/", ["string /", "string a", "keyword +", "string /"]],
  ["javascript", "a.___(1)", ["gap ___", "value 1"]],
  ["plain", "const 1", []],
])("%s is painted by its own grammar", (language, text, pieces) => {
  expect(painted(language, text)).toEqual(pieces);
});
