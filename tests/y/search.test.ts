import fc from "fast-check";
import { expect, test } from "vitest";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { cellAt, cellsOf, emptyBoard, freeCells, indexOf, withStone } from "@/lib/games/y/board";
import { FEATURES } from "@/lib/games/y/engine/features";
import { geometryOf, NO_CELL, packStones } from "@/lib/games/y/engine/geometry";
import { ROOT } from "@/lib/games/y/engine/nodes";
import { isWinningOpening } from "@/lib/games/y/engine/classic";
import { patternTables } from "@/lib/games/y/engine/patterns";
import { Playouts } from "@/lib/games/y/engine/playouts";
import { Search } from "@/lib/games/y/engine/search";
import { solve } from "@/lib/games/y/engine/solver";
import { LANES } from "@/lib/games/y/engine/scoring";
import { Tree } from "@/lib/games/y/engine/tree";
import weights from "@/lib/games/y/engine/weights.json";
import { boardOf } from "@/lib/games/y/layout";
import { anyOpenPosition, isWinningMove, moverWins } from "./oracle";

const tree = new Tree();
const endgames = fc
  .integer({ min: 3, max: 10 })
  .chain((free) => anyOpenPosition({ min: 4, max: 7 }, free));
const solved = (position, shouldStop = () => false) =>
  solve(position, freeCells(position).map(indexOf), shouldStop);

function searched(position, steps, search = new Search(position.size, tree)) {
  search.begin(position, [], seededRandom(numberedSeed(1)));
  for (let step = 0; step < steps && !search.isProved; step++) search.step();
  return search;
}

test("the solver agrees with trying every move", () => {
  fc.assert(
    fc.property(endgames, (position) => {
      const { wins, cell } = solved(position);
      expect(wins).toBe(moverWins(position));
      if (wins) expect(isWinningMove(position, cell)).toBe(true);
    }),
    { numRuns: 300 },
  );
});

test.each([2, 3, 4, 5])("the solver confirms the opening table of size %i", (size) => {
  for (const cell of cellsOf(size)) {
    const { wins } = solved({ ...withStone(emptyBoard(size), cell, 0), turn: 1 });
    expect(isWinningOpening(size, cell)).toBe(!wins);
  }
});

test("a solver that is stopped claims nothing", () => {
  let nodes = 0;
  expect(solved({ ...emptyBoard(7), turn: 0 }, () => ++nodes > 1000)).toBeNull();
});

test("the search's proofs are true, although it prunes dead and vulnerable cells", () => {
  let pruned = 0;
  fc.assert(
    fc.property(endgames, (position) => {
      const search = searched(position, 1_000_000);
      const rootMoves = search.rootMoves();
      expect([search.isProved, rootMoves[0].chance]).toEqual([true, Number(moverWins(position))]);
      if (moverWins(position)) expect(isWinningMove(position, rootMoves[0].cell)).toBe(true);
      if (rootMoves.length > 1 && rootMoves.length < freeCells(position).length) pruned++;
    }),
    { numRuns: 300 },
  );
  expect(pruned).toBeGreaterThan(30);
});

test("playouts save a bridge that the game hangs on, in every lane", () => {
  const playouts = new Playouts(geometryOf(4));
  const stones = packStones(boardOf({ size: 4, layout: "R/RR/BBB/R..R" }));
  for (let batch = 0; batch < 50; batch++) expect(playouts.run(stones, 1, NO_CELL)).toBe(LANES);
});

test("playouts favour neither colour", () => {
  const playouts = new Playouts(geometryOf(9));
  const stones = packStones(emptyBoard(9));
  let wins = 0;
  for (let batch = 0; batch < 4000; batch++) wins += playouts.run(stones, batch % 2, NO_CELL);
  expect(wins / (4000 * LANES)).toBeCloseTo(0.5, 1);
});

test("the tree is kept for the position two moves on, and for no other", () => {
  const visits = (search) => search.rootMoves().reduce((sum, each) => sum + each.visits, 0);
  const afterBest = (position, search) => ({
    ...withStone(position, cellAt(search.rootMoves()[0].cell), position.turn),
    turn: 1 - position.turn,
  });
  const start = { ...emptyBoard(9), turn: 0 };
  const search = searched(start, 3000);
  const second = afterBest(start, search);
  const third = afterBest(second, searched(second, 0, search));
  expect(visits(searched(third, 0, searched(start, 3000)))).toBeGreaterThan(20);
  expect(visits(searched({ ...third, turn: 1 }, 0, searched(start, 3000)))).toBe(0);
});

test("a tree that fills up is thinned, and keeps its best lines", () => {
  const small = new Tree(5000);
  const search = searched({ ...emptyBoard(9), turn: 0 }, 20_000, new Search(9, small));
  const rootMoves = search.rootMoves();
  expect(rootMoves.reduce((sum, { visits }) => sum + visits, 0)).toBe(20_000);
  expect(isWinningOpening(9, cellAt(rootMoves[0].cell))).toBe(true);
});

test("a search stops where its counts would, and keeps its statistics", () => {
  const search = searched({ ...emptyBoard(9), turn: 0 }, 100);
  for (let visits = 100; visits < 2 ** 24 - 1; visits++) tree.visit(ROOT, 0.5);
  expect(search.isDone).toBe(false);
  search.step();
  const rootMoves = search.rootMoves();
  search.step();
  expect([search.isDone, search.isProved, search.rootMoves()]).toEqual([true, false, rootMoves]);
});

test("there is a weight for every value of every feature", () => {
  const lengths = Object.entries(weights).map(([name, values]) => [name, values.length]);
  expect(lengths).toEqual(Object.entries(FEATURES));
  expect(Math.max(...patternTables().shape) + 1).toBe(FEATURES.shape);
});
