import { unpackWeights } from "./packing";
import packed from "./weights.json";

/** They weigh as much as a page's code, so only what runs the engine imports this. */
export function trainedWeights(): Float32Array {
  return unpackWeights(packed);
}
