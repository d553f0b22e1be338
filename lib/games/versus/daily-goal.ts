// These are apart from daily.ts, so that a page can use them without loading the game's rules.
export const DAILY_ROUNDS = 10;
const RIGHT_TO_WIN = 6;

type Marked = { readonly marks: readonly { readonly correct: boolean }[] };

export function winsTheDay(rounds: readonly Marked[]): boolean {
  const right = rounds.filter(({ marks }) => marks[0]?.correct).length;
  return rounds.length === DAILY_ROUNDS && right >= RIGHT_TO_WIN;
}
