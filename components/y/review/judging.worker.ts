import { Engine } from "@/lib/games/y/engine";
import { trainedWeights } from "@/lib/games/y/engine/network/trained";
import { judge } from "@/lib/games/y/review/judge";
import type { Request } from "./useJudge";

// `trainedEngine` would bring the game's schemas, and zod with them.
const engine = new Engine(trainedWeights()).prepare();

addEventListener("message", ({ data: { play, budgetMs } }: MessageEvent<Request>) => {
  const start = performance.now();
  const spent = (): number => (performance.now() - start) / budgetMs;
  postMessage(judge(engine, play, { random: Math.random, spent }));
});
