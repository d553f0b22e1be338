"use client";

import { KeyRound, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Identified } from "@/components/account/Identified";
import { SignOut } from "@/components/account/SignOut";
import { WaysIn } from "@/components/account/WaysIn";
import { ButtonLink } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Page } from "@/components/ui/Page";
import { Panel } from "@/components/ui/Panel";
import { Pending } from "@/components/ui/Pending";
import { useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import type { MeReply } from "@/lib/api/account";
import { appMessages } from "@/lib/i18n/app";
import { playerNames } from "@/lib/i18n/players";
import { profileMessages } from "@/lib/i18n/profile";
import { useSettings } from "@/store/settings";
import { useUploads } from "@/store/uploads";
import { Banner } from "./Banner";
import { Games } from "./Games";
import { History, Unplayed } from "./History";

export function OwnProfile(): ReactNode {
  const app = useMessages(appMessages);
  // A game from this device may reach the server after the profile has been read.
  const sent = useUploads(({ games }) => games.findLast(({ replayId }) => replayId)?.id);
  return (
    <Identified title={app.profile}>
      {(me) => <Own key={`${me.player?.id} ${sent}`} me={me} />}
    </Identified>
  );
}

function Own({ me: { player, accounts } }: { me: MeReply }): ReactNode {
  const app = useMessages(appMessages);
  const { guest } = useMessages(playerNames);
  const stored = useSettings(({ name }) => name);
  const { value: profile, ...asking } = useReply("/api/players/{id}", player && { id: player.id });
  const hasRecord = profile && Object.keys(profile.games).length > 0;
  return (
    <Page title={app.profile}>
      <Banner
        name={player?.name ?? (stored || guest)}
        profile={profile}
        guest={player?.kind !== "account"}
      >
        {player?.kind === "account" ? (
          <Manage id={player.id} />
        ) : (
          accounts === "ready" && <Invitation />
        )}
      </Banner>
      {!player && (
        <Panel>
          <Unplayed />
        </Panel>
      )}
      {player && !profile && (
        <Panel>
          <Pending {...asking} />
        </Panel>
      )}
      {profile && (
        <div className={`grid items-start gap-4 sm:gap-6 ${hasRecord ? "lg:grid-cols-2" : ""}`}>
          {hasRecord && (
            <div className="flex min-w-0 flex-col gap-3">
              <Games profile={profile} open={1} />
            </div>
          )}
          <History />
        </div>
      )}
      <FailureToast />
    </Page>
  );
}

function Manage({ id }: { id: string }): ReactNode {
  const t = useMessages(profileMessages);
  const app = useMessages(appMessages);
  return (
    <div className="flex flex-wrap gap-2.5 *:flex-auto md:max-lg:max-w-80">
      <ButtonLink href="/account">
        <KeyRound />
        {app.account}
      </ButtonLink>
      <SignOut />
      <ButtonLink variant="quiet" href={`/u/${id}`} className="lg:order-first">
        <Users />
        {t.publicProfile}
      </ButtonLink>
    </div>
  );
}

function Invitation(): ReactNode {
  const t = useMessages(profileMessages);
  return (
    <div className="flex flex-col gap-3 md:w-96">
      <p className="text-on-lid-soft">{t.invitation}</p>
      <div className="flex flex-wrap gap-2.5 *:flex-auto *:px-3">
        <WaysIn />
      </div>
    </div>
  );
}
