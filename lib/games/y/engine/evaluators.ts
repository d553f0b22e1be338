import type { Candidates } from "./candidates";
import type { PackedPosition } from "./features";
import type { Geometry } from "./geometry";
import type { Network } from "./network";
import { Playouts } from "./playouts";
import { LANES, type AmafCounts } from "./scoring";
import type { Tuning } from "./tree";

/** The part of the search that estimates a leaf's value and its moves' priors. */
export type Evaluator = {
  readonly tuning: Tuning;
  /** The AMAF counts of the last `evaluate`, or null if the evaluator plays no random games. */
  readonly amaf: AmafCounts | null;
  seed(bits: number): void;
  /** The chance that the seat to move wins. */
  evaluate(packed: PackedPosition): number;
  /** Lists the moves to try, with their priors. */
  listMoves(packed: PackedPosition, candidates: Candidates): void;
};

/** Evaluates by playouts, and takes priors from move features. It needs no WebAssembly, and suits any size. */
export function playoutEvaluator(geometry: Geometry): Evaluator {
  const playouts = new Playouts(geometry);
  return {
    tuning: {
      initialPlayouts: 115,
      earlierChanceWeight: 0.7,
      priorWeight: 0.05,
      priorBias: 0.35,
      puctWeight: 0.025,
      exploration: 0.003,
      widenAfter: 300,
    },
    amaf: playouts.amaf,
    seed: (bits) => playouts.seed(bits),
    evaluate({ stones, turn, last }) {
      const blueWins = playouts.run(stones, turn, last) / LANES;
      return turn === 0 ? blueWins : 1 - blueWins;
    },
    listMoves: (packed, candidates) => candidates.list(packed, null),
  };
}

/** Takes both the value and the priors from the neural network. */
export function networkEvaluator(network: Network): Evaluator {
  return {
    tuning: {
      initialPlayouts: 8,
      earlierChanceWeight: 1,
      priorWeight: 0.01,
      priorBias: 0,
      puctWeight: 0.8,
      exploration: 0,
      widenAfter: 100,
    },
    amaf: null,
    seed: () => undefined,
    evaluate: ({ stones, turn }) => network.evaluate(stones, turn),
    listMoves(packed, candidates) {
      network.evaluate(packed.stones, packed.turn);
      network.rateMoves();
      candidates.list(packed, network.ratings);
    },
  };
}
