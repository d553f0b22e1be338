import type { GameRecord } from "@/components/profile/contract";
import { eachLanguage } from "@/lib/i18n/messages";
import { GameArt } from "./art/GameArt";
import { yListing } from "./listing";

export const yRecord: GameRecord = {
  id: yListing.id,
  name: eachLanguage(yListing.texts, ({ name }) => name),
  Badge: GameArt,
  href: "/new/y",
  terms: {
    en: "the classic rules, a board of size 9 or more, the swap rule and a clock",
    es: "las reglas clásicas, un tablero de tamaño 9 o mayor, la regla del cambio y reloj",
  },
};
