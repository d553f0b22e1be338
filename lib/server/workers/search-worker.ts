import { parentPort, threadId } from "node:worker_threads";
import { catalog } from "../games/catalog";
import { thinker } from "../../games/thinker";
import type { SearchReport, SearchRequest } from "./tasks";

const think = thinker(catalog, () => performance.now());

parentPort?.on("message", ({ requestId, ...task }: SearchRequest) => {
  const began = performance.now();
  const action = think(task);
  const ms = performance.now() - began;
  const report: SearchReport = { action, requestId, worker: threadId, ms };
  parentPort?.postMessage(report);
});
