import { expect, test } from "vitest";
import { initialWeights, Optimizer } from "@/bench/y/training/optimizer";
import { TrainableNetwork } from "@/bench/y/training/trainable-network";
import { selfPlay } from "@/bench/y/training/trainer";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { cellAt, freeCells, indexOf } from "@/lib/games/y/board";
import { Search } from "@/lib/games/y/engine/search";
import { solve } from "@/lib/games/y/engine/solver";
import { Tree } from "@/lib/games/y/engine/tree";
import { compileKernel } from "@/scripts/wasm.mjs";

const SIZE = 6;
const kernel = new WebAssembly.Module(Uint8Array.from(await compileKernel("training")));
const random = seededRandom(numberedSeed(1));
const tree = new Tree(100_000);
const examples = Array.from({ length: 12 }, () =>
  selfPlay(new Search(SIZE, tree), tree, random),
).flat();

test("an example has Blue to move, lists only free cells, and is certain only when right", () => {
  let certain = 0;
  for (const { stones, chance, visits } of examples) {
    const board = { size: SIZE, stones: [...stones].map((stone) => (stone ? stone - 1 : null)) };
    const tried = [...visits.keys()].filter((cell) => visits[cell] > 0).map(cellAt);
    expect(freeCells(board)).toEqual(expect.arrayContaining(tried));
    if (chance !== 0 && chance !== 1) continue;
    const { wins } = solve({ ...board, turn: 0 }, freeCells(board).map(indexOf), () => false);
    expect(Number(wins)).toBe(chance);
    certain++;
  }
  expect(certain).toBeGreaterThan(10);
});

test("the gradient says how the loss changes", () => {
  const weights = initialWeights(random);
  const trainable = new TrainableNetwork(SIZE, kernel);
  const lossAt = (point) => {
    const loss = { value: 0, moves: 0 };
    trainable.load(point);
    for (const example of examples.slice(0, 40)) trainable.train(example, loss);
    return 4 * loss.value + loss.moves;
  };
  const gradient = new Float32Array(weights.length);
  lossAt(weights);
  trainable.collect(gradient);

  for (let trial = 0; trial < 5; trial++) {
    const step = gradient.map((slope) => Math.sign(slope) * random() * 1e-4);
    const expected = step.reduce((sum, each, at) => sum + each * gradient[at], 0);
    const [up, down] = [1, -1].map((way) => lossAt(weights.map((w, at) => w + way * step[at])));
    expect((up - down) / 2 / expected).toBeCloseTo(1, 1);
  }
});

test("studying halves the loss", () => {
  const optimizer = new Optimizer(initialWeights(random), kernel);
  const batch = examples.slice(0, 64);
  const losses = Array.from({ length: 200 }, () => optimizer.learn(SIZE, batch, 0.003));
  expect(losses.at(-1).value).toBeLessThan(losses[0].value / 2);
  expect(losses.at(-1).moves).toBeLessThan(losses[0].moves / 2);
});
