"use client";

import type { ReactNode } from "react";
import { ToPacks } from "@/components/packs/ToPacks";
import { OnlineOff } from "@/components/pages/notices";
import { ModeCard } from "@/components/questions/ModeCard";
import { FailureToast } from "@/components/ui/FailureToast";
import { Page } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { useOnlineOff } from "@/hooks/useOnlineOff";
import { useStats } from "@/hooks/useStats";
import { hubMessages } from "@/lib/i18n/quiz-hub";
import { BoxArt } from "../art/BoxArt";
import { Emblem } from "../art/Emblem";
import { RoundTile } from "../home/RoundTile";
import { versusListing } from "../listing";
import { Career } from "./Career";
import { versusFamily } from "./modes";
import { Preferences } from "./Preferences";

export function Hub(): ReactNode {
  const { name, tagline } = useMessages(versusListing.texts);
  const t = useMessages(hubMessages);
  const stats = useStats();
  if (useOnlineOff()) return <OnlineOff />;

  return (
    <Page title={name}>
      <div className="grid gap-3 sm:grid-cols-2 sm:gap-x-6 lg:grid-cols-3">
        {/* Its height is the picture's, so that no font that arrives late moves the modes. */}
        <div className="lid flex h-30 items-center gap-3 p-3.5 sm:col-span-2 sm:h-40 sm:gap-6 sm:p-5 lg:row-span-2">
          <div className="h-full w-28 shrink-0 overflow-hidden rounded-lg border border-brass sm:w-60">
            <BoxArt className="size-full" />
          </div>
          <div className="min-w-0">
            <h1 className="font-display text-2xl font-bold tracking-wide text-brass-light sm:text-4xl">
              {name}
            </h1>
            <p className="text-sm leading-tight text-on-lid-soft max-sm:h-[3lh] sm:text-lg">
              {tagline}
            </p>
          </div>
        </div>
        <RoundTile picture={<Emblem mode="daily" className="size-full" />} />
        <ToPacks className="rounded-2xl! sm:text-lg" />
      </div>
      <div className="grid gap-4 sm:grid-cols-2 sm:gap-6 lg:grid-cols-3">
        {versusFamily.modes.map((mode) => (
          <ModeCard key={mode.id} mode={mode}>
            <Career stats={stats && stats[mode.id]} />
          </ModeCard>
        ))}
      </div>
      <Preferences />
      {versusFamily.modes.some(({ id }) => stats?.[id]) && (
        <p className="text-center text-sm text-balance text-ink-soft">{t.packsCount}</p>
      )}
      <FailureToast />
    </Page>
  );
}
