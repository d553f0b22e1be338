import type { ProfileCard } from "@/components/catalog/contract";
import { GameArt } from "./art/GameArt";

export const profileCard: ProfileCard = {
  Badge: GameArt,
  terms: {
    en: "the classic rules, a board of size 9 or more, the swap rule and a clock",
    es: "las reglas clásicas, un tablero de tamaño 9 o mayor, la regla del cambio y reloj",
  },
};
