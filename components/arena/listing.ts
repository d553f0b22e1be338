import type { GameListing } from "@/components/catalog/contract";
import { messages } from "@/lib/i18n/messages";

export const arenaListing: GameListing = {
  id: "arena",
  texts: messages({
    en: { name: "Duck Arena", tagline: "Three against three. Know your code, win your lane." },
    es: { name: "Duck Arena", tagline: "Tres contra tres. Domina el código y gana tu calle." },
  }),
};
