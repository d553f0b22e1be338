"use client";

import type { ReactNode } from "react";
import { ToPacks } from "@/components/packs/ToPacks";
import { OnlineOff } from "@/components/pages/notices";
import { ModeCard } from "@/components/questions/ModeCard";
import { inDigits, roughly } from "@/components/questions/numbers";
import { ComputerLevel } from "@/components/room/ComputerLevel";
import { Chip } from "@/components/ui/Chip";
import { FailureToast } from "@/components/ui/FailureToast";
import { Fold } from "@/components/ui/Fold";
import { Page } from "@/components/ui/Page";
import { Segmented } from "@/components/ui/Segmented";
import { useOnlineOff, useStats } from "@/hooks/replies";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameStats } from "@/lib/api/records";
import { computerNotes, levelNames } from "@/lib/i18n/players";
import { hubMessages } from "@/lib/i18n/versus-hub";
import { changeGameSettings, gameSettings, useSettings } from "@/store/settings";
import { versusEntry } from "..";
import { Emblem } from "../art/Emblem";
import { GameArt } from "../art/GameArt";
import { DailyTile } from "../homeCard";
import { chosenSoloRules } from "../choices";
import { packModes } from "../packModes";
import { TopicChips, TopicsForm } from "./Topics";

export function Hub(): ReactNode {
  const { name, tagline } = useMessages(versusEntry.texts);
  const t = useMessages(hubMessages);
  const stats = useStats();
  if (useOnlineOff()) return <OnlineOff />;

  return (
    <Page title={name}>
      <div className="grid gap-3 sm:grid-cols-2 sm:gap-x-6 lg:grid-cols-3">
        {/* The banner has a fixed height, so that a font that arrives late does not move the modes. */}
        <div className="navy-card flex h-30 items-center gap-3 p-3.5 sm:col-span-2 sm:h-40 sm:gap-6 sm:p-5 lg:row-span-2">
          <div className="h-full w-28 shrink-0 overflow-hidden rounded-lg border border-brass sm:w-60">
            <GameArt className="size-full" />
          </div>
          <div className="min-w-0">
            <h1 className="font-display text-2xl font-bold tracking-wide text-brass-light sm:text-4xl">
              {name}
            </h1>
            <p className="text-sm leading-tight text-on-navy-soft max-sm:h-[3lh] sm:text-lg">
              {tagline}
            </p>
          </div>
        </div>
        <DailyTile picture={<Emblem mode="daily" className="size-full" />} />
        <ToPacks className="rounded-2xl! sm:text-lg" />
      </div>
      <div className="grid gap-4 sm:grid-cols-2 sm:gap-6 lg:grid-cols-3">
        {packModes.modes.map((mode) => (
          <ModeCard key={mode.id} mode={mode}>
            <ModeRecord stats={stats && stats[mode.id]} />
          </ModeCard>
        ))}
      </div>
      <Preferences />
      {packModes.modes.some(({ id }) => stats?.[id]) && (
        <p className="text-center text-sm text-balance text-ink-soft">{t.packsCount}</p>
      )}
      <FailureToast />
    </Page>
  );
}

type Props = {
  /** Undefined if the mode was never played, and null while the statistics are loading. */
  stats: GameStats | null | undefined;
};

/** The player's record in one mode. */
function ModeRecord({ stats }: Props): ReactNode {
  const t = useMessages(hubMessages);
  return (
    <p className="flex min-h-5 flex-wrap gap-x-3 border-t border-line pt-2 text-sm text-ink-soft">
      {stats ? (
        <Played stats={stats} />
      ) : (
        <span className={stats === null ? "invisible" : ""}>{t.unplayed}</span>
      )}
    </p>
  );
}

function Played({ stats }: { stats: GameStats }): ReactNode {
  const t = useMessages(hubMessages);
  const locale = useLocale();
  const { played, won, currentStreak, bestStreak, bestScore, bestAnswerStreak, averageDeviation } =
    stats;
  const figures = [
    t.wonOf(won, played),
    bestScore !== undefined && bestScore > 0 && t.bestScore(inDigits(bestScore, locale)),
    bestAnswerStreak !== undefined && bestAnswerStreak > 1 && t.answerStreak(bestAnswerStreak),
    bestStreak > 1 && t.winStreak(currentStreak, bestStreak),
    averageDeviation !== undefined && t.deviation(roughly(averageDeviation, locale)),
  ];
  return figures.map(
    (figure) =>
      figure && (
        <span key={figure} className="first:font-bold first:text-ink">
          {figure}{" "}
        </span>
      ),
  );
}

const DAMAGES = ["ratio", "percent"] as const;

/** The settings that every mode shares, folded away. */
function Preferences(): ReactNode {
  const t = useMessages(hubMessages);
  const levels = useMessages(levelNames);
  const { simulated } = useMessages(computerNotes);
  const { id } = versusEntry;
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
