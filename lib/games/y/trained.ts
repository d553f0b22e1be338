import { y } from ".";
import { computerWith } from "./computer";
import { Engine } from "./engine";
import { trainedWeights } from "./engine/network/trained";

export function trainedEngine(): Engine {
  return new Engine(trainedWeights());
}

/** Y with its computer. A page leaves the thinking to its worker, so it imports `y` and is spared the engine. */
export const trainedY: typeof y = { ...y, computer: () => computerWith(trainedEngine()) };
