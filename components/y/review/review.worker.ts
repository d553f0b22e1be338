import { trainedEngine } from "@/lib/games/y/engine/trained";
import type { Play } from "@/lib/games/y/play";
import { evaluate } from "@/lib/games/y/review/evaluate";

export type Request = { readonly play: Play; readonly budgetMs: number };

const engine = trainedEngine().prepare();

addEventListener("message", ({ data: { play, budgetMs } }: MessageEvent<Request>) => {
  const start = performance.now();
  const spent = (): number => (performance.now() - start) / budgetMs;
  postMessage(evaluate(engine, play, { random: Math.random, spent }));
});
