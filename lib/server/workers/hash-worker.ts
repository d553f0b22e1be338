import { parentPort } from "node:worker_threads";
import { runHashTask } from "../accounts/passwords";
import type { HashTask } from "./tasks";

parentPort?.on("message", async (task: HashTask) => {
  parentPort?.postMessage(await runHashTask(task));
});
