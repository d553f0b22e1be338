import type { GameRecord } from "@/components/profile/contract";
import { DUCKIES } from "@/lib/games/arena/names";
import { eachLanguage } from "@/lib/i18n/messages";
import { DuckFace } from "./art/DuckFace";
import { ArenaRecord } from "./hub/Record";
import { arenaListing } from "./listing";

export const arenaRecord: GameRecord = {
  id: arenaListing.id,
  name: eachLanguage(arenaListing.texts, ({ name }) => name),
  Badge: ({ className }) => <DuckFace duckie={DUCKIES[0]} className={className} />,
  href: "/arena",
  teams: true,
  Details: ArenaRecord,
  terms: { en: "the standard rules and no computers", es: "las reglas estándar y sin ordenadores" },
};
