import fc from "fast-check";
import { expect, test } from "vitest";
import { withLevels } from "@/components/profile/Standings";
import { canJoin, canRematch } from "@/components/room/seated";

const LEVELS = [
  { level: "easy", value: 1200 },
  { level: "medium", value: 1500 },
  { level: "hard", value: 1900 },
] as const;

function ranked(values: number[]) {
  return values.map((value, index) => ({
    rank: index + 1,
    player: { id: String(index), name: "Hal" },
    value,
  }));
}

test("a level stands above the bots that do not beat it", () => {
  const rows = withLevels(ranked([2000, 1500, 900]), LEVELS);
  expect(rows.map((row) => ("rank" in row ? row.rank : row.level))).toEqual([
    1,
    "hard",
    "medium",
    2,
    "easy",
    3,
  ]);
});

test("bots keep their order and levels theirs, even where a provisional rating is out of place", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 800, max: 2300 })), (values) => {
      const rows = withLevels(ranked(values), LEVELS);
      expect(rows.filter((row) => "rank" in row)).toEqual(ranked(values));
      expect(rows.filter((row) => "level" in row)).toEqual(LEVELS.toReversed());
    }),
    { seed: 7 },
  );
});

test("the seat that is kept for a bot is not offered to anyone else", () => {
  const open = (players: unknown[], declined: string | null) =>
    canJoin({
      phase: "waiting",
      rules: {},
      players,
      challenge: { name: "Hal", expiresAt: 0, declined },
    });
  expect(open([{}, null], null)).toBe(false);
  expect(open([{}, null, null], null)).toBe(true);
  expect(open([{}, null], "later")).toBe(true);
});

test("a rematch can call a bot that is away, but no person, nor a bot that has left", () => {
  const away = { name: "Hal", present: false, left: false, wantsRematch: false };
  expect(canRematch({ ...away, kind: "bot" })).toBe(true);
  expect(canRematch({ ...away, kind: "bot", left: true })).toBe(false);
  expect(canRematch({ ...away, kind: "guest" })).toBe(false);
});
