import { parentPort } from "node:worker_threads";
import { readPack } from "../../questions/packs/read";
import type { ReadTask } from "./reading";

parentPort?.on("message", ({ bytes, locale }: ReadTask) => {
  parentPort?.postMessage(readPack(bytes, locale));
});
