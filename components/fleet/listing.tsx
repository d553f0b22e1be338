import type { GameListing } from "@/components/catalog/contract";
import { messages } from "@/lib/i18n/messages";

export const fleetListing: GameListing = {
  id: "fleet",
  texts: messages({
    en: { name: "Davy Back Fleet", tagline: "Hide five ships. Sink theirs first." },
    es: { name: "Davy Back Fleet", tagline: "Esconde cinco barcos y hunde antes los suyos." },
  }),
};
