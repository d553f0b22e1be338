import { Engine } from ".";
import { trainedWeights } from "./network/trained";

export function trainedEngine(): Engine {
  return new Engine(trainedWeights());
}
