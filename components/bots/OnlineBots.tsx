"use client";

import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { recordOf } from "@/components/catalog/records";
import { ButtonLink, Link } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Name } from "@/components/ui/Name";
import { Notice } from "@/components/ui/Notice";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { EmptyState, Pending } from "@/components/ui/Pending";
import { useOnlineBots } from "@/hooks/replies";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import type { OnlineBot } from "@/lib/api/bots";
import { appMessages } from "@/lib/i18n/app";
import { botMessages } from "@/lib/i18n/bots";
import { profileMessages } from "@/lib/i18n/profile";
import { useMe } from "@/store/me";
import { ChallengeButtons } from "./ChallengeButtons";
import { ApiDocsLink, BotHeader, RefreshFailure } from "./parts";

export function OnlineBots(): ReactNode {
  const t = useMessages(botMessages);
  const app = useMessages(appMessages);
  const me = useMe();
  const { value, ...asking } = useOnlineBots();

  if (me?.accounts === "off") {
    return (
      <Notice title={t.off} hint={t.offHint}>
        <ButtonLink variant="primary" href="/">
          {app.home}
        </ButtonLink>
      </Notice>
    );
  }
  return (
    <Page title={app.bots}>
      <Heading title={t.title} hint={t.hint} />
      <div className="grid items-start gap-4 *:flex *:min-w-0 *:flex-col *:gap-4 sm:gap-6 sm:*:gap-6 md:grid-cols-[1fr_20rem]">
        <div>
          {value && <RefreshFailure failure={asking.failure} />}
          {value?.bots.length ? (
            <ul aria-label={t.onlineNow} className="flex flex-col gap-4">
              {value.bots.map((bot) => (
                <Card key={bot.id} bot={bot} />
              ))}
            </ul>
          ) : (
            <Panel>
              {value ? (
                <EmptyState text={t.nobody}>
                  <ButtonLink href="/">{app.playComputer}</ButtonLink>
                </EmptyState>
              ) : (
                <Pending {...asking} />
              )}
            </Panel>
          )}
        </div>
        <div>
          <Panel title={t.makeTitle} className="flex flex-col">
            <p className="mb-3 text-ink-soft">{t.makeHint}</p>
            <ButtonLink variant="primary" href="/account/bots" className="mb-2">
              {t.make}
            </ButtonLink>
            <ApiDocsLink />
          </Panel>
          <LadderLinks />
        </div>
      </div>
      <FailureToast />
    </Page>
  );
}

function Card({ bot }: { bot: OnlineBot }): ReactNode {
  const { botOf } = useMessages(profileMessages);
  return (
    <li>
      <Panel className="flex flex-col gap-3">
        <BotHeader bot={bot} online>
          {botOf}{" "}
          <Link href={`/u/${bot.owner.id}`} className="flex min-w-0 rounded-sm py-0.5">
            <Name className="font-bold text-brass-ink underline">{bot.owner.name}</Name>
          </Link>
        </BotHeader>
        <ChallengeButtons bot={bot} />
      </Panel>
    </li>
  );
}

function LadderLinks(): ReactNode {
  const t = useMessages(botMessages);
  const locale = useLocale();
  const ladders = useReply("/api/leaderboards").value?.boards.filter(({ levels }) => levels);
  return (
    ladders && (
      <Panel title={t.ladders}>
        <div className="flex flex-col gap-3">
          <p className="text-ink-soft">{t.laddersHint}</p>
          {ladders.map(({ id, game }) => (
            <ButtonLink key={id} href={`/leaderboards?board=${id}`}>
              <Trophy />
              {recordOf(game)?.name[locale] ?? game}
            </ButtonLink>
          ))}
        </div>
      </Panel>
    )
  );
}
