import { catalog } from "../games/catalog";
import { thinker, type Task } from "../games/thinker";

const think = thinker(catalog, () => performance.now());

addEventListener("message", (event: MessageEvent<Task>) => postMessage(think(event.data)));
