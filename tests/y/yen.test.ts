import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeSaved } from "@/lib/api/saved-text";
import { readYen, toYen } from "@/lib/games/y/yen";
import { describeNotationError } from "@/lib/i18n/y-notation";
import { anyBoard } from "./oracle";

const YEN = { size: 3, turn: 1, players: ["B", "R"], layout: "B/BR/.R." };
const TEXT = JSON.stringify(YEN, null, 2);
const POSITION = { size: 3, turn: 1, stones: [0, 0, 1, null, 1, null], pieRule: false };
const changed = (changes) => JSON.stringify({ ...YEN, ...changes });
const honey = (...cells) => ({
  honey: { enabled: true, blockedCells: cells.map(([row, col]) => ({ row, col })) },
});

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
  ["with notes", changed({ id: 7, comment: "mine", meta: { by: "Ana" }, variant: null })],
  ["with no variants and no bombs", changed({ variants: [], e: null })],
  ["with Honey and no blocked cell", changed({ rules: honey() })],
  [
    "with every rule off",
    changed({
      rules: {
        pieRule: { enabled: false },
        honey: { enabled: false, blockedCells: [{ row: 2, col: 0 }] },
        fog: { enabled: false, radius: 2 },
        handicap: false,
      },
    }),
  ],
])("a YEN %s is the same position", (_, text) => {
  expect(readYen(text).value).toEqual(POSITION);
});

test.each([
  ["in its rules", { rules: honey([2, 2], [2, 0], [2, 2]) }],
  ["beside its rules", honey([2, 0], [2, 2])],
  ["with a hole in its layout", { layout: "B/BR/HR.", rules: honey([2, 2]) }],
])("a YEN with Honey %s is a position of Holey", (_, changes) => {
  expect(readYen(changed(changes)).value).toEqual({ ...POSITION, variant: "holey", holes: [3, 5] });
});

test("a rule is kept however its name is spelled, and wherever it is put", () => {
  const on = { enabled: true };
  for (const changes of [{ rules: { pie_rule: on } }, { PieRule: on }]) {
    expect(readYen(changed(changes)).value.pieRule).toBe(true);
  }
  expect(readYen(changed({ variant: "dice", left: 3 })).value.left).toBe(3);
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
  [changed({ rules: "pie" }), "The rules must be an object"],
  [changed({ layout: 7 }), "The layout must be text"],
  [changed({ layout: "B/RB" }), "needs 3 rows, and has 2"],
  [changed({ layout: "B/RBB/..." }), "Row 2 from the top needs that many cells, and has 3"],
  [changed({ layout: "X/RB/..." }), "Row 1 from the top has “X”"],
  [changed({ rules: { pieRule: { enabled: "yes" } } }), "true or false"],
  [changed({ rules: { pieRule: { enable: true } } }), "true or false"],
  [changed({ rules: { fog: { enabled: true } } }), "The rule “fog” is not supported"],
  [changed({ rules: { handicap: 2 } }), "The rule “handicap” is not supported"],
  [changed({ fog: { enabled: true } }), "The rule “fog” is not supported"],
  [changed({ variants: ["Explosions", "DoubleTurn"] }), "“variants: Explosions, DoubleTurn”"],
  [changed({ e: "3,5" }), "The rule “e: 3,5” is not supported"],
  [changed({ blockedCells: [{ row: 2, col: 0 }] }), "The rule “blockedCells” is not supported"],
  [changed({ variant: "why_not", rules: { variant: "tabu" } }), "“variant” is given twice"],
  [changed({ rules: { left: 2 } }), "In any other variant, leave it out"],
  [changed({ rules: { variant: "master", left: 2 } }), "In any other variant, leave it out"],
  [changed({ rules: honey([3, 0]) }), "row 3, column 0, which is not a free cell"],
  [changed({ rules: honey([1, 2]) }), "row 1, column 2, which is not a free cell"],
  [changed({ rules: honey([2, 1]) }), "row 2, column 1, which is not a free cell"],
  [changed({ rules: honey([2, 0.5]) }), "rules.honey must look like"],
  [changed({ rules: { honey: true } }), "rules.honey must look like"],
  [changed({ rules: { honey: { enabled: true, cells: ["a1"] } } }), "rules.honey must look like"],
  [changed({ rules: { honey: { blockedCells: [{ row: 2, col: 0 }] } } }), "must look like"],
  [changed({ rules: { ...honey([2, 0]), variant: "tabu" } }), "combined with the variant tabu"],
])("%s is refused: %s", (text, message) => {
  expect(describeNotationError(readYen(text).error, "en")).toContain(message);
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
        else expect(describeNotationError(read.error, "es")).toMatch(/[.?]$/);
      },
    ),
    { numRuns: 500 },
  );
});
