import type { ReactNode } from "react";
import { ComputerLevel } from "@/components/room/ComputerLevel";
import { Chip } from "@/components/ui/Chip";
import { Fold } from "@/components/ui/Fold";
import { Segmented } from "@/components/ui/Segmented";
import { useMessages } from "@/hooks/useMessages";
import { computerNotes, levelNames } from "@/lib/i18n/players";
import { hubMessages } from "@/lib/i18n/quiz-hub";
import { changeGameSettings, gameSettings, useSettings } from "@/store/settings";
import { chosenSoloRules } from "../choices";
import { versusListing } from "../listing";
import { TopicChips, TopicsForm } from "./Topics";

const DAMAGES = ["ratio", "percent"] as const;

/** What the next game of any mode starts on, folded away. */
export function Preferences(): ReactNode {
  const t = useMessages(hubMessages);
  const levels = useMessages(levelNames);
  const { simulated } = useMessages(computerNotes);
  const { id } = versusListing;
  const settings = useSettings();
  const rules = chosenSoloRules(settings);
  const { level } = gameSettings(settings, id);
  const change = (changed: object): void =>
    changeGameSettings(id, { rules: { ...rules, ...changed } });
  return (
    <Fold
      title={t.preferences}
      chips={
        <>
          <TopicChips rules={rules} />
          <Chip>{t.computerAt(levels[level])}</Chip>
        </>
      }
    >
      <div className="flex flex-col gap-4">
        <TopicsForm rules={rules} onChange={change} />
      </div>
      <div className="flex flex-col gap-4">
        <ComputerLevel gameId={id} label={t.level} note={simulated} />
        <div>
          <Segmented
            label={t.damage}
            options={DAMAGES.map((value) => ({ value, label: t.damages[value].name }))}
            value={rules.damage}
            onChange={(damage) => change({ damage })}
          />
          <p className="mt-1.5 text-sm text-ink-soft">{t.damages[rules.damage].hint}</p>
        </div>
      </div>
    </Fold>
  );
}
