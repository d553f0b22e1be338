import type { Figures, Game } from "../games/game";

export const RESULTS = ["won", "lost", "drawn"] as const;
export type SeatResult = { result: (typeof RESULTS)[number]; figures: Figures | null };

type Tally = Record<"played" | SeatResult["result"] | "currentStreak" | "bestStreak", number>;

/** One player's totals in one game, kept in a form to which one more match can be added. */
export type Career = { readonly tally: Tally; readonly totals: Figures; readonly bests: Figures };

export const NO_CAREER: Career = {
  tally: { played: 0, won: 0, lost: 0, drawn: 0, currentStreak: 0, bestStreak: 0 },
  totals: {},
  bests: {},
};

/**
 * A pack's match is counted, but sets no record: its maker chose how easy it was. Nor does a lesson,
 * since a pupil's marks do not belong on a public profile.
 */
export function withResult({ tally, totals, bests }: Career, match: SeatResult): Career {
  const { result } = match;
  const figures = match.figures?.pack || match.figures?.lesson ? null : match.figures;
  const currentStreak = result === "won" ? tally.currentStreak + 1 : 0;
  const merged = (kept: Figures, merge: (old: number, added: number) => number): Figures => {
    const added = Object.entries(figures ?? {});
    const entries = added.map(([name, value]) => [name, merge(kept[name] ?? 0, value)]);
    return { ...kept, ...Object.fromEntries(entries) };
  };
  return {
    tally: {
      ...tally,
      [result]: tally[result] + 1,
      played: tally.played + 1,
      currentStreak,
      bestStreak: Math.max(tally.bestStreak, currentStreak),
    },
    totals: merged(totals, (old, added) => old + added),
    bests: merged(bests, Math.max),
  };
}

export function statsOf(game: Game, { tally, totals, bests }: Career): Figures & Tally {
  const total = (name: string): number => totals[name] ?? 0;
  return { ...game.figures?.career({ total, best: (name) => bests[name] ?? 0 }), ...tally };
}
