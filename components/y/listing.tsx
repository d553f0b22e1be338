import type { GameListing } from "@/components/catalog/contract";
import { messages } from "@/lib/i18n/messages";

export const COLOUR_NAMES = messages({ en: ["Blue", "Red"], es: ["Azul", "Rojo"] });

export const yListing: GameListing = {
  id: "y",
  texts: messages({
    en: { name: "The Game of Y", tagline: "Join all three sides with one chain." },
    es: { name: "El juego de la Y", tagline: "Une los tres lados con una sola cadena." },
  }),
  passAndPlay: COLOUR_NAMES,
  teaches: true,
};
