import type { ReactNode } from "react";
import { Segmented } from "@/components/ui/Segmented";
import { useMessages } from "@/hooks/useMessages";
import { LEVELS } from "@/lib/games/game";
import { levelNames } from "@/lib/i18n/players";
import { changeGameSettings, gameSettings, useSettings } from "@/store/settings";

type Props = { gameId: string; label: string; note: string };

/** Chooses the level of a game's simulated computers, and stores it in the settings. */
export function ComputerLevel({ gameId, label, note }: Props): ReactNode {
  const levels = useMessages(levelNames);
  const { level } = gameSettings(useSettings(), gameId);
  return (
    <div>
      <Segmented
        label={label}
        options={LEVELS.map((value) => ({ value, label: levels[value] }))}
        value={level}
        onChange={(chosen) => changeGameSettings(gameId, { level: chosen })}
      />
      <p className="mt-1.5 text-sm text-ink-soft">{note}</p>
    </div>
  );
}
