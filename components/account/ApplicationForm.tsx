import type { ReactNode } from "react";
import { create } from "zustand";
import { Field } from "@/components/ui/Field";
import { useMessages } from "@/hooks/useMessages";
import { readName } from "@/lib/api/name";
import { askForCode, type Purpose } from "@/lib/client/account";
import { api } from "@/lib/client/browserApi";
import { accept, refuse } from "@/lib/games/result";
import { entryMessages } from "@/lib/i18n/entry";
import { awaitCode, backToCode } from "@/store/challenge";
import { useMe } from "@/store/me";
import { useSettings } from "@/store/settings";
import { AccountForm } from "./AccountForm";
import { AccountNameField, PasswordField } from "./fields";
import { passwordSlip, type Outcome } from "./problems";

/** So that it need not be typed again on the way from one of these forms to another. */
export const useTypedEmail = create<string>(() => "");

async function apply(purpose: Purpose, field: (name: string) => string): Promise<Outcome> {
  const name = purpose === "register" ? readName(field("name")) : undefined;
  const email = field("email").trim();
  const password = field("password");
  if (name === null) return refuse("bad-name");
  if (!/^\S+@\S+\.\S+$/.test(email)) return refuse("bad-email");
  const slip = passwordSlip(password);
  if (slip) return refuse(slip);

  const application = { email, password, name };
  const reply = await askForCode(api, purpose, application);
  if (reply.ok) awaitCode(purpose, application, reply.value.challengeId);
  else if (reply.reason === "rate-limited" && backToCode(purpose, application)) return accept(null);
  // The address is the one field that the server reads more strictly.
  return !reply.ok && reply.reason === "invalid-request" ? refuse("bad-email") : reply;
}

/** The first step, which has a code sent. */
export function ApplicationForm({ purpose }: { purpose: Purpose }): ReactNode {
  const t = useMessages(entryMessages);
  const name = useSettings((settings) => settings.name);
  const typed = useTypedEmail();
  const email = useMe()?.email ?? typed;
  const isNew = purpose !== "login";
  return (
    <AccountForm action={t[purpose].action} onSubmit={(field) => apply(purpose, field)}>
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
        </>
      )}
    </AccountForm>
  );
}
