"use client";

import type { ReactNode } from "react";
import { AccountsOff } from "@/components/account/notices";
import { ChallengePanel } from "@/components/bots/ChallengeButtons";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { Page, Panel } from "@/components/ui/Page";
import { EmptyState, Pending } from "@/components/ui/Pending";
import { useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import { appMessages } from "@/lib/i18n/app";
import { profileMessages } from "@/lib/i18n/profile";
import { GameCards } from "./GameCards";
import { ProfileHeader } from "./ProfileHeader";

/** What anyone may know of an account or a bot: its name, and its record in each game. */
export function PublicProfile({ id }: { id: string }): ReactNode {
  const t = useMessages(profileMessages);
  const app = useMessages(appMessages);
  const { value: profile, ...asking } = useReply("/api/players/{id}", { id });

  if (asking.failure === "accounts-unavailable") return <AccountsOff why="off" />;
  if (asking.failure === "player-not-found") {
    return (
      <Notice title={t.notFound} hint={t.notFoundHint}>
        <ButtonLink variant="primary" href="/leaderboards">
          {app.leaderboards}
        </ButtonLink>
        <ButtonLink href="/">{app.home}</ButtonLink>
      </Notice>
    );
  }
  if (!profile) {
    return (
      <Page title={app.profile}>
        <h1 className="sr-only">{app.profile}</h1>
        <Panel>
          <Pending {...asking} />
        </Panel>
      </Page>
    );
  }

  return (
    <Page title={profile.player.name} className="max-w-3xl!">
      <ProfileHeader name={profile.player.name} profile={profile} />
      {profile.player.kind === "bot" && <ChallengePanel id={profile.player.id} />}
      {Object.keys(profile.games).length > 0 ? (
        <div className="flex flex-col gap-3">
          <GameCards profile={profile} open={2} />
        </div>
      ) : (
        <Panel>
          <EmptyState text={t.nothingYet} />
        </Panel>
      )}
    </Page>
  );
}
