import { parentPort, threadId } from "node:worker_threads";
import { catalog } from "../../games/catalog";
import { thinker } from "../../games/thinker";
import type { Report, TracedTask } from "./pool";

const think = thinker(catalog, () => performance.now());

parentPort?.on("message", ({ requestId, ...task }: TracedTask) => {
  const began = performance.now();
  const action = think(task);
  const report: Report = { action, requestId, worker: threadId, ms: performance.now() - began };
  parentPort?.postMessage(report);
});
