import type { Replayer } from "@/components/catalog/contract";
import Screen from "./Screen";

export const replay: Replayer = { Screen, stepsOf: (frames) => frames, pauseMs: () => 1000 };
