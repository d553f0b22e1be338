import { parentPort } from "node:worker_threads";
import { catalog } from "../../games/catalog";
import { thinker, type Task } from "../../games/thinker";

const think = thinker(catalog, () => performance.now());

parentPort?.on("message", (task: Task) => parentPort?.postMessage(think(task)));
