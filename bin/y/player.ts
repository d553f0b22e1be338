import type { Random } from "../../lib/games/random";
import type { Question } from "../../lib/games/y/engine";
import type { Strength } from "../../lib/games/y/engine/levels";
import { canSwap, type Play, type YAction } from "../../lib/games/y/play";
import { trainedEngine } from "../../lib/games/y/engine/trained";

export type Player = { timeMs: number; choose(question: Question): YAction };

/** The engine on this thread, against the clock. */
export function timedPlayer(level: Strength, timeMs: number, random: Random = Math.random): Player {
  const engine = trainedEngine().prepare();
  return {
    timeMs,
    choose(question) {
      const began = performance.now();
      const spent = (): number => (performance.now() - began) / this.timeMs;
      return engine.choose(question, { level, random, spent });
    },
  };
}

export function questionIn(play: Play): Question {
  return { ...play, canSwap: canSwap(play) };
}
