import { writeFileSync } from "node:fs";
import { numberedSeed, pick, seededRandom, type Random } from "@/lib/games/random";
import { cellAt, cellsOf, emptyBoard, indexOf } from "@/lib/games/y/board";
import { FEATURES, Survey } from "@/lib/games/y/engine/features";
import { distancesOf, NO_CELL, packStones } from "@/lib/games/y/engine/geometry";
import { Search } from "@/lib/games/y/engine/search";
import { Tree } from "@/lib/games/y/engine/tree";
import { move, newPlay } from "@/lib/games/y/play";
import { count, outputFile, readCommandLine } from "../options";

/** Past this, every move wins or none does, and the search's choice teaches nothing. */
const DECIDED = 0.93;
/** A player who is this far ahead sometimes takes a lesser move, which keeps the game close. */
const AHEAD = 0.65;
const SLIP_RATE = 0.3;
/** A YEN does not say which moves came last, so some positions are learnt without them. */
const NO_HISTORY_RATE = 0.1;

/** One position: each move's features, and its share of the search's attention. */
type Lesson = { features: number[]; share: number }[];

/** The positions of one game of the search against itself, from a first stone near a side. */
function lessonsFromGame(search: Search, steps: number, random: Random): Lesson[] {
  const { size } = search.geometry;
  const survey = new Survey(search.geometry);
  const rim = cellsOf(size).filter((cell) => distancesOf(size, cell)[0]! <= 1);
  const played = [indexOf(pick(rim, random))];
  const lessons: Lesson[] = [];

  for (let play = newPlay({ ...emptyBoard(size), turn: 0 }, false); ;) {
    const next = move(play, { type: "place", ...cellAt(played.at(-1) ?? 0) });
    if (!next.ok || next.value.outcome) return lessons;
    play = next.value;
    search.begin(play.position, played, random);
    for (let step = 0; step < steps; step++) search.step();
    const opinions = search.opinions();
    const [best] = opinions;
    if (!best || best.chance > DECIDED || best.chance < 1 - DECIDED) return lessons;

    const [last = NO_CELL, own = NO_CELL] = random() < NO_HISTORY_RATE ? [] : played.toReversed();
    const situation = { stones: packStones(play.position), turn: play.position.turn, last, own };
    const total = opinions.reduce((sum, { visits }) => sum + visits, 0);
    survey.begin(situation);
    lessons.push(
      opinions.map(({ cell, visits }) => {
        survey.look(situation, cell);
        return { features: [...survey.features], share: visits / total };
      }),
    );

    const slips = best.chance > AHEAD && random() < SLIP_RATE;
    played.push((slips ? pick(opinions.slice(0, 4), random) : best).cell);
  }
}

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
