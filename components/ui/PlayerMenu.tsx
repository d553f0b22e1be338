import { Bot, KeyRound, Trophy, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { useWayBack } from "@/hooks/useWayBack";
import { appMessages } from "@/lib/i18n/app";
import { accountOf, useMe } from "@/store/me";
import { Button, ButtonLink } from "./Button";

/** The links about players: a row in a wide window, and a popover in a narrow one. */
export function PlayerMenu(): ReactNode {
  const t = useMessages(appMessages);
  const account = accountOf(useMe());
  const wayBack = useWayBack();
  const face = <UserRound className={account ? "fill-brass text-brass" : ""} />;
  return (
    <>
      <Button variant="quiet" className="lg:hidden" popoverTarget="players" aria-label={t.players}>
        {face}
      </Button>
      <div
        id="players"
        popover="auto"
        className="overflow-visible border-brass bg-lid text-on-lid open:absolute open:inset-[3.25rem_0.5rem_auto_auto] open:grid open:rounded-2xl open:border open:p-1.5! open:shadow-box open:*:justify-start lg:*:px-3 lg:not-open:static lg:not-open:flex"
      >
        <ButtonLink variant="quiet" href="/leaderboards">
          <Trophy />
          {t.leaderboards}
        </ButtonLink>
        <ButtonLink variant="quiet" href="/bots" title={t.bots}>
          <Bot />
          <span className="lg:max-xl:sr-only">{t.bots}</span>
        </ButtonLink>
        <ButtonLink variant="quiet" href="/me">
          {face}
          {t.profile}
        </ButtonLink>
        <ButtonLink
          variant="quiet"
          href={account ? "/account" : `/sign-in${wayBack}`}
          className="lg:min-w-28"
        >
          <KeyRound />
          {account ? t.account : t.signIn}
        </ButtonLink>
      </div>
    </>
  );
}
