import type { GameEntry } from "@/components/catalog/contract";
import { messages } from "@/lib/i18n/messages";

export const COLOUR_NAMES = messages({ en: ["Blue", "Red"], es: ["Azul", "Rojo"] });

export const yEntry: GameEntry = {
  id: "y",
  texts: {
    en: { name: "The Game of Y", tagline: "Join all three sides with one chain." },
    es: { name: "El juego de la Y", tagline: "Une los tres lados con una sola cadena." },
  },
  onDevice: true,
  passAndPlay: COLOUR_NAMES,
  tutorial: true,
  review: true,
  offlinePages: ["/analysis/y", "/daily/y"],
};
