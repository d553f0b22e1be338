"use client";

import { ChartSpline, Luggage, MonitorSmartphone } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { create } from "zustand";
import { Medal } from "@/components/art/Medal";
import { Link } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import { Loading } from "@/components/ui/Notice";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { useRequestId } from "@/hooks/useRequestId";
import { useReturnQuery } from "@/hooks/useReturnQuery";
import { readName } from "@/lib/api/name";
import { askForCode, type Credentials, type Purpose } from "@/lib/client/account";
import { api } from "@/lib/client/api";
import { returnPath } from "@/lib/client/returnPath";
import { accept, refuse, type Result } from "@/lib/games/result";
import { entryMessages } from "@/lib/i18n/entry";
import { awaitCode, backToCode, dropChallenge, useChallenge } from "@/store/challenge";
import { accountOf, refreshMe, useMe } from "@/store/me";
import { useSettings } from "@/store/settings";
import { AccountForm, passwordError, type FormResult, type Problem } from "./AccountForm";
import { CodeForm } from "./CodeForm";
import { AccountNameField, PasswordField } from "./fields";
import { AccountsOff, AUTH_PATHS } from "./notices";

const OTHER_PURPOSES: Record<Purpose, Purpose[]> = {
  login: ["reset", "register"],
  register: ["login"],
  reset: ["login"],
};

const PERK_ICONS = [
  ["along", Luggage],
  ["anywhere", MonitorSmartphone],
  ["rated", ChartSpline],
] as const;

/**
 * The email address typed last, so that it carries over between signing in, registering and
 * resetting.
 */
const useTypedEmail = create<string>(() => "");

/** The page for signing in, registering or resetting a password: a form, and then the mailed code. */
export function AuthPage({ purpose }: { purpose: Purpose }): ReactNode {
  const t = useMessages(entryMessages);
  const router = useRouter();
  const returnQuery = useReturnQuery();
  const me = useMe();
  const waiting = useChallenge(({ challenge, step }) =>
    challenge?.purpose === purpose && step !== "form" ? challenge : null,
  );
  const [entered, setEntered] = useState(false);
  // Someone who is signed in may still have forgotten their password.
  const isSignedIn = entered || (accountOf(me) !== null && purpose !== "reset");

  useEffect(() => {
    if (isSignedIn) router.replace(returnPath(new URLSearchParams(location.search).get("next")));
  }, [isSignedIn, router]);

  async function finish(): Promise<void> {
    await refreshMe();
    setEntered(true);
    dropChallenge();
    useTypedEmail.setState("", true);
  }

  if (isSignedIn) return <Loading />;
  if (me && me.accounts !== "ready") return <AccountsOff why={me.accounts} />;
  const { title, hint } = waiting ? t.checking : t[purpose];
  return (
    <Page title={title} isEntry>
      <Heading title={title} hint={hint} />
      <div className="mx-auto grid w-full max-w-md gap-4 sm:gap-6 md:max-w-4xl md:grid-cols-2">
        <Panel>
          {waiting && <CodeForm challenge={waiting} onEntered={finish} />}
          <div hidden={waiting !== null}>
            <CredentialsForm purpose={purpose} />
            <div className="mt-4 flex flex-col border-t border-line pt-2 text-center">
              {OTHER_PURPOSES[purpose].map((other) => (
                <Link
                  key={other}
                  href={AUTH_PATHS[other] + returnQuery}
                  className="rounded-lg py-2.5 font-bold text-brass-ink underline underline-offset-4"
                >
                  {t[other].link}
                </Link>
              ))}
            </div>
          </div>
        </Panel>
        <Perks />
      </div>
    </Page>
  );
}

/** The first step: it takes an address and a password, and has a code mailed. */
function CredentialsForm({ purpose }: { purpose: Purpose }): ReactNode {
  const t = useMessages(entryMessages);
  const name = useSettings((settings) => settings.name);
  const typed = useTypedEmail();
  const email = useMe()?.email ?? typed;
  const isNew = purpose !== "login";
  const idFor = useRequestId();
  /**
   * Counts the codes mailed. It goes into the request id, so that the same details typed again are
   * no retry.
   */
  const [mailed, setMailed] = useState(0);
  const [wasLimited, setWasLimited] = useState(false);

  async function apply(field: (name: string) => string): Promise<FormResult> {
    const read = readCredentials(purpose, field);
    if (!read.ok) return read;
    const credentials = read.value;
    const id = idFor({ ...credentials, mailed });
    const reply = await askForCode(api, purpose, { ...credentials, id });
    if (reply.ok) {
      setMailed(mailed + 1);
      awaitCode(purpose, credentials, reply.value.challengeId);
    } else if (reply.reason === "rate-limited") {
      setWasLimited(true);
      if (backToCode(purpose, credentials)) return accept(null);
    }
    // The address is the only field that the server checks more strictly than this form does.
    return !reply.ok && reply.reason === "invalid-request" ? refuse("bad-email") : reply;
  }

  return (
    <AccountForm action={t[purpose].action} onSubmit={apply}>
      {(errorIn) => (
        <>
          {purpose === "register" && (
            <AccountNameField defaultValue={name} error={errorIn("name")} />
          )}
          <Field
            name="email"
            type="email"
            label={t.email}
            hint={purpose === "register" ? t.emailHint : undefined}
            error={errorIn("email")}
            defaultValue={email}
            onBlur={(event) => useTypedEmail.setState(event.target.value, true)}
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            required
          />
          <PasswordField
            name="password"
            label={purpose === "reset" ? t.newPassword : t.password}
            hint={isNew ? t.passwordHint : undefined}
            error={errorIn("password")}
            autoComplete={isNew ? "new-password" : "current-password"}
          />
          {wasLimited && (
            <Field
              name="unlockCode"
              label={t.unlockCode}
              hint={t.unlockHint}
              error={errorIn("unlockCode")}
              maxLength={64}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
          )}
        </>
      )}
    </AccountForm>
  );
}

function readCredentials(
  purpose: Purpose,
  field: (name: string) => string,
): Result<Credentials, Problem> {
  const name = purpose === "register" ? readName(field("name")) : undefined;
  const email = field("email").trim();
  const password = field("password");
  if (name === null) return refuse("bad-name");
  if (!/^\S+@\S+\.\S+$/.test(email)) return refuse("bad-email");
  const error = passwordError(password);
  if (error) return refuse(error);
  return accept({ email, password, name, unlockCode: field("unlockCode").trim() || undefined });
}

/** Lists what an account gives its player. */
function Perks(): ReactNode {
  const { perks } = useMessages(entryMessages);
  return (
    <section className="navy-card flex flex-col items-center justify-center gap-4 p-6 sm:p-8">
      <Medal result="won" className="w-14 md:w-20" />
      <h2 className="text-center font-display text-xl font-bold text-balance">{perks.title}</h2>
      <ul className="flex flex-col gap-3 text-on-navy-soft">
        {PERK_ICONS.map(([perk, Icon]) => (
          <li key={perk} className="flex gap-3">
            <Icon className="shrink-0 text-brass-light" />
            {perks[perk]}
          </li>
        ))}
      </ul>
    </section>
  );
}
