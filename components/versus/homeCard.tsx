import { Play, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { ButtonsProps, DailyProps, HomeCard, Unfinished } from "@/components/catalog/contract";
import { Tile } from "@/components/daily/Tile";
import { useToday } from "@/components/daily/useToday";
import { ToPacks } from "@/components/packs/ToPacks";
import { OnlineLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { messages } from "@/lib/i18n/messages";
import { soloNames } from "@/lib/i18n/versus-names";
import { versusEntry } from ".";
import { useSoloMatches } from "./soloMatches";

export const homeCard: HomeCard = { Buttons, DailyTile, useUnfinished };

const LABELS = messages({
  en: { quick: "Ask me a question", modes: "Duels, Party and more" },
  es: { quick: "Hazme una pregunta", modes: "Duelos, Fiesta y más" },
});

/** One button starts Survival, and the other opens the hub. Both need the server. */
function Buttons({ online, more }: ButtonsProps): ReactNode {
  const t = useMessages(LABELS);
  return (
    <>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,16rem),1fr))] gap-3">
        <OnlineLink online={online} variant="primary" size="large" href="/versus/survival">
          <Play className="fill-current" />
          {t.quick}
        </OnlineLink>
        <OnlineLink online={online} size="large" href="/versus">
          <Users />
          {t.modes}
        </OnlineLink>
      </div>
      {more && online && (
        <ToPacks variant="quiet" className="mt-2.5 -mb-2 w-full text-brass-light" />
      )}
    </>
  );
}

const DAILY_TEXTS = messages({
  en: { name: soloNames.en.daily, line: "Ten questions" },
  es: { name: soloNames.es.daily, line: "Diez preguntas" },
});

export function DailyTile({ picture, online = true }: DailyProps): ReactNode {
  const today = useToday() ?? "";
  const { days, begun, ended } = useSoloMatches(({ daily }) => daily);
  return (
    online && (
      <Tile
        href="/daily/versus"
        texts={DAILY_TEXTS}
        picture={picture}
        days={days}
        today={today}
        begun={begun === today}
        ended={ended === today}
      />
    )
  );
}

const PLACES = messages({
  en: { bank: "On your own", pack: "From a pack" },
  es: { bank: "En solitario", pack: "De un paquete" },
});

/** The games for one that are in progress, on the built-in questions or on a pack's. */
function useUnfinished(): Unfinished[] {
  const places = useMessages(PLACES);
  const names = useMessages(soloNames);
  const { survival, precision, packs } = useSoloMatches();
  return Object.entries({ survival, precision, ...packs }).flatMap(([slot, matchId]) => {
    const [mode, link] = slot.split("/");
    if (!matchId || (mode !== "survival" && mode !== "precision")) return [];
    return {
      game: versusEntry,
      href: `/versus/${mode}${link ? `?pack=${encodeURIComponent(link)}` : ""}`,
      title: names[mode],
      place: link ? places.pack : places.bank,
    };
  });
}
