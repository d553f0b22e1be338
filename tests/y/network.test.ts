import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { steps } from "@/bench/y/duel";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import {
  cellAt,
  cellsOf,
  coordsOf,
  emptyBoard,
  freeCells,
  indexOf,
  withStone,
} from "@/lib/games/y/board";
import { Engine } from "@/lib/games/y/engine";
import { isWinningOpening } from "@/lib/games/y/engine/classic";
import { packStones } from "@/lib/games/y/engine/geometry";
import { Network } from "@/lib/games/y/engine/network";
import kernel from "@/lib/games/y/engine/network/kernel.json";
import { LARGEST, singleLookup, weightCount, wire } from "@/lib/games/y/engine/network/program";
import { CHANNELS, STILL_CHANNEL, tiesOf } from "@/lib/games/y/engine/network/symmetry";
import { packWeights, trainedWeights, unpackWeights } from "@/lib/games/y/engine/network/trained";
import packed from "@/lib/games/y/engine/network/weights.json";
import { solve } from "@/lib/games/y/engine/solver";
import { trainedEngine } from "@/lib/games/y/engine/trained";
import { compileKernel } from "@/scripts/wasm.mjs";
import { anyOpenPosition } from "./oracle";

const weights = trainedWeights();
const networks = new Map();
const anyPosition = anyOpenPosition({ min: 6, max: LARGEST }, 60);

afterEach(() => vi.unstubAllGlobals());

function opinionOf(position) {
  const { size, turn } = position;
  if (!networks.has(size)) networks.set(size, new Network(size).load(weights));
  const network = networks.get(size);
  const chance = network.evaluate(packStones(position), turn);
  network.rateMoves();
  return { chance, ratings: [...network.ratings] };
}

function expectAlike(rootMove, other) {
  expect(rootMove.chance).toBeCloseTo(other.chance, 3);
  rootMove.ratings.forEach((rating, cell) => expect(rating).toBeCloseTo(other.ratings[cell], 2));
}

/** The same network, straight from its wiring, with no kernel and no program. */
function plainOpinionOf({ size, stones, turn }) {
  const { units, value, patches } = wire(size);
  const entry = ({ shape, blocks }, row, channel) =>
    blocks.reduce(
      (sum, at) => sum + weights[at + tiesOf(shape).weightOf[row * CHANNELS + channel]],
      0,
    );
  const digit = (cell) => (stones[cell] === null ? 0 : stones[cell] === turn ? 1 : 2);
  const outputs = new Map();
  for (const unit of units) {
    const cells = patches.find(({ reads }) => reads === unit)?.cells;
    const pattern = cells?.reduce((sum, cell, at) => sum + digit(cell) * 3 ** at, 0);
    const channels = Array.from({ length: CHANNELS }, (_, channel) => {
      let sum = entry(unit.bias.lookup, unit.bias.row, channel);
      if (cells) sum += entry(singleLookup("pattern"), pattern, channel);
      for (const { unit: input, matrix } of unit.inputs) {
        outputs.get(input).forEach((each, row) => {
          if (each) sum += each * entry(matrix.lookup, matrix.row + row, channel);
        });
      }
      return unit.isOutput ? sum : Math.max(0, sum);
    });
    outputs.set(unit, channels);
  }
  const ratings = stones.map(() => 0);
  for (const { cells, rates } of patches)
    cells.forEach((cell, at) => (ratings[cell] += outputs.get(rates)[at]));
  return { chance: 1 / (1 + Math.exp(-outputs.get(value)[STILL_CHANNEL])), ratings };
}

function refused() {
  throw new Error("Refused");
}

function moveOf(engine, position) {
  const question = { position, moves: [], swapRule: false, canSwap: false };
  const random = seededRandom(numberedSeed(1));
  return engine.choose(question, { level: "max", random, spent: steps(30) });
}

test("the committed kernel is what its source compiles to", async () => {
  expect(await compileKernel("playing")).toEqual(kernel);
});

test("the file has every weight, and reads back as it was written", () => {
  expect(weights).toHaveLength(weightCount());
  expect(packWeights(weights)).toEqual(packed);
});

test("weights of any size are packed without loss, in characters that JSON need not escape", () => {
  expect(packWeights(Float32Array.of(0, -1, 1, 28, -29).map((steps) => steps / 256))).toBe(
    "#$%[]#",
  );
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -200_000, max: 200_000 })), (steps) => {
      const some = Float32Array.from(steps, (each) => each / 256);
      const text = packWeights(some);
      expect(JSON.stringify(text)).toBe(`"${text}"`);
      expect(unpackWeights(text)).toEqual(some);
    }),
  );
});

test("the kernel works out what the wiring says", () => {
  const check = (position) => expectAlike(opinionOf(position), plainOpinionOf(position));
  fc.assert(fc.property(anyPosition, check), { numRuns: 12 });
  check({ ...emptyBoard(LARGEST), turn: 0 });
});

test("turning the board, reflecting it or changing the colours changes no evaluation", () => {
  const anyOrder = fc.shuffledSubarray(["x", "y", "z"], { minLength: 3 });
  fc.assert(
    fc.property(anyPosition, anyOrder, fc.constantFrom(0, 1), (position, [x, y], flip) => {
      const { size, stones, turn } = position;
      const sources = cellsOf(size)
        .map((cell) => coordsOf(size, cell))
        .map((coords) => indexOf({ row: size - 1 - coords[x], col: coords[y] }));
      const image = sources.map((cell) => (stones[cell] === null ? null : stones[cell] ^ flip));
      const { chance, ratings } = opinionOf(position);
      expectAlike(opinionOf({ size, stones: image, turn: turn ^ flip }), {
        chance,
        ratings: sources.map((cell) => ratings[cell]),
      });
    }),
  );
});

test("with no search, it names the winner of nine endgames in ten", () => {
  const endgames = fc.sample(anyOpenPosition({ min: 6, max: 9 }, 14), 300);
  const verdicts = endgames.map((position) => ({
    wins: solve(position, freeCells(position).map(indexOf), () => false).wins,
    guess: opinionOf(position).chance > 0.5,
  }));
  for (const result of [true, false]) {
    const those = verdicts.filter(({ wins }) => wins === result);
    const right = those.filter(({ guess }) => guess === result);
    expect(those.length).toBeGreaterThan(30);
    expect(right.length / those.length).toBeGreaterThanOrEqual(0.9);
  }
});

test.each([6, 7, 8, 9])(
  "on size %i, the first stone that it likes best is a winning one",
  (size) => {
    const { ratings } = opinionOf({ ...emptyBoard(size), turn: 0 });
    expect(isWinningOpening(size, cellAt(ratings.indexOf(Math.max(...ratings))))).toBe(true);
  },
);

test.each([
  ["no WebAssembly", undefined],
  ["WebAssembly that refuses the kernel", { Module: refused, Memory: refused }],
])("in a browser with %s, max plays by playouts", (_, webAssembly) => {
  const positions = cellsOf(4).map((cell) => ({ ...withStone(emptyBoard(11), cell, 0), turn: 1 }));
  const movesOf = (engine) => positions.map((position) => moveOf(engine.prepare(), position));
  const byPlayouts = movesOf(new Engine());
  expect(movesOf(trainedEngine())).not.toEqual(byPlayouts);
  vi.stubGlobal("WebAssembly", webAssembly);
  expect(movesOf(trainedEngine())).toEqual(byPlayouts);
});
