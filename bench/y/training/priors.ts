import { writeFileSync } from "node:fs";
import { numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { FEATURES } from "@/lib/games/y/engine/features";
import { Search } from "@/lib/games/y/engine/search";
import { Tree } from "@/lib/games/y/engine/tree";
import { count, outputFile, readCommandLine } from "../options";
import { lessonsFromGame, type Lesson } from "./lessons";

const USAGE = `Usage: npm run train:y -- [OPTIONS]

  --games 500   how many games to learn from
  --out FILE    where to write the weights (by default, over the committed ones)`;

/** Each as often as it is listed. */
const SIZES = [8, 9, 9, 11];
const STEPS_A_MOVE = 2500;
const PASSES = 8;
const LEARNING_RATE = 0.25;

/** `pushed` sums its squared gradients, so that a common feature takes ever smaller steps (AdaGrad). */
type Weight = { value: number; pushed: number };

const { games, out } = readCommandLine(USAGE, {
  games: count.default(500),
  out: outputFile.default("lib/games/y/engine/weights.json"),
}).options;
const random = seededRandom(numberedSeed(1));
const tables = Object.values(FEATURES).map((length) =>
  Array.from({ length }, (): Weight => ({ value: 0, pushed: 0.3 })),
);

/** One step of softmax regression. Gives the cross-entropy before it. */
function learn(lesson: Lesson): number {
  const moves = lesson.map(({ features, share }) => {
    const weights = features.flatMap((value, feature) => tables[feature]?.[value] ?? []);
    return { share, weights, odds: Math.exp(weights.reduce((sum, { value }) => sum + value, 0)) };
  });
  const total = moves.reduce((sum, { odds }) => sum + odds, 0);
  const gradients = new Map<Weight, number>();
  for (const { share, weights, odds } of moves) {
    for (const weight of weights)
      gradients.set(weight, (gradients.get(weight) ?? 0) + share - odds / total);
  }
  for (const [weight, gradient] of gradients) {
    weight.pushed += gradient ** 2;
    weight.value += (LEARNING_RATE * gradient) / Math.sqrt(weight.pushed);
  }
  return moves.reduce((sum, { share, odds }) => sum - share * Math.log(odds / total), 0);
}

const tree = new Tree();
const lessons: Lesson[] = [];
for (let game = 1; game <= games; game++) {
  lessons.push(...lessonsFromGame(new Search(pick(SIZES, random), tree), STEPS_A_MOVE, random));
  if (game % 50 === 0) console.log(`${game} of ${games} games, ${lessons.length} positions`);
}
for (let pass = 1; pass <= PASSES; pass++) {
  const loss = lessons.reduce((sum) => sum + learn(pick(lessons, random)), 0) / lessons.length;
  console.log(`Pass ${pass}: cross-entropy ${loss.toFixed(3)}`);
}

const lines = Object.keys(FEATURES).map((name, feature) => {
  const values = tables[feature]?.map(({ value }) => Number(value.toFixed(2)));
  return `  "${name}": ${JSON.stringify(values)}`;
});
writeFileSync(out, `{\n${lines.join(",\n")}\n}\n`);
console.log(`Wrote ${out}. Keep it only if it wins matches.`);
