import { emptyBoard } from "@/lib/games/y/board";
import { Engine } from "@/lib/games/y/engine";
import { LANES } from "@/lib/games/y/engine/playouts";

const engine = new Engine().prepare();
const megabytes = (): number => process.resourceUsage().maxRSS / 1024;
const before = megabytes();

for (const [size, budgetMs] of [
  [9, 10],
  [9, 1000],
  [11, 1000],
  [19, 10],
  [19, 1000],
  [9, 5000],
  [9, 10],
  [19, 5000],
] as const) {
  const question = {
    position: { ...emptyBoard(size), turn: 0 },
    moves: [],
    swapRule: false,
    canSwap: false,
  };
  const began = performance.now();
  let steps = 0;
  const spent = (): number => (steps++, (performance.now() - began) / budgetMs);
  engine.choose(question, { level: "max", random: Math.random, spent });
  const tookMs = performance.now() - began;
  const rate = ((steps * LANES) / tookMs / 1000).toFixed(2);
  const late = (tookMs - budgetMs).toFixed(1);
  console.log(`Size ${size}, ${budgetMs} ms: ${rate} million playouts a second, ${late} ms late`);
}
console.log(
  `Peak memory: ${(megabytes() - before).toFixed(0)} MB more than before the first search`,
);
