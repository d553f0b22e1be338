import { trainedEngine } from "@/lib/games/y/engine/trained";
import { evaluate } from "@/lib/games/y/review/evaluate";
import type { Request } from "./useReview";

const engine = trainedEngine().prepare();

addEventListener("message", ({ data: { play, budgetMs } }: MessageEvent<Request>) => {
  const start = performance.now();
  const spent = (): number => (performance.now() - start) / budgetMs;
  postMessage(evaluate(engine, play, { random: Math.random, spent }));
});
