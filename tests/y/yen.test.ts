import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeSaved } from "@/lib/api/saved-text";
import { readYen, toYen } from "@/lib/games/y/yen";
import { describeFlaw } from "@/lib/i18n/y-flaws";
import { anyBoard } from "./oracle";

const YEN = { size: 3, turn: 1, players: ["B", "R"], layout: "B/BR/.R." };
const TEXT = JSON.stringify(YEN, null, 2);
const POSITION = { size: 3, turn: 1, stones: [0, 0, 1, null, 1, null], pieRule: false };
const changed = (changes) => JSON.stringify({ ...YEN, ...changes });

test("any position survives the round trip", () => {
  fc.assert(
    fc.property(anyBoard({ min: 2, max: 19 }), fc.nat(1), fc.boolean(), (board, turn, pieRule) => {
      const position = { ...board, turn, pieRule };
      expect(readYen(JSON.stringify(toYen(position))).value).toEqual(position);
    }),
  );
});

test.each([
  ["with a BOM and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}\r\n`],
  ["from a chat", `\`\`\`json\n${TEXT}\n\`\`\``],
  ["in lower case", TEXT.toLowerCase()],
  ["in upper case", TEXT.toUpperCase()],
  ["with spaces", changed({ layout: " B / B R / . R . " })],
  ["padded to the limit", changed({ layout: `B/B${" ".repeat(190_000)}R/.R.` })],
  ["with its rows on lines", changed({ layout: "B\nBR\n.R." })],
  ["typed as a triangle", TEXT.replaceAll("/", "/\n  ")],
  ["from a word processor", TEXT.replace(/"(.*?)"/g, "“$1”").replaceAll(" ", "\u00a0")],
  ["with a letter for the turn", changed({ turn: "R" })],
  ["with no players, and more fields", changed({ players: undefined, variant: "standard" })],
])("a YEN %s is the same position", (_, text) => {
  expect(readYen(text).value).toEqual(POSITION);
});

test("a file is read in any encoding that an editor saves", () => {
  const text = "“Begoña” – …";
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  const windows = Buffer.from("\x93Bego\xf1a\x94 \x96 \x85", "latin1");
  const files = [Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16(), windows];
  expect(files.map(decodeSaved)).toEqual(files.map(() => text));
});

test.each([
  ["", "There is nothing to read."],
  [TEXT.replace('"turn": 1,', '"turn": 1'), "Line 4, column 3. A YEN is one JSON object"],
  [TEXT.replace("3", "NaN"), "Line 2, column 11. A YEN is one JSON object"],
  [`// mine\n${TEXT}`, "Line 1, column 1. A YEN is one JSON object"],
  ["[]", "A YEN is one JSON object"],
  [changed({ size: 20 }), "from 2 to 19"],
  [changed({ size: 2.5 }), "from 2 to 19"],
  [changed({ size: undefined }), "The size must be given"],
  [changed({ turn: 2 }), "The turn must be 0 or 1."],
  [changed({ turn: "constructor" }), "The turn must be 0 or 1."],
  [changed({ players: ["R", "B"] }), "The players must be"],
  [changed({ rules: { pieRule: true } }), "true or false"],
  [changed({ rules: "pie" }), "true or false"],
  [changed({ layout: 7 }), "The layout must be text"],
  [changed({ layout: "B/RB" }), "needs 3 rows, and has 2"],
  [changed({ layout: "B/RBB/..." }), "Row 2 from the top needs that many cells, and has 3"],
  [changed({ layout: "X/RB/..." }), "Row 1 from the top has “X”"],
  [changed({ rules: { pieRule: { enabled: "yes" } } }), "true or false"],
])("%s is refused: %s", (text, message) => {
  expect(describeFlaw(readYen(text).flaw, "en")).toContain(message);
});

test("a YEN with anything spliced in is read or refused, and never throws", () => {
  fc.assert(
    fc.property(
      fc.nat(TEXT.length),
      fc.nat(3),
      fc.string({ unit: "binary", maxLength: 3 }),
      (at, cut, text) => {
        const read = readYen(TEXT.slice(0, at) + text + TEXT.slice(at + cut));
        if (read.ok) expect(read.value.stones).toHaveLength(6);
        else expect(describeFlaw(read.flaw, "es")).toMatch(/[.?]$/);
      },
    ),
    { numRuns: 500 },
  );
});
