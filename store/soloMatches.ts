import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { SoloMode } from "@/lib/api/solo";
import type { Day } from "@/lib/games/day";
import { isDay, readDays } from "./days";
import { deviceStorage, fieldsOf, followOtherTabs } from "./storage";

const KEY = "sobremesa.quiz";

/** The days whose round was completed, and the latest on which one was begun and was ended. */
type Rounds = { days: readonly Day[]; begun: Day | null; ended: Day | null };
type Matches = Readonly<Record<SoloMode, string | null> & { daily: Rounds }>;

function readMatches(stored: unknown): Matches {
  const { survival, precision, daily } = fieldsOf(stored);
  const { days, begun, ended } = fieldsOf(daily);
  const idOf = (id: unknown): string | null =>
    typeof id === "string" && /^[\w-]+$/.test(id) ? id : null;
  return {
    survival: idOf(survival),
    precision: idOf(precision),
    daily: {
      days: readDays(days),
      begun: isDay(begun) ? begun : null,
      ended: isDay(ended) ? ended : null,
    },
  };
}

/** The id of each solo quiz in progress, and the daily round's record. Signing out clears it. */
export const useSoloMatches = create<Matches>()(
  persist(() => readMatches(null), {
    name: KEY,
    version: 1,
    storage: deviceStorage,
    migrate: (stored) => stored,
    merge: readMatches,
  }),
);

followOtherTabs(KEY, useSoloMatches.persist.rehydrate);

export function keepMatch(mode: SoloMode, matchId: string): void {
  useSoloMatches.setState({ [mode]: matchId });
}

/** Its days are added to those that are known. */
export function noteRounds({ days = [], ...latest }: Partial<Rounds>): void {
  useSoloMatches.setState(({ daily }) => ({
    daily: { ...daily, ...latest, days: readDays([...daily.days, ...days]) },
  }));
}

/** Unless another tab has started a newer one. */
export function forgetMatch(mode: SoloMode, matchId: string): void {
  if (useSoloMatches.getState()[mode] === matchId) useSoloMatches.setState({ [mode]: null });
}
