import type { ReactElement } from "react";
import type { LevelNoteProps } from "@/components/catalog/contract";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { AVERAGE_SALVOS, AVERAGE_SHOTS } from "@/lib/games/fleet/computer/averages";
import { fleetLevelMessages } from "@/lib/i18n/fleet-rules";
import { chosenRules } from "./chosenRules";

export default function LevelNote({ level, rules }: LevelNoteProps): ReactElement {
  const t = useMessages(fleetLevelMessages);
  const { allowAdjacent, salvo } = chosenRules(rules);
  const average = (salvo ? AVERAGE_SALVOS : AVERAGE_SHOTS)[level][
    allowAdjacent ? "touching" : "apart"
  ];
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const count = average.toLocaleString(useLocale(), digits);
  return (
    <>
      {t[level]} {salvo ? t.averageSalvos(count) : t.average(count)}
    </>
  );
}
