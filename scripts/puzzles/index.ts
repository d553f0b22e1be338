// Writes the daily puzzles of Y. With --check it proves the committed set again, and writes nothing.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { numberedSeed, seededRandom, shuffled } from "../../lib/games/random";
import { GRADES, readPuzzle, writePuzzle } from "../../lib/games/y/puzzles/puzzle";
import { isSound, likenessOf } from "./check";
import { findPuzzle, type Find } from "./find";

const SET = new URL("../../lib/games/y/puzzles/set.json", import.meta.url);
const SEED = numberedSeed(1);
const SIZES = [6, 7, 8, 9];
/** Only every other band of difficulty is kept, which leaves a gap between each grade and the next. */
const BANDS = 2 * GRADES - 1;

/** Each size takes its turn, as a large board yields a puzzle less often. */
function findPool(count: number): Find[] {
  const pool = new Map<string, Find>();
  for (let game = 0; pool.size < count; game++) {
    const size = SIZES[pool.size % SIZES.length] ?? 0;
    const found = findPuzzle(size, seededRandom(SEED, `game ${game}`));
    if (found) pool.set(likenessOf(found.position), found);
    if (game % 100 === 0) console.error(`${game} games, ${pool.size} of ${count} puzzles`);
  }
  return [...pool.values()].sort((a, b) => a.difficulty - b.difficulty);
}

function describe(grade: readonly Find[]): object {
  const median = (measure: (find: Find) => number): number | undefined =>
    grade.map(measure).sort((a, b) => a - b)[grade.length >> 1];
  return {
    difficulty: median(({ difficulty }) => difficulty),
    proof: median(({ effort }) => effort),
    stones: median(({ stones }) => stones),
    rank: median(({ rank }) => rank),
    sizes: SIZES.map((size) => grade.filter((each) => each.position.size === size).length).join(),
  };
}

function build(weeks: number): void {
  const pool = findPool(BANDS * weeks);
  const random = seededRandom(SEED, "weeks");
  const grades = Array.from({ length: GRADES }, (_, grade) =>
    shuffled(pool.slice(2 * grade * weeks, (2 * grade + 1) * weeks), random),
  );
  const days = Array.from({ length: weeks }, (_, week) =>
    grades.flatMap((grade) => grade.slice(week, week + 1)),
  );
  writeFileSync(SET, `${JSON.stringify(days.flat().map(writePuzzle), null, 2)}\n`);
  console.table(grades.map(describe));
}

function check(): void {
  const lines: string[] = JSON.parse(readFileSync(SET, "utf8"));
  const unsound = lines.filter((line) => !isSound(readPuzzle(line)));
  for (const line of unsound) console.error(`Not one quiet winning move: ${line}`);
  console.log(`${lines.length - unsound.length} of ${lines.length} puzzles proved`);
  process.exitCode = Number(unsound.length > 0);
}

const { values } = parseArgs({
  options: { check: { type: "boolean" }, weeks: { type: "string", default: "53" } },
});
if (!/^[1-9]\d*$/.test(values.weeks)) throw new RangeError("--weeks takes a whole number from 1");
if (values.check) check();
else build(Number(values.weeks));
