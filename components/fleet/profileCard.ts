import type { ProfileCard } from "@/components/catalog/contract";
import { GameArt } from "./art/GameArt";

export const profileCard: ProfileCard = {
  Badge: GameArt,
  figures: [
    { key: "shotsToWin", label: { en: "Shots to win", es: "Disparos por victoria" } },
    { key: "salvosToWin", label: { en: "Salvos to win", es: "Salvas por victoria" } },
    { key: "accuracy", label: { en: "Accuracy", es: "Puntería" }, percent: true },
  ],
};
