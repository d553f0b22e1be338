import { thinker, type Task } from "@/lib/games/thinker";
import { computerWith } from "@/lib/games/y/computer";
import { Engine } from "@/lib/games/y/engine";

type Think = ReturnType<typeof thinker>;

function thinkerWith(weights: Float32Array | null): Think {
  const computer = computerWith(new Engine(weights));
  return thinker([{ id: "y", computer: () => computer }], () => performance.now());
}

let think = thinkerWith(null);
let isTrained = false;

/**
 * Answers a search. The network's weights are most of the engine's size, so they load only for
 * `max` and hints. If they cannot be fetched, the engine uses playouts.
 */
async function answer(task: Task): Promise<void> {
  if (task.level === "max" && !isTrained) {
    const trained = await import("@/lib/games/y/engine/network/trained").catch(() => null);
    if (trained) think = thinkerWith(trained.trainedWeights());
    isTrained = trained !== null;
  }
  postMessage(think(task));
}

addEventListener("message", ({ data }: MessageEvent<Task>) => answer(data).catch(reportError));
