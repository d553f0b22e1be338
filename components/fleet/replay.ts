import type { Replayer } from "@/components/catalog/contract";
import Screen from "./Screen";

/** The replay skips the placing, and opens on both fleets in place. */
export const replay: Replayer = {
  Screen,
  stepsOf: (frames) => frames.filter(({ phase }) => phase !== "placing"),
  pauseMs: ({ rules }) => (rules.salvo ? 1800 : 900),
};
