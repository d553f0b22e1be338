import { parentPort } from "node:worker_threads";
import { readPack } from "../../questions/packs/read";
import type { ReadTask } from "./tasks";

parentPort?.on("message", ({ bytes, locale, choices }: ReadTask) => {
  parentPort?.postMessage(readPack(bytes, locale, choices));
});
