"use client";

import type { ReactNode } from "react";
import { WithMe } from "@/components/account/WithMe";
import { ButtonLink, Link } from "@/components/ui/Button";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { EmptyState } from "@/components/ui/Pending";
import { useMessages } from "@/hooks/useMessages";
import { reportListMessages } from "@/lib/i18n/reports";
import { ReportList } from "./ReportList";

/** All of a presenter's reports. */
export function Reports(): ReactNode {
  const t = useMessages(reportListMessages);
  const none = (
    <EmptyState text={t.none}>
      <ButtonLink href="/packs">{t.toPacks}</ButtonLink>
    </EmptyState>
  );
  return (
    <WithMe title={t.title}>
      {({ player, accounts }) => (
        <Page title={t.title}>
          <Heading title={t.title} hint={t.hint} />
          <Panel className="w-full max-w-2xl self-center">
            {player ? <ReportList key={player.id} empty={none} /> : none}
          </Panel>
          {accounts === "ready" && player?.kind === "guest" && (
            <Link
              href="/register?next=/reports"
              className="self-center text-center text-sm underline underline-offset-2"
            >
              {t.asGuest}
            </Link>
          )}
        </Page>
      )}
    </WithMe>
  );
}
