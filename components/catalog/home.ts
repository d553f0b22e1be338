import { PlayButtons } from "@/components/home/PlayButtons";
import type { HomeCard } from "./contract";
import { CATALOG, findFile } from "./games";

const FILES = import.meta.glob<{ homeCard: HomeCard }>("../*/homeCard.tsx", { eager: true });

/** What the home page and the guide offer, in order. */
export const HOME_CARDS = CATALOG.map((game) => ({
  game,
  Buttons: PlayButtons,
  ...findFile(FILES, game.id)?.homeCard,
}));
