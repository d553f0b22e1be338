"use client";

import { useState, type ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import { ButtonLink } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { adoptFocus } from "@/components/ui/focus";
import { Heading, Page } from "@/components/ui/Page";
import { Panel } from "@/components/ui/Panel";
import { useMessages } from "@/hooks/useMessages";
import type { MeReply } from "@/lib/api/account";
import { accountMessages } from "@/lib/i18n/account";
import { appMessages } from "@/lib/i18n/app";
import { accountOf } from "@/store/me";
import { AccountsOff } from "./AccountsOff";
import { Activity } from "./Activity";
import { ChangePassword, Rename } from "./changes";
import { Data } from "./Data";
import { Identified } from "./Identified";
import { Sessions } from "./Sessions";
import { WaysIn } from "./WaysIn";

type Parting = "signedOut" | "deleted";

export function Account(): ReactNode {
  const t = useMessages(accountMessages);
  const [parting, setParting] = useState<Parting | null>(null);

  function screen(me: MeReply): ReactNode {
    const account = accountOf(me);
    if (account) {
      return (
        <Details key={account.id} name={account.name} email={me.email ?? ""} onLeft={setParting} />
      );
    }
    if (!parting && me.accounts !== "ready") return <AccountsOff why={me.accounts} />;
    return <Outside {...t[parting ?? "outside"]} open={me.accounts === "ready"} />;
  }

  return <Identified title={t.title}>{screen}</Identified>;
}

type DetailsProps = { name: string; email: string; onLeft(how: Parting): void };

function Details({ name, email, onLeft }: DetailsProps): ReactNode {
  const t = useMessages(accountMessages);
  /** Each change is a new line of activity, and some end sessions, so both lists start afresh. */
  const [changes, setChanges] = useState(0);
  const changed = (): void => setChanges((count) => count + 1);
  return (
    <Page title={t.title}>
      <div className="wrap-anywhere">
        <Heading title={t.title} hint={email} />
      </div>
      <div className="grid items-start gap-4 *:flex *:min-w-0 *:flex-col *:gap-4 sm:gap-6 sm:*:gap-6 md:grid-cols-2">
        <div>
          <Sessions changes={changes} onChanged={changed} onLeft={() => onLeft("signedOut")} />
          <Rename name={name} onChanged={changed} />
          <ChangePassword email={email} onChanged={changed} />
        </div>
        <div>
          <Activity key={changes} />
          <Data onChanged={changed} onDeleted={() => onLeft("deleted")} />
        </div>
      </div>
      <FailureToast />
    </Page>
  );
}

function Outside({ title, hint, open }: { title: string; hint: string; open: boolean }): ReactNode {
  const app = useMessages(appMessages);
  return (
    <Page title={title} className="items-center justify-center">
      <Panel className="flex w-full max-w-xl flex-col items-center gap-5 py-7 sm:py-10">
        <StillLife className="w-56" />
        <div ref={adoptFocus} tabIndex={-1} className="outline-none">
          <Heading title={title} hint={hint} />
        </div>
        <div className="flex w-full max-w-80 flex-col gap-3">
          {open && <WaysIn />}
          <ButtonLink variant="quiet" href="/">
            {app.home}
          </ButtonLink>
        </div>
      </Panel>
    </Page>
  );
}
