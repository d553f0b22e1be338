import type { GameRecord } from "@/components/profile/contract";
import { eachLanguage } from "@/lib/i18n/messages";
import { GameArt } from "./art/GameArt";
import { fleetListing } from "./listing";

export const fleetRecord: GameRecord = {
  id: fleetListing.id,
  name: eachLanguage(fleetListing.texts, ({ name }) => name),
  Badge: GameArt,
  href: "/new/fleet",
  figures: [
    { key: "shotsToWin", label: { en: "Shots to win", es: "Disparos por victoria" } },
    { key: "salvosToWin", label: { en: "Salvos to win", es: "Salvas por victoria" } },
    { key: "accuracy", label: { en: "Accuracy", es: "Puntería" }, percent: true },
  ],
  terms: { en: "the standard rules and a clock", es: "las reglas estándar y reloj" },
};
