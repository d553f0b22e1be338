"use client";

import { Bot } from "lucide-react";
import { useState, type ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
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
import { Outside } from "./Outside";
import { Sessions } from "./Sessions";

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
    return (
      <Outside
        {...t[parting ?? "outside"]}
        open={me.accounts === "ready"}
        returning={parting !== "deleted"}
      />
    );
  }

  return <Identified title={t.title}>{screen}</Identified>;
}

type DetailsProps = { name: string; email: string; onLeft(how: Parting): void };

function Details({ name, email, onLeft }: DetailsProps): ReactNode {
  const t = useMessages(accountMessages);
  const app = useMessages(appMessages);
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
          <Panel title={app.bots}>
            <p className="mb-3 text-ink-soft">{t.botsHint}</p>
            <ButtonLink href="/account/bots" className="w-full">
              <Bot />
              {t.bots}
            </ButtonLink>
          </Panel>
          <Activity key={changes} />
          <Data onChanged={changed} onDeleted={() => onLeft("deleted")} />
        </div>
      </div>
      <FailureToast />
    </Page>
  );
}
