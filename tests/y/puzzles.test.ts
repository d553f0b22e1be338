import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dayOf } from "@/lib/games/day";
import { numberedSeed, seededRandom, shuffled } from "@/lib/games/random";
import { freeCells } from "@/lib/games/y/board";
import { puzzleOf } from "@/lib/games/y/puzzles";
import {
  advanced,
  positionAfter,
  readAttempt,
  stageOf,
  UNTRIED,
} from "@/lib/games/y/puzzles/attempt";
import { mainLine, respond, stubbornReply } from "@/lib/games/y/puzzles/solution";
import { after, readPuzzle, writePuzzle } from "@/lib/games/y/puzzles/puzzle";
import lines from "@/lib/games/y/puzzles/set.json";
import { isQuiet, isSound, likenessOf } from "@/scripts/puzzles/check";
import { findPuzzle } from "@/scripts/puzzles/find";
import { anyOpenPosition, cubes, floodWinner, isWinningMove, moverWins } from "./oracle";

const puzzles = lines.map(readPuzzle);
const freeIn = (puzzle) => freeCells(puzzle.position).length;
const tightest = puzzles.toSorted((a, b) => freeIn(a) - freeIn(b));
const free = ({ stones }) => [...stones.keys()].filter((cell) => stones[cell] === null);

describe("the set", () => {
  test("fills a year with whole weeks of quiet positions, no two alike", () => {
    expect(lines.length).toBeGreaterThanOrEqual(366);
    expect(lines.length % 7).toBe(0);
    expect(puzzles.map(writePuzzle)).toEqual(lines);
    expect(new Set(puzzles.map(({ position }) => likenessOf(position))).size).toBe(lines.length);
    for (const { position, last } of puzzles) {
      const count = (seat) => position.stones.filter((stone) => stone === seat).length;
      expect([0, 1]).toContain(count(1) - count(0));
      expect(position.stones[last]).toBe(1);
      expect(isQuiet(position)).toBe(true);
    }
  });

  test("a board is like itself turned, mirrored and in the other colours", () => {
    const { size, stones } = puzzles[0].position;
    const cells = cubes(size).map(String);
    const moved = (move) => cubes(size).map((cell) => stones[cells.indexOf(String(move(cell)))]);
    const images = [
      moved(([x, y, z]) => [y, z, x]),
      moved(([x, y, z]) => [x, z, y]),
      stones.map((stone) => (stone === null ? null : 1 - stone)),
    ];
    for (const image of images) {
      expect(image).not.toEqual(stones);
      expect(likenessOf({ size, stones: image })).toBe(likenessOf({ size, stones }));
    }
  });

  test("every Monday is easier than every Tuesday, and so on to Sunday", () => {
    const monday = Date.parse("2029-01-01");
    const year = lines.map((_, index) => puzzleOf(dayOf(monday + index * 86_400_000)));
    expect(year.map(writePuzzle).sort()).toEqual(lines.toSorted());
    expect(year.map(({ grade }) => grade)).toEqual(lines.map((_, index) => (index % 7) + 1));
    const of = (grade) => year.flatMap((each) => (each.grade === grade ? each.difficulty : []));
    for (let grade = 1; grade < 7; grade++)
      expect(Math.max(...of(grade))).toBeLessThan(Math.min(...of(grade + 1)));
  });

  // `npm run build:puzzles -- --check` proves them all.
  test("a sample has one winning move, by the solver", () => {
    const sample = shuffled(puzzles, seededRandom(numberedSeed(1))).slice(0, 14);
    expect(sample.filter((puzzle) => !isSound(puzzle))).toEqual([]);
    const [{ position, answer }] = tightest;
    const other = free(position).find((cell) => cell !== answer);
    expect(isSound({ ...tightest[0], answer: other })).toBe(false);
  });

  test("the fullest boards have that one winning move by brute force, too", () => {
    for (const { position, answer } of tightest.slice(0, 4))
      expect(free(position).filter((cell) => isWinningMove(position, cell))).toEqual([answer]);
  });

  test("a seed finds the same sound puzzle, whatever was found before", () => {
    const find = (seed) => findPuzzle(6, seededRandom(numberedSeed(seed)));
    const [first] = [find(0), find(1)];
    expect(isSound(first)).toBe(true);
    expect(find(0)).toEqual(first);
  });
});

describe("the defence", () => {
  test("takes exactly the moves that still win, and the solution runs to the connection", () => {
    const won = anyOpenPosition({ min: 4, max: 6 }, 7).filter(moverWins);
    fc.assert(
      fc.property(won, (position) => {
        const taken = free(position).filter((cell) => respond({ position, cell }).length > 0);
        expect(taken).toEqual(free(position).filter((cell) => isWinningMove(position, cell)));
        const line = respond({ position, cell: null });
        expect(line.every((cell) => position.stones[cell] === null)).toBe(true);
        expect(floodWinner(line.slice(0, -1).reduce(after, position))).toBeNull();
        expect(floodWinner(line.reduce(after, position))).toBe(position.turn);
      }),
      { numRuns: 30 },
    );
  });

  test("never hands over a win in one that it could have put off", () => {
    const winsNow = (position) =>
      free(position).some((cell) => floodWinner(after(position, cell)) !== null);
    for (const { position, answer } of tightest.slice(0, 20)) {
      const lost = after(position, answer);
      expect(winsNow(after(lost, stubbornReply(lost)))).toBe(false);
    }
  });
});

describe("an attempt", () => {
  const [puzzle] = tightest;
  const line = mainLine(puzzle.position);
  const wrong = free(puzzle.position).find((cell) => cell !== puzzle.answer);
  const play = (attempt, cell) =>
    advanced(attempt, cell, respond({ position: positionAfter(puzzle, attempt.moves), cell }));

  test("counts the same miss once, and ends solved or given up", () => {
    const missed = [wrong, wrong].reduce(play, UNTRIED);
    expect(missed).toEqual({ moves: [], misses: [`0 ${wrong}`], gaveUpAt: null });
    const solved = line.filter((_, ply) => ply % 2 === 0).reduce(play, missed);
    const begun = play(UNTRIED, puzzle.answer);
    const givenUp = play(begun, null);
    expect(givenUp).toEqual({ moves: line, misses: [], gaveUpAt: 2 });
    const all = [missed, begun, solved, givenUp];
    expect(all.map(stageOf)).toEqual(["playing", "playing", "solved", "given-up"]);
    expect(all.map((each) => readAttempt(puzzle, JSON.parse(JSON.stringify(each))))).toEqual(all);
  });

  test.each([
    ["another first move", [wrong, puzzle.answer]],
    ["a taken cell", [puzzle.answer, puzzle.last]],
    ["a cell twice", [puzzle.answer, puzzle.answer]],
    ["a cell off the board", [puzzle.answer, 99]],
    ["a move with no reply", [puzzle.answer]],
    ["no list", "a1"],
  ])("starts afresh from %s", (_, moves) => {
    expect(readAttempt(puzzle, { moves, misses: ["0 1"], gaveUpAt: null })).toBe(UNTRIED);
  });
});
