import { numberedSeed, seededRandom } from "@/lib/games/random";
import { y } from "@/lib/games/y";
import type { Strength } from "@/lib/games/y/engine/levels";
import { canSwap } from "@/lib/games/y/play";
import { trainedEngine } from "@/lib/games/y/trained";
import type { Variant } from "@/lib/games/y/variants";
import { steps } from "./duel";

export type VariantDuel = {
  variant: Variant;
  levels: readonly [Strength, Strength];
  size: number;
  games: number;
  /** The most steps of the search for each stone. */
  budget: number;
};

export type Score = { wins: number; draws: number };

const engine = trainedEngine();

/** How the first level does, starting every other game, with the swap where the variant allows it. */
export function variantDuel({ variant, levels, size, games, budget }: VariantDuel): Score {
  const rules = y.rules.parse({ size, variant });
  const score = { wins: 0, draws: 0 };
  for (let game = 0; game < games; game++) {
    const seed = numberedSeed(game);
    const random = seededRandom(seed, "players");
    let state = y.start(rules, { first: game % 2, seed, seats: 2, at: 0 });
    while (!state.outcome) {
      const seat = state.position.turn === 0 ? 0 : 1;
      const effort = { level: levels[seat], random, spent: steps(budget) };
      const action = engine.choose({ ...state, canSwap: canSwap(state) }, effort);
      const next = y.apply(state, { seat, action, at: 0 });
      if (!next.ok) throw new Error(`${levels[seat]} was refused: ${next.reason}`);
      state = next.value;
    }
    if (state.outcome.winners.length === 0) score.draws++;
    if (state.outcome.winners.includes(0)) score.wins++;
  }
  return score;
}
