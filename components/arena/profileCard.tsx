import type { ProfileCard } from "@/components/catalog/contract";
import { DUCKIES } from "@/lib/games/arena/names";
import { DuckFace } from "./art/Duck";
import { ArenaRecord } from "./hub/Record";

export const profileCard: ProfileCard = {
  Badge: ({ className }) => <DuckFace duckie={DUCKIES[0]} className={className} />,
  Details: ArenaRecord,
  terms: { en: "the standard rules and no computers", es: "las reglas estándar y sin ordenadores" },
};
