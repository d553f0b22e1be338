import type { Unfinished } from "@/components/catalog/contract";
import { useMessages } from "@/hooks/useMessages";
import { messages } from "@/lib/i18n/messages";
import { soloNames } from "@/lib/i18n/versus-names";
import { versusListing } from "../listing";
import { useSoloMatches } from "../soloMatches";

const PLACES = messages({
  en: { bank: "On your own", pack: "From a pack" },
  es: { bank: "En solitario", pack: "De un paquete" },
});

/** The games for one that are in progress, on the built-in questions or on a pack's. */
export function useSoloQuizzes(): Unfinished[] {
  const places = useMessages(PLACES);
  const names = useMessages(soloNames);
  const { survival, precision, packs } = useSoloMatches();
  return Object.entries({ survival, precision, ...packs }).flatMap(([slot, matchId]) => {
    const [mode, link] = slot.split("/");
    if (!matchId || (mode !== "survival" && mode !== "precision")) return [];
    return {
      game: versusListing,
      href: `/versus/${mode}${link ? `?pack=${encodeURIComponent(link)}` : ""}`,
      title: names[mode],
      place: link ? places.pack : places.bank,
    };
  });
}
