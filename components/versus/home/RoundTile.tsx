import type { ReactNode } from "react";
import type { DailyProps } from "@/components/catalog/contract";
import { Tile } from "@/components/daily/Tile";
import { useToday } from "@/components/daily/useToday";
import { messages } from "@/lib/i18n/messages";
import { soloNames } from "@/lib/i18n/versus-names";
import { useSoloMatches } from "../soloMatches";

const TEXTS = messages({
  en: { name: soloNames.en.daily, line: "Ten questions" },
  es: { name: soloNames.es.daily, line: "Diez preguntas" },
});

export function RoundTile({ picture, online = true }: DailyProps): ReactNode {
  const today = useToday() ?? "";
  const { days, begun, ended } = useSoloMatches(({ daily }) => daily);
  return (
    online && (
      <Tile
        href="/daily/versus"
        texts={TEXTS}
        picture={picture}
        days={days}
        today={today}
        begun={begun === today}
        ended={ended === today}
      />
    )
  );
}
