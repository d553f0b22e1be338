import { parentPort } from "node:worker_threads";
import { runHashTask, type HashTask } from "../accounts/passwords";

parentPort?.on("message", async (task: HashTask) => {
  parentPort?.postMessage(await runHashTask(task));
});
