import type { Random } from "../../lib/games/random";
import type { MoveRequest } from "../../lib/games/y/engine";
import type { Strength } from "../../lib/games/y/engine/levels";
import { trainedEngine } from "../../lib/games/y/engine/trained";
import { canSwap, type Play, type YAction } from "../../lib/games/y/play";

export type Player = { timeMs: number; choose(request: MoveRequest): YAction };

/** A player that runs the engine on this thread, for `timeMs` a move. */
export function timedPlayer(level: Strength, timeMs: number, random: Random = Math.random): Player {
  const engine = trainedEngine().prepare();
  return {
    timeMs,
    choose(request) {
      const began = performance.now();
      const spent = (): number => (performance.now() - began) / this.timeMs;
      return engine.choose(request, { level, random, spent });
    },
  };
}

export function requestFor(play: Play): MoveRequest {
  return { ...play, canSwap: canSwap(play) };
}
