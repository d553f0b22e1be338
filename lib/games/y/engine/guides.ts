import type { Candidates } from "./candidates";
import type { Situation } from "./features";
import type { Geometry } from "./geometry";
import type { Network } from "./network";
import { Playouts } from "./playouts";
import { LANES, type Tally } from "./tally";
import type { Temper } from "./tree";

/** What the search asks about a position that it has not looked into. */
export type Guide = {
  readonly temper: Temper;
  /** Filled in by `judge`, where that plays random games. */
  readonly tally: Tally | null;
  seed(bits: number): void;
  /** The chance of the seat to move. */
  judge(situation: Situation): number;
  /** Lists the moves to try, with their priors. */
  suggest(situation: Situation, candidates: Candidates): void;
};

/** Random games, and priors from a move's looks. It works on every size, with no WebAssembly. */
export function playoutGuide(geometry: Geometry): Guide {
  const playouts = new Playouts(geometry);
  return {
    temper: {
      firstLanes: 115,
      firstTrust: 0.7,
      firstTilt: 0.05,
      priorBias: 0.35,
      priorPull: 0.025,
      exploration: 0.003,
      widenAfter: 300,
    },
    tally: playouts.tally,
    seed: (bits) => playouts.seed(bits),
    judge({ stones, turn, last }) {
      const blueWins = playouts.run(stones, turn, last) / LANES;
      return turn === 0 ? blueWins : 1 - blueWins;
    },
    suggest: (situation, candidates) => candidates.list(situation, null),
  };
}

export function networkGuide(network: Network): Guide {
  return {
    temper: {
      firstLanes: 8,
      firstTrust: 1,
      firstTilt: 0.01,
      priorBias: 0,
      priorPull: 0.8,
      exploration: 0,
      widenAfter: 100,
    },
    tally: null,
    seed: () => undefined,
    judge: ({ stones, turn }) => network.judge(stones, turn),
    suggest(situation, candidates) {
      network.judge(situation.stones, situation.turn);
      network.rateMoves();
      candidates.list(situation, network.ratings);
    },
  };
}
