import { trainedEngine } from "@/lib/games/y/engine/trained";
import { judge } from "@/lib/games/y/review/judge";
import type { Request } from "./useJudge";

const engine = trainedEngine().prepare();

addEventListener("message", ({ data: { play, budgetMs } }: MessageEvent<Request>) => {
  const start = performance.now();
  const spent = (): number => (performance.now() - start) / budgetMs;
  postMessage(judge(engine, play, { random: Math.random, spent }));
});
