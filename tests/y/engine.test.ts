import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { duel, steps } from "@/bench/y/duel";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { cellsOf, emptyBoard, indexOf, withStone } from "@/lib/games/y/board";
import { STRENGTHS } from "@/lib/games/y/engine/levels";
import { isWinningOpening, modestOpenings } from "@/lib/games/y/engine/classic";
import { trainedEngine } from "@/lib/games/y/engine/trained";
import { anyOpenPosition, floodWinner, isWinningMove, moverWins } from "./oracle";

const engine = trainedEngine();
const SWAP = { type: "swap" };

function choose(
  position,
  { level = "max", budget = 300, seed = 1, player = engine, ...rules } = {},
) {
  const question = { position, moves: [], swapRule: false, canSwap: false, ...rules };
  return player.choose(question, {
    level,
    random: seededRandom(numberedSeed(seed)),
    spent: steps(budget),
  });
}

const afterOpening = (size, cell) => ({ ...withStone(emptyBoard(size), cell, 0), turn: 1 });

test("every level picks a free cell, on any size and with no time at all", () => {
  const positions = anyOpenPosition({ min: 2, max: 19 }, 120);
  fc.assert(
    fc.property(
      positions,
      fc.constantFrom(...STRENGTHS),
      fc.constantFrom(1, 50),
      (position, level, budget) => {
        const { row, col } = choose(position, { level, budget });
        expect(col).toBeLessThanOrEqual(row);
        expect(position.stones[indexOf({ row, col })]).toBeNull();
      },
    ),
  );
});

test("the same seed and number of steps give the same move", () => {
  const position = afterOpening(11, { row: 9, col: 3 });
  const moves = (seed) => choose(position, { seed, budget: 40, player: trainedEngine() });
  expect([1, 2, 3].map(moves)).toEqual([1, 2, 3].map(moves));
});

test.each(["hard", "max"])("%s always takes a win, and else blocks a loss in one", (level) => {
  const met = { wins: 0, blocks: 0 };
  fc.assert(
    fc.property(anyOpenPosition({ min: 3, max: 12 }, 6), (position) => {
      const { size, stones, turn } = position;
      const winningFor = (seat) =>
        [...stones.keys()].filter(
          (at) =>
            stones[at] === null && floodWinner({ size, stones: stones.with(at, seat) }) === seat,
        );
      const [wins, threats] = [winningFor(turn), winningFor(1 - turn)];
      fc.pre(wins.length + threats.length > 0);
      expect(wins.length > 0 ? wins : threats).toContain(
        indexOf(choose(position, { level, budget: 1 })),
      );
      met[wins.length > 0 ? "wins" : "blocks"]++;
    }),
    { numRuns: 200 },
  );
  expect(Math.min(met.wins, met.blocks)).toBeGreaterThan(10);
});

describe("up to size 5, max is perfect even with no time", () => {
  test.each([2, 3, 4])("in every position of size %i", (size) => {
    let positions = [[]];
    while (positions[0].length < cellsOf(size).length)
      positions = positions.flatMap((each) => [0, 1, null].map((stone) => [...each, stone]));
    const count = (stones, seat) => stones.filter((stone) => stone === seat).length;
    const won = positions
      .filter((stones) => [0, 1].includes(count(stones, 0) - count(stones, 1)))
      .map((stones) => ({ size, stones, turn: count(stones, 0) - count(stones, 1) }))
      .filter((position) => floodWinner(position) === null && moverWins(position));
    const spoilt = won.filter(
      (position) => !isWinningMove(position, indexOf(choose(position, { budget: 1 }))),
    );
    expect(won.length).toBeGreaterThan(size);
    expect(spoilt).toEqual([]);
  });

  test("in positions of size 5", () => {
    const positions = fc
      .integer({ min: 6, max: 11 })
      .chain((free) => anyOpenPosition({ min: 5, max: 5 }, free));
    fc.assert(
      fc.property(positions.filter(moverWins), (position) => {
        expect(isWinningMove(position, indexOf(choose(position, { budget: 1 })))).toBe(true);
      }),
      { numRuns: 150 },
    );
  });

  test("so that on size 5, moving first, it beats every line of play", () => {
    const beatsAll = (position) => {
      const mine = withStone(position, choose(position, { budget: 1 }), 0);
      if (floodWinner(mine) === 0) return true;
      return cellsOf(5).every((cell) => {
        if (mine.stones[indexOf(cell)] !== null) return true;
        const theirs = { ...withStone(mine, cell, 1), turn: 0 };
        return floodWinner(theirs) === null && beatsAll(theirs);
      });
    };
    expect(beatsAll({ ...emptyBoard(5), turn: 0 })).toBe(true);
  });
});

describe("the swap", () => {
  const KNOWN = {
    3: "10 11 21",
    4: "10 11 20 21 22 31 32",
    5: "21 31 32",
    6: "31 32 42",
    7: "21 31 32 41 42 43 51 52 53 54",
    8: "31 32 42 51 52 53 54 62 64",
    9: "42 52 53 62 63 64",
  };

  test.each(Object.entries(KNOWN))(
    "on size %s it takes just the winning openings",
    (size, known) => {
      const taken = cellsOf(+size).filter(
        (cell) =>
          choose(afterOpening(+size, cell), { swapRule: true, canSwap: true, budget: 1 }).type ===
          "swap",
      );
      expect(taken.map(({ row, col }) => `${row}${col}`).join(" ")).toBe(known);
    },
  );

  test.each(["easy", "medium", "hard", "max"])(
    "above that the search decides: %s takes the middle, and leaves a corner",
    (level) => {
      const reply = (cell) =>
        choose(afterOpening(13, cell), { level, swapRule: true, canSwap: true });
      expect(reply({ row: 8, col: 4 })).toEqual(SWAP);
      expect(reply({ row: 0, col: 0 }).type).toBe("place");
    },
  );

  test.each([5, 6, 7, 8, 9])(
    "on size %i it opens with a stone worth taking only where none can be",
    (size) => {
      const opening = (swapRule) =>
        choose({ ...emptyBoard(size), turn: 0 }, { swapRule, budget: 3000 });
      expect([true, false].map((rule) => isWinningOpening(size, opening(rule)))).toEqual([
        false,
        true,
      ]);
    },
  );

  test("on a large board it opens on the second row", () => {
    expect(modestOpenings(11)).toContainEqual({ row: 9, col: 4 });
  });
});

test.each([
  ["easy", "random", 60],
  ["medium", "easy", 60],
  ["hard", "medium", 40],
  ["max", "hard", 24],
])("%s beats %s in at least three games of four", (level, below, games) => {
  const random = seededRandom(numberedSeed(1));
  const rules = { size: 9, swap: false };
  const { wins } = duel({ levels: [level, below], rules, games, random, budget: 2500 });
  expect(wins / games).toBeGreaterThanOrEqual(0.75);
});
