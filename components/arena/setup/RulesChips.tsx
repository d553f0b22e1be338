import type { ReactNode } from "react";
import type { RulesChipsProps } from "@/components/catalog/contract";
import { PackChip } from "@/components/questions/PackChip";
import { packNameIn } from "@/components/questions/source";
import { Chip } from "@/components/ui/Chip";
import { useMessages } from "@/hooks/useMessages";
import { LANES } from "@/lib/games/arena/names";
import { arenaNames } from "@/lib/i18n/arena";
import { arenaSetupMessages } from "@/lib/i18n/arena-setup";
import { paceMessages } from "@/lib/i18n/pace";
import { readSetup } from "./choices";

export function RulesChips({ rules }: RulesChipsProps): ReactNode {
  const t = useMessages(arenaSetupMessages);
  const names = useMessages(arenaNames);
  const { seconds } = useMessages(paceMessages);
  const { topics, difficulty, secondsPerQuestion } = readSetup(rules);
  const packName = packNameIn(rules);
  return (
    <>
      {packName !== null ? (
        <PackChip name={packName} />
      ) : topics.every((topic) => topic === "any") ? (
        <Chip>{t.allSurprises}</Chip>
      ) : (
        LANES.map((lane, index) => (
          <Chip key={lane}>
            {names.lanes[lane]}: {names.topics[topics[index] ?? "any"]}
          </Chip>
        ))
      )}
      {packName === null && <Chip>{t.difficultyOf(t.difficulties[difficulty])}</Chip>}
      {/* A room made through the API may have a clock that the form does not offer. */}
      <Chip>{seconds(Number(rules.secondsPerQuestion ?? secondsPerQuestion))}</Chip>
    </>
  );
}
