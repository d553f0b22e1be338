/** What a search thinks of a move. `chance` is its player's. A list of them has the best first. */
export type Opinion = { cell: number; visits: number; chance: number; prior: number };

/**
 * The best move, and those others that the search looked at. A move that looks better than the best
 * has only been looked at less, so it is given the best one's chance.
 */
export function lookedAt(opinions: readonly Opinion[]): Opinion[] {
  return opinions
    .filter(({ visits }, rank) => rank === 0 || visits > 0)
    .map((opinion) => ({ ...opinion, chance: Math.min(opinion.chance, opinions[0]!.chance) }));
}
