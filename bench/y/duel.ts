import { requestFor } from "@/bin/y/player";
import { numberedSeed, seededRandom, type Random } from "@/lib/games/random";
import { y } from "@/lib/games/y";
import type { Strength } from "@/lib/games/y/engine/levels";
import { trainedEngine } from "@/lib/games/y/engine/trained";
import type { YRules } from "@/lib/games/y/schemas";

type Levels = readonly [Strength, Strength];

export const LADDER: readonly Levels[] = [
  ["medium", "easy"],
  ["hard", "medium"],
  ["max", "hard"],
];

type Duel = {
  levels: Levels;
  rules: Partial<YRules>;
  games: number;
  /** The most steps of the search for each stone. */
  budget: number;
  /** The players' randomness. By default it is seeded by each game's number, as the holes and rolls are. */
  random?: Random;
};

type Score = { wins: number; draws: number };

/** Plays two levels against each other, alternating who starts, and returns the first level's score. */
export function duel({ levels, rules, games, budget, random: given }: Duel): Score {
  const engines = [trainedEngine(), trainedEngine()] as const;
  const score = { wins: 0, draws: 0 };
  for (let game = 0; game < games; game++) {
    const seed = numberedSeed(game);
    const random = given ?? seededRandom(seed, "players");
    let state = y.start(y.rules.parse(rules), { first: game % 2, seed, seats: 2, at: 0 });
    while (!state.outcome) {
      const seat = state.position.turn === 0 ? 0 : 1;
      const effort = { level: levels[seat], random, spent: steps(budget) };
      const action = engines[seat].choose(requestFor(state), effort);
      const next = y.apply(state, { seat, action, at: 0 });
      if (!next.ok) throw new Error(`${levels[seat]} was refused: ${next.reason}`);
      state = next.value;
    }
    if (state.outcome.winners.length === 0) score.draws++;
    if (state.outcome.winners.includes(0)) score.wins++;
  }
  return score;
}

/** A `spent` function that counts search steps, so that results do not depend on the machine's speed. */
export function steps(count: number): () => number {
  let taken = 0;
  return () => taken++ / count;
}
