import type { ReactNode } from "react";
import type { DailyProps, HomeCard } from "@/components/catalog/contract";
import { Tile } from "@/components/daily/Tile";
import { useToday } from "@/components/daily/useToday";
import { messages } from "@/lib/i18n/messages";
import { fieldsOf } from "@/store/deviceStore";
import { usePuzzles } from "./puzzle/usePuzzles";

const TEXTS = messages({
  en: { name: "Daily puzzle", line: "Find Blue’s win" },
  es: { name: "Problema del día", line: "Gana con azul" },
});

export const homeCard: HomeCard = { DailyTile };

function DailyTile({ picture }: DailyProps): ReactNode {
  const today = useToday() ?? "";
  const { solved, attempts } = usePuzzles();
  return (
    <Tile
      href="/daily/y"
      texts={TEXTS}
      picture={picture}
      days={solved}
      today={today}
      begun={today in attempts}
      ended={typeof fieldsOf(attempts[today]).gaveUpAt === "number"}
    />
  );
}
