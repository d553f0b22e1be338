import { useState, type ReactNode } from "react";
import { create } from "zustand";
import { Field } from "@/components/ui/Field";
import { useMessages } from "@/hooks/useMessages";
import { useRequestId } from "@/hooks/useRequestId";
import { readName } from "@/lib/api/name";
import { askForCode, type Credentials, type Purpose } from "@/lib/client/account";
import { api } from "@/lib/client/api";
import { accept, refuse, type Result } from "@/lib/games/result";
import { entryMessages } from "@/lib/i18n/entry";
import { awaitCode, backToCode } from "@/store/challenge";
import { useMe } from "@/store/me";
import { useSettings } from "@/store/settings";
import { AccountForm } from "./AccountForm";
import { AccountNameField, PasswordField } from "./fields";
import { passwordSlip, type Outcome, type Problem } from "./problems";

/** So that it need not be typed again on the way from one of these forms to another. */
export const useTypedEmail = create<string>(() => "");

function readCredentials(
  purpose: Purpose,
  field: (name: string) => string,
): Result<Credentials, Problem> {
  const name = purpose === "register" ? readName(field("name")) : undefined;
  const email = field("email").trim();
  const password = field("password");
  if (name === null) return refuse("bad-name");
  if (!/^\S+@\S+\.\S+$/.test(email)) return refuse("bad-email");
  const slip = passwordSlip(password);
  if (slip) return refuse(slip);
  return accept({ email, password, name, unlockCode: field("unlockCode").trim() || undefined });
}

/** The first step, which has a code sent. */
export function ApplicationForm({ purpose }: { purpose: Purpose }): ReactNode {
  const t = useMessages(entryMessages);
  const name = useSettings((settings) => settings.name);
  const typed = useTypedEmail();
  const email = useMe()?.email ?? typed;
  const isNew = purpose !== "login";
  const idFor = useRequestId();
  /** Once a code has been mailed, the same details are a new request and no longer a retry. */
  const [mailed, setMailed] = useState(0);
  const [wasLimited, setWasLimited] = useState(false);

  async function apply(field: (name: string) => string): Promise<Outcome> {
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
    // The address is the one field that the server reads more strictly.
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
