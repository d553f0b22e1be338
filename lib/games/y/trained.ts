import { y } from ".";
import { computerWith } from "./computer";
import { trainedEngine } from "./engine/trained";

/** Y with its computer. A page leaves the thinking to its worker, so it imports `y` and is spared the engine. */
export const trainedY: typeof y = { ...y, computer: () => computerWith(trainedEngine()) };
