import { DuckFace } from "@/components/arena/art/DuckFace";
import { ArenaRecord } from "@/components/arena/hub/Record";
import { arenaListing } from "@/components/arena/listing";
import { fleetRecord } from "@/components/fleet/record";
import type { GameRecord } from "@/components/profile/contract";
import { VERSUS_RECORDS } from "@/components/versus/record";
import { yRecord } from "@/components/y/record";
import { DUCKIES } from "@/lib/games/arena/names";
import { eachLanguage } from "@/lib/i18n/messages";

const arenaRecord: GameRecord = {
  id: arenaListing.id,
  name: eachLanguage(arenaListing.texts, ({ name }) => name),
  Badge: ({ className }) => <DuckFace duckie={DUCKIES[0]} className={className} />,
  href: "/arena",
  teams: true,
  Details: ArenaRecord,
  terms: { en: "the standard rules and no computers", es: "las reglas estándar y sin ordenadores" },
};

export const RECORDS: readonly GameRecord[] = [
  fleetRecord,
  yRecord,
  ...VERSUS_RECORDS,
  arenaRecord,
];

/** Only a tab from an older release can lack one. */
export function recordOf(gameId: string): GameRecord | undefined {
  return RECORDS.find(({ id }) => id === gameId);
}
