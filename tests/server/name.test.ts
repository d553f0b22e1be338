import fc from "fast-check";
import { expect, test } from "vitest";
import { readName } from "@/lib/api/name";

test.each(["María José", "李小龙", "محمد", "नमस्ते", "<b>O'Hara</b>", "=1+1", "👩‍👩‍👧‍👦".repeat(20)])(
  "%s is a name, as typed",
  (name) => {
    expect(readName(name)).toBe(name);
  },
);

test("spaces are tidied, and accents composed", () => {
  expect(readName("  Jose\u0301 \t\n Luis ")).toBe("José Luis");
});

test.each([
  ["nothing", ""],
  ["only spaces", " \u00a0\u3000"],
  ["only invisible characters", "\u200b\u3164\u2800"],
  ["21 characters", "ñ".repeat(21)],
  ["a control character", "a\u0000b"],
  ["a mark that reverses the text", "a\u202eb"],
  ["half a surrogate pair", "a\ud800"],
  ["a tower of accents", `x${"\u0301".repeat(40)}`],
])("%s is no name", (_, typed) => {
  expect(readName(typed)).toBeNull();
});

test("a name that has been read reads the same again", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 20 }), (typed) => {
      const name = readName(typed);
      fc.pre(name !== null);
      expect(readName(name)).toBe(name);
    }),
  );
});
