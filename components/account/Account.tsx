"use client";

import { Bot } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, ButtonLink, Link } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import type { MeReply } from "@/lib/api/account";
import { readName } from "@/lib/api/name";
import { exportAccount, postPassword } from "@/lib/client/account";
import { api } from "@/lib/client/api";
import { download } from "@/lib/client/download";
import { refuse } from "@/lib/games/result";
import { accountMessages } from "@/lib/i18n/account";
import { appMessages } from "@/lib/i18n/app";
import { entryMessages } from "@/lib/i18n/entry";
import { accountOf, refreshMe } from "@/store/me";
import { AccountForm, passwordError, type FormResult } from "./AccountForm";
import { Activity } from "./Activity";
import { AccountNameField, CurrentPassword, PasswordDialog, PasswordField } from "./fields";
import { AccountsOff, SignInRequired } from "./notices";
import { Sessions } from "./Sessions";
import { clearEndedSession } from "./SignOut";
import { WithMe } from "./WithMe";

type Departure = "signedOut" | "deleted";

export function Account(): ReactNode {
  const t = useMessages(accountMessages);
  const [departure, setDeparture] = useState<Departure | null>(null);

  function screen(me: MeReply): ReactNode {
    const account = accountOf(me);
    if (account) {
      return (
        <AccountDetails
          key={account.id}
          name={account.name}
          email={me.email ?? ""}
          onLeft={setDeparture}
        />
      );
    }
    if (!departure && me.accounts !== "ready") return <AccountsOff why={me.accounts} />;
    return (
      <SignInRequired
        {...t[departure ?? "outside"]}
        open={me.accounts === "ready"}
        returning={departure !== "deleted"}
      />
    );
  }

  return <WithMe title={t.title}>{screen}</WithMe>;
}

type DetailsProps = { name: string; email: string; onLeft(how: Departure): void };

function AccountDetails({ name, email, onLeft }: DetailsProps): ReactNode {
  const t = useMessages(accountMessages);
  const app = useMessages(appMessages);
  /**
   * Counts changes, to reload the activity and the sessions: a change adds to one, and may shorten
   * the other.
   */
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
          <DataPanel onChanged={changed} onDeleted={() => onLeft("deleted")} />
        </div>
      </div>
      <FailureToast />
    </Page>
  );
}

type Props = { onChanged(): void; onDeleted(): void };

/** Exports the account's data, or deletes the account. */
function DataPanel({ onChanged, onDeleted }: Props): ReactNode {
  const t = useMessages(accountMessages);
  const [deleting, setDeleting] = useState(false);

  async function save(): Promise<FormResult> {
    const reply = await exportAccount(api);
    if (!reply.ok) return reply;
    download("sobremesa.json", JSON.stringify(reply.value, null, 2));
    onChanged();
    return reply;
  }

  async function erase(password: string): Promise<FormResult> {
    const reply = await postPassword(api, "/api/account/delete", { password });
    if (reply.ok) await clearEndedSession("deleted").then(onDeleted);
    return reply;
  }

  return (
    <Panel title={t.data}>
      <div className="flex flex-col gap-3">
        <p className="text-ink-soft">{t.dataHint}</p>
        <AccountForm action={t.download} variant="secondary" onSubmit={save} />
        <Button variant="quiet" className="text-danger" onClick={() => setDeleting(true)}>
          {t.delete}
        </Button>
      </div>
      {deleting && (
        <PasswordDialog
          title={t.deleteTitle}
          action={t.deleteForGood}
          onConfirm={erase}
          onClose={() => setDeleting(false)}
        >
          <ul className="flex list-disc flex-col gap-1.5 pl-5">
            {t.consequences.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </PasswordDialog>
      )}
    </Panel>
  );
}

function Rename({ name, onChanged }: { name: string; onChanged(): void }): ReactNode {
  const t = useMessages(accountMessages);

  async function rename(field: (name: string) => string): Promise<FormResult> {
    const chosen = readName(field("name"));
    if (!chosen) return refuse("bad-name");
    const reply = await api.post("/api/account/name", { name: chosen });
    if (reply.ok) await refreshMe().then(onChanged);
    return reply;
  }

  return (
    <Panel title={t.name}>
      <AccountForm action={t.rename} variant="secondary" done={t.renamed} onSubmit={rename}>
        {(errorIn) => <AccountNameField defaultValue={name} error={errorIn("name")} />}
      </AccountForm>
    </Panel>
  );
}

function ChangePassword({ email, onChanged }: { email: string; onChanged(): void }): ReactNode {
  const t = useMessages(accountMessages);
  const entry = useMessages(entryMessages);

  async function change(
    field: (name: string) => string,
    form: HTMLFormElement,
  ): Promise<FormResult> {
    const [current, password] = [field("current"), field("password")];
    const error = passwordError(current) ? "wrong-password" : passwordError(password);
    if (error) return refuse(error);
    const reply = await postPassword(api, "/api/account/password", { current, password });
    if (!reply.ok) return reply;
    form.reset();
    onChanged();
    return reply;
  }

  return (
    <Panel title={entry.password}>
      <AccountForm
        action={t.changePassword}
        variant="secondary"
        done={t.passwordChanged}
        onSubmit={change}
      >
        {(errorIn) => (
          <>
            <CurrentPassword email={email} error={errorIn("current")} />
            <PasswordField
              name="password"
              label={entry.newPassword}
              hint={entry.passwordHint}
              error={errorIn("password")}
              autoComplete="new-password"
            />
          </>
        )}
      </AccountForm>
      <Link
        href="/reset?next=/account"
        className="mt-2 -mb-2 block rounded-lg py-2.5 text-center font-bold text-brass-ink underline underline-offset-4"
      >
        {entry.reset.link}
      </Link>
    </Panel>
  );
}
