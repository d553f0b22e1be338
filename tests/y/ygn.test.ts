import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyBoard } from "@/lib/games/y/board";
import { forfeit, legalMoves, move, newPlay } from "@/lib/games/y/play";
import { readYgn } from "@/lib/games/y/ygn/read";
import { writeYgn } from "@/lib/games/y/ygn/write";
import { toYen } from "@/lib/games/y/yen";
import { describeNotationError } from "@/lib/i18n/y-notation";
import { anyOpenPosition } from "./oracle";

const GAME = `[Size "3"]
[Blue "Ana"]
[Red "Bea"]
[First "Blue"]
[Swap "on"]
[Date "2030.01.31"]
[Result "0-1"]
[Termination "connection"]

1. b1 swap 2. a2 b2 3. a1 a3 0-1
`;

const played = (text) => readYgn(text).value.play;

test("a game reads to its last position, and writes back the same", () => {
  const { value } = readYgn(GAME);
  expect(toYen(value.play.position).layout).toBe("R/BR/BR.");
  expect(value).toMatchObject({ names: ["Ana", "Bea"], play: { outcome: { winners: [1] } } });
  expect(writeYgn(value)).toBe(GAME);
});

test("any game survives the round trip, whatever its names and however it ended", () => {
  const sizes = { min: 2, max: 19 };
  const start = fc.oneof(
    fc.tuple(fc.integer(sizes), fc.nat(1)).map(([size, turn]) => ({ ...emptyBoard(size), turn })),
    anyOpenPosition({ min: 2, max: 7 }, 12),
  );
  const name = fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^["\\\][{};“”]+$/));
  const picks = fc.array(fc.nat(), { maxLength: 190, size: "max" });
  const ending = fc.constantFrom(null, "resign", "clock", "away");
  fc.assert(
    fc.property(
      start,
      fc.boolean(),
      picks,
      ending,
      fc.tuple(name, name),
      (start, swap, picks, ending, names) => {
        let play = picks.reduce(
          (last, pick) => {
            const legal = legalMoves(last);
            return last.outcome
              ? last
              : move(last, legal.at(pick % 3 ? pick % legal.length : -1)).value;
          },
          newPlay(start, swap),
        );
        if (ending && !play.outcome) play = forfeit(play, picks.length % 2, ending);
        const record = { names, date: "2030.01.??", play };
        expect(readYgn(writeYgn(record)).value).toEqual(record);
      },
    ),
    { numRuns: 200 },
  );
});

test.each([
  ["with a BOM and CRLF", `\ufeff${GAME.replaceAll("\n", "\r\n")}`],
  ["under the standard rules", `[Rules "Standard"]\n${GAME}`],
  ["with old Mac line ends", GAME.replaceAll("\n", "\r")],
  ["in upper case", GAME.toUpperCase()],
  ["in lower case", GAME.toLowerCase()],
  ["with spaces everywhere", GAME.replace(/[ [\n]/g, "$&\t ").replaceAll("]", " ]")],
  ["on one line, with no space after a number", GAME.replaceAll("\n", "").replaceAll(". ", ".")],
  ["from a word processor", GAME.replace(/"(.*?)"/g, "“$1”").replaceAll("-", "–")],
  ["with no quotes", GAME.replaceAll('"', "")],
  ["with comments and remarks", GAME.replace("swap", "swap! {why\nnot} ; a1\n")],
  ["with a number before Red's move", GAME.replace("b2", "2... b2")],
  ["with only its size and moves", '[Size "3"] b1 swap a2 b2 a1 a3'],
  ["with tags of its own", `[Event "After lunch"] [Constructor "x"]\n${GAME}`],
])("a game %s is the same game", (_, text) => {
  expect(played(text)).toEqual(played(GAME));
});

test("a tag that is padded to the limit and never closed is refused", () => {
  const padding = " ".repeat(90_000);
  expect(readYgn(`[Size${padding}3${padding}`).error.kind).toBe("text");
});

test("a reason is kept, and no tag can hold a control character", () => {
  const { value } = readYgn('[Size "9"] [Reason "Red said \\"no\\"\x1b[2J"] 1. c3 1-0');
  expect(writeYgn(value)).toContain('[Reason "Red said \\"no\\" [2J"]');
});

test("a win that is not on the board is a resignation", () => {
  expect(played('[Size "9"] 1. c3 1-0').outcome).toEqual({ winners: [0], reason: "resign" });
});

test.each([
  ['[Size "3"]', "", "Line 1, column 1. The size must be given"],
  [
    '[Size "3"]',
    '[Size "3"] [Rules "honey"]',
    "column 12. The rule “Rules: honey” is not supported",
  ],
  ['[Size "3"]', '[Size "3"] [PieRule "off"]', "The rule “PieRule: off” is not supported"],
  ['"3"', '"30"', "Line 1, column 1. The size must be given"],
  ['"on"', '"maybe"', "Line 5, column 1. Swap is “maybe”, and must be one of: on, off."],
  ['"on"', '"off"', "Line 10, column 7. A swap can only be the second move"],
  ["[Red", "[blue", "Line 3, column 1. The tag blue is there twice."],
  ['"Bea"]', '"Bea]', 'Line 3, column 1. “[Red "Bea]” is not a tag'],
  ["[Date", '[Layout "B/B./B.."] [Date', "Line 6, column 1. That position is already won."],
  ["[Date", '[Layout "B/B."] [Date', "Line 6, column 1. The layout needs 3 rows"],
  ["b2", "c2", "Line 10, column 18. There is no cell c2"],
  ["b2", "b1", "Line 10, column 18. The cell b1 is already taken."],
  ["b2", "bb", "Line 10, column 18. “bb” is not a tag, a move or a result."],
  ["b2 ", "", "Line 10, column 18. This should be move 2, not 3."],
  ["b2", "{b2", "Line 10, column 18. This comment never closes."],
  ["a3", "a3 c1", "Line 10, column 30. “c1” comes after the end"],
  ["a3 0-1", "a3 1-0", "Line 10, column 30. This result does not agree"],
  [/0-1/g, "1-0", "Line 10, column 30. This result does not agree"],
  [" a3", "", "This result does not agree"],
  [/$/, GAME, "Line 11, column 1. A tag follows the moves."],
])("with %s turned into %j, it says: %s", (part, wrong, message) => {
  expect(describeNotationError(readYgn(GAME.replace(part, wrong)).error, "en")).toContain(message);
});

test("a game with anything spliced in is read, or refused with a place", () => {
  fc.assert(
    fc.property(fc.nat(GAME.length), fc.nat(4), fc.string({ maxLength: 3 }), (at, cut, text) => {
      const read = readYgn(GAME.slice(0, at) + text + GAME.slice(at + cut));
      if (read.ok) expect(played(writeYgn(read.value))).toEqual(read.value.play);
      else expect(describeNotationError(read.error, "es")).toMatch(/^Línea \d+, columna \d+\. /);
    }),
    { numRuns: 1000 },
  );
});
