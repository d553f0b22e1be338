import type { ReactElement } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { AVERAGE_SHOTS } from "@/lib/games/fleet/computer/averages";
import { fleetRules } from "@/lib/games/fleet/schemas";
import type { Level } from "@/lib/games/game";
import { fleetLevelTexts } from "@/lib/i18n/fleet-rules";

type Props = { level: Level; rules: Record<string, unknown> };

export default function LevelNote({ level, rules }: Props): ReactElement {
  const t = useMessages(fleetLevelTexts);
  const average =
    AVERAGE_SHOTS[level][fleetRules.parse(rules).allowAdjacent ? "touching" : "apart"];
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const shots = average.toLocaleString(useLocale(), digits);
  return (
    <>
      {t[level]} {t.average(shots)}
    </>
  );
}
