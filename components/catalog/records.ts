import { DefaultArt } from "@/components/home/DefaultArt";
import type { GameRecord } from "@/components/profile/contract";
import { eachLanguage } from "@/lib/i18n/messages";
import type { ProfileCard } from "./contract";
import { findFile, GAMES } from "./games";

const FILES = import.meta.glob<{ profileCard: ProfileCard }>("../*/profileCard.{ts,tsx}", {
  eager: true,
});

/** How each game appears in a profile, a history and the leaderboards. */
export const RECORDS: readonly GameRecord[] = GAMES.map(({ id, texts, hub, players }) => {
  const { modes, ...card } = findFile(FILES, id)?.profileCard ?? {};
  return {
    id,
    name: eachLanguage(texts, ({ name }) => name),
    href: hub ?? `/new/${id}`,
    solo: players === "one",
    teams: players === "teams",
    Badge: DefaultArt,
    terms: { en: "the standard rules and a clock", es: "las reglas estándar y reloj" },
    ...card,
    ...modes?.[id],
  };
});

/** Only a tab from an older release can lack a game's record. */
export function recordOf(gameId: string): GameRecord | undefined {
  return RECORDS.find(({ id }) => id === gameId);
}
