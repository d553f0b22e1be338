import { expect, test } from "vitest";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { cellNamed, cellsOf, coordsOf, emptyBoard, indexOf } from "@/lib/games/y/board";
import { networkEvaluator } from "@/lib/games/y/engine/evaluators";
import { TrapSearch } from "@/lib/games/y/engine/traps";

const SIZE = 9;
const [BLUE, RED] = [1, 2];
const [SOUND, BAIT, PRIZE, SECOND_PRIZE] = ["c3", "b2", "a7", "g1"].map((name) =>
  indexOf(cellNamed(SIZE, name)),
);
const INNER = cellsOf(SIZE)
  .filter((cell) => Math.min(...Object.values(coordsOf(SIZE, cell))) > 0)
  .map(indexOf);

/** By this evaluator, Blue wins only with the bait in place of the sound move, every prize, and no cure. */
function choice({ prizes, cures = [], steps = 20_000 }) {
  const blueChance = (stones) => {
    if (stones[BAIT] !== BLUE || stones[SOUND] === BLUE) return 0.2;
    const isCured = cures.some((cell) => stones[cell] === RED);
    return prizes.every((cell) => stones[cell] === BLUE) && !isCured ? 0.95 : 0.1;
  };
  const evaluator = networkEvaluator({
    evaluate: (stones, turn) => (turn === 0 ? blueChance(stones) : 1 - blueChance(stones)),
    rateMoves() {},
    ratings: Float32Array.from(cellsOf(SIZE), (_, cell) => (prizes.includes(cell) ? 6 : 0)),
  });
  const rootMoves = [
    { cell: SOUND, visits: 90, chance: 0.2, prior: 0.6 },
    { cell: BAIT, visits: 10, chance: 0.1, prior: 0.1 },
  ];
  const line = { position: { ...emptyBoard(SIZE), turn: 0 }, cells: [] };
  const budget = { random: seededRandom(numberedSeed(1)), hasTime: () => steps-- > 0 };
  return new TrapSearch(SIZE, evaluator).choose(line, rootMoves, budget).cell;
}

test("it plays a worse move if only an unnatural reply refutes it", () => {
  expect(choice({ prizes: [PRIZE] })).toBe(BAIT);
});

test("it keeps to the soundest move if a natural reply refutes the other", () => {
  expect(choice({ prizes: [PRIZE], cures: INNER })).toBe(SOUND);
});

test("it sees a trap that takes two moves to set", () => {
  expect(choice({ prizes: [PRIZE, SECOND_PRIZE] })).toBe(BAIT);
});

test("with all the time in the world, it still stops", () => {
  const line = { position: { ...emptyBoard(6), turn: 0 }, cells: [] };
  const evaluator = networkEvaluator({
    evaluate: () => 0.5,
    rateMoves() {},
    ratings: new Float32Array(21),
  });
  const rootMoves = [{ cell: 7, visits: 1, chance: 0.2, prior: 1 }];
  const budget = { random: seededRandom(numberedSeed(1)), hasTime: () => true };
  expect(new TrapSearch(6, evaluator).choose(line, rootMoves, budget).cell).toBe(7);
});

test.each([0, 1, 151, 160])("with time for only %i steps, it trusts no trap", (steps) => {
  expect(choice({ prizes: [PRIZE], steps })).toBe(SOUND);
});
