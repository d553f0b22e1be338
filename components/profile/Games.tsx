import type { ReactNode } from "react";
import { RECORDS } from "@/components/catalog/records";
import type { ProfileReply } from "@/lib/api/records";
import { GameCard } from "./GameCard";

type Props = { profile: ProfileReply; /** How many start unfolded. */ open: number };

/** A card for each game played, the most played first. */
export function Games({ profile, open }: Props): ReactNode {
  return RECORDS.flatMap((game) => {
    const stats = profile.games[game.id];
    return stats ? [{ game, stats }] : [];
  })
    .sort((a, b) => b.stats.played - a.stats.played)
    .map((played, index) => (
      <GameCard key={played.game.id} {...played} profile={profile} open={index < open} />
    ));
}
