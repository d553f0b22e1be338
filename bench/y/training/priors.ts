import { writeFileSync } from "node:fs";
import { numberedSeed, pick, seededRandom, type Random } from "@/lib/games/random";
import { cellAt, cellsOf, emptyBoard, indexOf } from "@/lib/games/y/board";
import { FeatureExtractor, FEATURES } from "@/lib/games/y/engine/features";
import { distancesOf, NO_CELL, packStones } from "@/lib/games/y/engine/geometry";
import { Search } from "@/lib/games/y/engine/search";
import { Tree } from "@/lib/games/y/engine/tree";
import { move, newPlay } from "@/lib/games/y/play";
import { count, outputFile, readCommandLine } from "../options";

/** Past this, every move wins or none does, and the search's choice teaches nothing. */
const DECIDED = 0.93;
/** A player who is this far ahead sometimes takes a lesser move, which keeps the game close. */
const AHEAD = 0.65;
const ERROR_RATE = 0.3;
/** A YEN does not say which moves came last, so some positions are learnt without them. */
const NO_HISTORY_RATE = 0.1;

/** One training position: each move's features, and its share of the search's visits. */
type Example = { features: number[]; share: number }[];

/** The positions of one game of the search against itself, from a first stone near a side. */
function examplesFromGame(search: Search, steps: number, random: Random): Example[] {
  const { size } = search.geometry;
  const extractor = new FeatureExtractor(search.geometry);
  const rim = cellsOf(size).filter((cell) => distancesOf(size, cell)[0]! <= 1);
  const played = [indexOf(pick(rim, random))];
  const examples: Example[] = [];

  for (let play = newPlay({ ...emptyBoard(size), turn: 0 }, false); ;) {
    const next = move(play, { type: "place", ...cellAt(played.at(-1) ?? 0) });
    if (!next.ok || next.value.outcome) return examples;
    play = next.value;
    search.begin(play.position, played, random);
    for (let step = 0; step < steps; step++) search.step();
    const rootMoves = search.rootMoves();
    const [best] = rootMoves;
    if (!best || best.chance > DECIDED || best.chance < 1 - DECIDED) return examples;

    const [last = NO_CELL, own = NO_CELL] = random() < NO_HISTORY_RATE ? [] : played.toReversed();
    const packed = { stones: packStones(play.position), turn: play.position.turn, last, own };
    const total = rootMoves.reduce((sum, { visits }) => sum + visits, 0);
    extractor.begin(packed);
    examples.push(
      rootMoves.map(({ cell, visits }) => {
        extractor.extract(packed, cell);
        return { features: [...extractor.features], share: visits / total };
      }),
    );

    const errs = best.chance > AHEAD && random() < ERROR_RATE;
    played.push((errs ? pick(rootMoves.slice(0, 4), random) : best).cell);
  }
}

const USAGE = `Usage: npm run train:y -- [OPTIONS]

  --games 500   how many games to learn from
  --out FILE    where to write the weights (by default, over the committed ones)`;

/** The board sizes to draw from. A size is listed more than once to weight it. */
const SIZES = [8, 9, 9, 11];
const STEPS_A_MOVE = 2500;
const PASSES = 8;
const LEARNING_RATE = 0.25;

/** `squares` sums its squared gradients, so that a common feature takes ever smaller steps (AdaGrad). */
type Weight = { value: number; squares: number };

const { games, out } = readCommandLine(USAGE, {
  games: count.default(500),
  out: outputFile.default("lib/games/y/engine/weights.json"),
}).options;
const random = seededRandom(numberedSeed(1));
const lookups = Object.values(FEATURES).map((length) =>
  Array.from({ length }, (): Weight => ({ value: 0, squares: 0.3 })),
);

/** One step of softmax regression. Gives the cross-entropy before it. */
function learn(example: Example): number {
  const moves = example.map(({ features, share }) => {
    const weights = features.flatMap((value, feature) => lookups[feature]?.[value] ?? []);
    return { share, weights, odds: Math.exp(weights.reduce((sum, { value }) => sum + value, 0)) };
  });
  const total = moves.reduce((sum, { odds }) => sum + odds, 0);
  const gradients = new Map<Weight, number>();
  for (const { share, weights, odds } of moves) {
    for (const weight of weights)
      gradients.set(weight, (gradients.get(weight) ?? 0) + share - odds / total);
  }
  for (const [weight, gradient] of gradients) {
    weight.squares += gradient ** 2;
    weight.value += (LEARNING_RATE * gradient) / Math.sqrt(weight.squares);
  }
  return moves.reduce((sum, { share, odds }) => sum - share * Math.log(odds / total), 0);
}

const tree = new Tree();
const examples: Example[] = [];
for (let game = 1; game <= games; game++) {
  examples.push(...examplesFromGame(new Search(pick(SIZES, random), tree), STEPS_A_MOVE, random));
  if (game % 50 === 0) console.log(`${game} of ${games} games, ${examples.length} positions`);
}
for (let pass = 1; pass <= PASSES; pass++) {
  const loss = examples.reduce((sum) => sum + learn(pick(examples, random)), 0) / examples.length;
  console.log(`Pass ${pass}: cross-entropy ${loss.toFixed(3)}`);
}

const lines = Object.keys(FEATURES).map((name, feature) => {
  const values = lookups[feature]?.map(({ value }) => Number(value.toFixed(2)));
  return `  "${name}": ${JSON.stringify(values)}`;
});
writeFileSync(out, `{\n${lines.join(",\n")}\n}\n`);
console.log(`Wrote ${out}. Keep it only if it wins matches.`);
