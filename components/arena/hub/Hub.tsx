"use client";

import type { ReactNode } from "react";
import type { LooseRules } from "@/components/catalog/contract";
import { GameCard } from "@/components/home/GameCard";
import { ToPacks } from "@/components/packs/ToPacks";
import { OnlineOff } from "@/components/pages/notices";
import { ComputerLevel } from "@/components/room/ComputerLevel";
import { Chip } from "@/components/ui/Chip";
import { FailureToast } from "@/components/ui/FailureToast";
import { Fold } from "@/components/ui/Fold";
import { Page, Panel } from "@/components/ui/Page";
import { useOnlineOff, useStats } from "@/hooks/replies";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { arenaRecordMessages } from "@/lib/i18n/arena-guide";
import { arenaSetupMessages } from "@/lib/i18n/arena-setup";
import { levelNames } from "@/lib/i18n/players";
import { changeGameSettings, gameSettings, useSettings } from "@/store/settings";
import { arenaEntry } from "..";
import { GameArt } from "../art/GameArt";
import { ArenaButtons } from "../homeCard";
import HowToPlay from "../HowToPlay";
import { usualSetup } from "../setup/choices";
import { ClocksForm, QuestionsForm, RulesChips } from "../setup/rules";
import { ArenaRecord } from "./Record";

export function Hub(): ReactNode {
  const { name } = useMessages(arenaEntry.texts);
  const { howToPlay } = useMessages(appMessages);
  const { title } = useMessages(arenaRecordMessages);
  const stats = useStats();
  if (useOnlineOff()) return <OnlineOff />;

  return (
    <Page title={name}>
      <h1 className="sr-only">{name}</h1>
      <div className="grid gap-4 sm:gap-6 md:grid-cols-2">
        <GameCard game={arenaEntry} picture={<GameArt className="size-full" />}>
          <ArenaButtons online />
          <ToPacks variant="quiet" className="mt-2.5 -mb-2 w-full text-brass-light" />
        </GameCard>
        <div className="md:order-1 md:col-span-2">
          <Setup />
        </div>
        <Panel title={title} className="flex flex-col">
          {stats && <ArenaRecord stats={stats[arenaEntry.id]} />}
        </Panel>
      </div>
      <Panel title={howToPlay}>
        <HowToPlay />
      </Panel>
      <FailureToast />
    </Page>
  );
}

/** The settings for the next match. */
function Setup(): ReactNode {
  const t = useMessages(arenaSetupMessages);
  const levels = useMessages(levelNames);
  const { id } = arenaEntry;
  const settings = useSettings();
  const rules = usualSetup(settings);
  const onChange = (changed: LooseRules): void => changeGameSettings(id, { rules: changed });
  return (
    <Fold
      title={t.title}
      chips={
        <>
          <RulesChips rules={rules} />
          <Chip>{t.computersAt(levels[gameSettings(settings, id).level])}</Chip>
        </>
      }
    >
      <QuestionsForm rules={rules} onChange={onChange} />
      <div className="flex flex-col gap-4">
        <ClocksForm rules={rules} onChange={onChange} />
        <ComputerLevel gameId={id} label={t.level} note={t.simulated} />
      </div>
    </Fold>
  );
}
