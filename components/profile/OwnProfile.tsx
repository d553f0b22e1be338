"use client";

import { ClipboardList, KeyRound, Layers, Users } from "lucide-react";
import type { ReactNode } from "react";
import { SignInLinks } from "@/components/account/notices";
import { SignOut } from "@/components/account/SignOut";
import { WithMe } from "@/components/account/WithMe";
import { RECORDS } from "@/components/catalog/records";
import { ButtonLink } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Page, Panel } from "@/components/ui/Page";
import { Paged } from "@/components/ui/Paged";
import { EmptyState, Pending } from "@/components/ui/Pending";
import { Select } from "@/components/ui/Select";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import { useUrlQuery } from "@/hooks/useUrlQuery";
import type { MeReply } from "@/lib/api/account";
import { appMessages } from "@/lib/i18n/app";
import { playerNames } from "@/lib/i18n/players";
import { profileMessages } from "@/lib/i18n/profile";
import { RESULTS } from "@/lib/rooms/career";
import { useSettings } from "@/store/settings";
import { useUploads } from "@/store/uploads";
import { GameCards } from "./GameCards";
import { MatchRow } from "./MatchRow";
import { ProfileHeader } from "./ProfileHeader";

const PAGE_SIZE = 10;

export function OwnProfile(): ReactNode {
  const app = useMessages(appMessages);
  // The profile is keyed by the last upload, since an offline game may reach the server after it
  // was read.
  const sent = useUploads(({ games }) => games.findLast(({ replayId }) => replayId)?.id);
  return (
    <WithMe title={app.profile}>
      {(me) => <Profile key={`${me.player?.id} ${sent}`} me={me} />}
    </WithMe>
  );
}

function Profile({ me: { player, accounts } }: { me: MeReply }): ReactNode {
  const app = useMessages(appMessages);
  const { guest } = useMessages(playerNames);
  const stored = useSettings(({ name }) => name);
  const { value: profile, ...asking } = useReply("/api/players/{id}", player && { id: player.id });
  const hasRecord = profile && Object.keys(profile.games).length > 0;
  return (
    <Page title={app.profile}>
      <ProfileHeader
        name={player?.name ?? (stored || guest)}
        profile={profile}
        guest={player?.kind !== "account"}
      >
        {player?.kind === "account" ? (
          <AccountLinks id={player.id} />
        ) : (
          accounts === "ready" && <SignInOffer />
        )}
      </ProfileHeader>
      <div className="flex gap-3 *:flex-1 sm:self-center sm:*:w-52 sm:*:flex-none">
        <ButtonLink href="/packs">
          <Layers />
          {app.packs}
        </ButtonLink>
        <ButtonLink href="/reports">
          <ClipboardList />
          {app.reports}
        </ButtonLink>
      </div>
      {!player && (
        <Panel>
          <NoMatches />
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
              <GameCards profile={profile} open={1} />
            </div>
          )}
          <History />
        </div>
      )}
      <FailureToast />
    </Page>
  );
}

function AccountLinks({ id }: { id: string }): ReactNode {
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

function SignInOffer(): ReactNode {
  const t = useMessages(profileMessages);
  return (
    <div className="flex flex-col gap-3 md:w-96">
      <p className="text-on-navy-soft">{t.invitation}</p>
      <div className="flex flex-wrap gap-2.5 *:flex-auto *:px-3">
        <SignInLinks />
      </div>
    </div>
  );
}

/** The player's matches. The filters are in the address, so that Back from a replay restores them. */
function History(): ReactNode {
  const t = useMessages(profileMessages);
  const locale = useLocale();
  const [query, change] = useUrlQuery();
  const game = RECORDS.find(({ id }) => id === query.get("game"))?.id;
  const result = RESULTS.find((each) => each === query.get("result"));
  const rated = [true, false].find((each) => String(each) === query.get("rated"));
  const filters = [
    {
      name: "game",
      value: game,
      options: RECORDS.map(({ id, name }) => ({ value: id, label: name[locale] })),
    },
    {
      name: "result",
      value: result,
      options: RESULTS.map((value) => ({ value, label: t.tally[value] })),
    },
    {
      name: "rated",
      value: rated?.toString(),
      options: [
        { value: "true", label: t.rated },
        { value: "false", label: t.unrated },
      ],
    },
  ] as const;

  return (
    <Panel title={t.history}>
      <div className="mb-2 grid grid-cols-2 gap-2 text-sm max-sm:*:first:col-span-2 sm:grid-cols-3">
        {filters.map(({ name, options, value }) => (
          <Select
            key={name}
            label={t.filters[name]}
            options={[{ value: "", label: t.any[name] }, ...options]}
            value={value ?? ""}
            onChange={(picked) => change(name, picked)}
          />
        ))}
      </div>
      <Paged
        path="/api/me/history"
        query={{ limit: PAGE_SIZE, game, result, rated }}
        label={t.history}
        rows={({ matches }) => matches.map((match) => <MatchRow key={match.id} match={match} />)}
        empty={
          filters.some(({ value }) => value) ? <EmptyState text={t.noneMatch} /> : <NoMatches />
        }
      />
    </Panel>
  );
}

function NoMatches(): ReactNode {
  const t = useMessages(profileMessages);
  return (
    <EmptyState text={t.unplayed}>
      <ButtonLink href="/">{t.chooseGame}</ButtonLink>
    </EmptyState>
  );
}
