"use client";

import type { ReactNode } from "react";
import { gameInfo } from "@/components/catalog/games";
import { gameParts } from "@/components/catalog/parts";
import { PlayComputer } from "@/components/home/PlayComputer";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";

export function Learn({ gameId }: { gameId: string }): ReactNode {
  const { texts, onDevice } = gameInfo(gameId);
  const { Tutorial } = gameParts(gameId);
  const { tutorial } = useMessages(appMessages);
  const { name } = useMessages(texts);
  return (
    <Page title={`${tutorial} · ${name}`}>
      <Heading title={name} />
      <Panel className="mx-auto w-full max-w-4xl">
        {Tutorial && <Tutorial>{onDevice && <PlayComputer gameId={gameId} />}</Tutorial>}
      </Panel>
    </Page>
  );
}
