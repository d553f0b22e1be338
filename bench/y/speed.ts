import { emptyBoard } from "@/lib/games/y/board";
import { Engine } from "@/lib/games/y/engine";
import { LANES } from "@/lib/games/y/engine/scoring";
import { trainedEngine } from "@/lib/games/y/engine/trained";
import { readCommandLine } from "./options";

readCommandLine("Usage: npm run bench:y:speed\n\nIt has no options, and takes half a minute.", {});

const megabytes = (): number => process.resourceUsage().maxRSS / 1024;

/** Searches an empty board, and gives the steps a second and how late the move came. */
function search(engine: Engine, size: number, budgetMs: number): { rate: number; lateMs: number } {
  const position = { ...emptyBoard(size), turn: 0 };
  const began = performance.now();
  let steps = 0;
  const spent = (): number => (steps++, (performance.now() - began) / budgetMs);
  engine.choose(
    { position, moves: [], swapRule: false, canSwap: false },
    { level: "max", random: Math.random, spent },
  );
  const tookMs = performance.now() - began;
  return { rate: (1000 * steps) / tookMs, lateMs: tookMs - budgetMs };
}

const before = megabytes();
const max = trainedEngine().prepare();
for (const budgetMs of [10, 1000, 5000]) {
  for (const size of [9, 11, 13, 19]) {
    const { rate, lateMs } = search(max, size, budgetMs);
    const figures = `${rate.toFixed(0)} steps a second, ${lateMs.toFixed(1)} ms late`;
    console.log(`Size ${size}, ${budgetMs} ms: ${figures}`);
  }
}
console.log(`Peak memory: ${(megabytes() - before).toFixed(0)} MB more than with no engine`);

const byPlayouts = new Engine().prepare();
for (const size of [9, 11, 19]) {
  const millions = (search(byPlayouts, size, 1000).rate * LANES) / 1e6;
  console.log(`Size ${size} with no network: ${millions.toFixed(2)} million playouts a second`);
}
