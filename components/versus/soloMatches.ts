import type { Day } from "@/lib/games/day";
import type { SoloMode } from "@/lib/games/versus/wire";
import { isDay, readDays } from "@/store/days";
import { fieldsOf } from "@/store/deviceStore";
import { personalStore } from "@/store/personal";

/** The days whose round was completed, and the last days on which a round was begun and ended. */
type Rounds = { days: readonly Day[]; begun: Day | null; ended: Day | null };
/** The games in progress on packs, under the keys that `slotOf` gives. */
type PackMatches = Readonly<Record<string, string | null>>;
type Matches = Readonly<Record<SoloMode, string | null> & { packs: PackMatches; daily: Rounds }>;

/** An abandoned game's id is never removed, so the number that are kept needs a limit. */
const MAX_PACK_MATCHES = 20;

function readMatches(stored: unknown): Matches {
  const { survival, precision, packs, daily } = fieldsOf(stored);
  const { days, begun, ended } = fieldsOf(daily);
  const idOf = (id: unknown): string | null =>
    typeof id === "string" && /^[\w-]+$/.test(id) ? id : null;
  return {
    survival: idOf(survival),
    precision: idOf(precision),
    packs: Object.fromEntries(
      Object.entries(fieldsOf(packs)).map(([slot, id]) => [slot, idOf(id)]),
    ),
    daily: {
      days: readDays(days),
      begun: isDay(begun) ? begun : null,
      ended: isDay(ended) ? ended : null,
    },
  };
}

/** The id of each solo quiz in progress, and the daily round's record. */
export const useSoloMatches = personalStore("sobremesa.quiz", readMatches);

/** A slot holds one game in progress. Each mode has one for the bank, and one for each pack's link. */
export function slotOf(mode: SoloMode, pack: string | null): string {
  return pack === null ? mode : `${mode}/${pack}`;
}

export function matchInProgress(
  matches: Matches,
  mode: SoloMode,
  pack: string | null,
): string | null {
  return pack === null ? matches[mode] : (matches.packs[slotOf(mode, pack)] ?? null);
}

export function keepMatch(
  mode: SoloMode,
  matchId: string | null,
  pack: string | null = null,
): void {
  if (pack === null) return void useSoloMatches.setState({ [mode]: matchId });
  useSoloMatches.setState(({ packs }) => {
    const kept = Object.entries({ ...packs, [slotOf(mode, pack)]: matchId }).filter(([, id]) => id);
    return { packs: Object.fromEntries(kept.slice(-MAX_PACK_MATCHES)) };
  });
}

/** Updates the daily round's record. `days` are added to those already stored. */
export function noteRounds({ days = [], ...latest }: Partial<Rounds>): void {
  useSoloMatches.setState(({ daily }) => ({
    daily: { ...daily, ...latest, days: readDays([...daily.days, ...days]) },
  }));
}

/** Empties the game's slot, unless another tab has since put a newer game in it. */
export function forgetMatch(mode: SoloMode, matchId: string, pack: string | null): void {
  if (matchInProgress(useSoloMatches.getState(), mode, pack) === matchId)
    keepMatch(mode, null, pack);
}
