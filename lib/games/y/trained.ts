import { y } from ".";
import { computerWith } from "./computer";
import { trainedEngine } from "./engine/trained";

/** Y with its computer player, for the server. Pages import `y` instead, and load the engine in a worker. */
export const trainedY: typeof y = { ...y, computer: () => computerWith(trainedEngine()) };
