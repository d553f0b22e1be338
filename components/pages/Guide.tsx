"use client";

import type { ReactNode } from "react";
import { GameGuide } from "@/components/catalog/GameGuide";
import { HOME_CARDS } from "@/components/catalog/home";
import { gameParts } from "@/components/catalog/parts";
import { FailureToast } from "@/components/ui/FailureToast";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { guideMessages } from "@/lib/i18n/guide";

const FRIENDS = "friends";

export function Guide(): ReactNode {
  const t = useMessages(guideMessages);
  const app = useMessages(appMessages);
  const locale = useLocale();
  return (
    <Page title={app.howToPlay}>
      <Heading title={app.howToPlay} />
      <nav aria-label={app.howToPlay} className="flex flex-wrap justify-center gap-2">
        {[
          ...HOME_CARDS.map(({ game }) => [game.id, game.texts[locale].name]),
          [FRIENDS, t.title],
        ].map(([id, name]) => (
          <a
            key={id}
            href={`#${id}`}
            className="rounded-full border border-edge bg-raised px-3 py-2 text-sm font-bold hover:bg-sunken"
          >
            {name}
          </a>
        ))}
      </nav>
      <div className="grid items-start gap-4 sm:gap-6 lg:grid-cols-[1fr_20rem]">
        <div className="flex min-w-0 flex-col gap-6">
          {HOME_CARDS.map(({ game, Buttons }) => (
            <Panel key={game.id} id={game.id} title={game.texts[locale].name}>
              <GameGuide game={game} parts={gameParts(game.id)} />
              <div className="mt-6">
                <Buttons game={game} online />
              </div>
            </Panel>
          ))}
        </div>
        <Panel id={FRIENDS} title={t.title}>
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
