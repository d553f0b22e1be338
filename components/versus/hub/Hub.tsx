"use client";

import { Play, Users, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { DailyRoundTile } from "@/components/daily/tiles";
import { ToPacks } from "@/components/packs/play/ToPacks";
import { OnlineOff } from "@/components/pages/notices";
import { ButtonLink } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Heading, Page } from "@/components/ui/Page";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useOnlineOff } from "@/hooks/useOnlineOff";
import { useStats } from "@/hooks/useStats";
import { hubMessages } from "@/lib/i18n/quiz-hub";
import { soloMessages } from "@/lib/i18n/quiz-solo";
import { useSoloMatches } from "@/store/soloMatches";
import { Emblem } from "../art/Emblem";
import { partyListing, VERSUS_DUELS, versusListing } from "../listing";
import { DuelComputer } from "./DuelComputer";
import { ModeCard } from "./ModeCard";
import { Preferences } from "./Preferences";

const ALONE = ["survival", "precision"] as const;

export function Hub(): ReactNode {
  const t = useMessages(hubMessages);
  const { modes } = useMessages(soloMessages);
  const { name, tagline } = useMessages(versusListing.texts);
  const party = useMessages(partyListing.texts);
  const locale = useLocale();
  const stats = useStats();
  const inProgress = useSoloMatches();
  if (useOnlineOff()) return <OnlineOff />;

  return (
    <Page title={name}>
      <Heading title={name} hint={tagline} />
      <div className="grid w-full max-w-3xl gap-3 self-center sm:grid-cols-2 sm:gap-6">
        <DailyRoundTile picture={<Emblem mode="daily" className="size-full" />} />
        <ToPacks className="rounded-2xl! sm:text-lg" />
      </div>
      <Preferences />
      <div className="grid gap-4 sm:grid-cols-2 sm:gap-6 lg:grid-cols-3">
        {ALONE.map((id) => (
          <ModeCard
            key={id}
            id={id}
            name={modes[id].name}
            line={modes[id].line}
            company={t.alone}
            stats={stats && stats[id]}
          >
            <ButtonLink variant="primary" href={`/versus/${id}`}>
              <Play className="fill-current" />
              {inProgress[id] ? t.resume : t.play}
            </ButtonLink>
          </ModeCard>
        ))}
        <ModeCard
          id={partyListing.id}
          name={party.name}
          line={party.tagline}
          company={t.crowd}
          stats={stats && stats[partyListing.id]}
        >
          <ButtonLink variant="primary" href={`/new/${partyListing.id}`}>
            <Users />
            {t.host}
          </ButtonLink>
        </ModeCard>
        {VERSUS_DUELS.map(({ id, texts }) => (
          <ModeCard
            key={id}
            id={id}
            name={texts[locale].name}
            line={texts[locale].tagline}
            company={t.pair}
            stats={stats && stats[id]}
          >
            <DuelComputer game={id} />
            <ButtonLink href={`/new/${id}`}>
              <Users />
              {t.friend}
            </ButtonLink>
            <ButtonLink className="w-full" href={`/quick/${id}`}>
              <Zap />
              {t.quickMatch}
            </ButtonLink>
          </ModeCard>
        ))}
      </div>
      <FailureToast />
    </Page>
  );
}
