"use client";

import type { ReactNode } from "react";
import { arenaBox } from "@/components/arena/box";
import { ArenaButtons } from "@/components/arena/Buttons";
import { GAMES } from "@/components/catalog/games";
import { PlayButtons } from "@/components/home/PlayButtons";
import { FailureToast } from "@/components/ui/FailureToast";
import { Heading, Page } from "@/components/ui/Page";
import { Panel } from "@/components/ui/Panel";
import { VersusButtons } from "@/components/versus/Buttons";
import VersusGuide from "@/components/versus/HowToPlay";
import { versusListing } from "@/components/versus/listing";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { guideMessages } from "@/lib/i18n/guide";

export function Guide(): ReactNode {
  const t = useMessages(guideMessages);
  const app = useMessages(appMessages);
  const locale = useLocale();
  return (
    <Page title={app.howToPlay}>
      <Heading title={app.howToPlay} />
      <div className="grid items-start gap-4 sm:gap-6 lg:grid-cols-[1fr_20rem]">
        <div className="flex min-w-0 flex-col gap-6">
          {GAMES.map(({ id, texts, HowToPlay }) => (
            <Panel key={id} title={texts[locale].name}>
              <HowToPlay />
              <div className="mt-6">
                <PlayButtons gameId={id} online />
              </div>
            </Panel>
          ))}
          <Panel title={versusListing.texts[locale].name}>
            <VersusGuide />
            <div className="mt-6">
              <VersusButtons online />
            </div>
          </Panel>
          <Panel title={arenaBox.texts[locale].name}>
            <arenaBox.HowToPlay />
            <div className="mt-6">
              <ArenaButtons online />
            </div>
          </Panel>
        </div>
        <Panel title={t.title}>
          <dl className="flex flex-col gap-4">
            {t.topics.map(({ title, text }) => (
              <div key={title}>
                <dt className="font-display font-bold text-brass-ink">{title}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </Panel>
      </div>
      <FailureToast />
    </Page>
  );
}
