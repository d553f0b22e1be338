import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import { useReturnQuery } from "@/hooks/useReturnQuery";
import { accountErrors } from "@/lib/i18n/account-errors";
import { appMessages } from "@/lib/i18n/app";
import { entryMessages } from "@/lib/i18n/entry";

export const AUTH_PATHS = { login: "/sign-in", register: "/register", reset: "/reset" };

const REASONS = { off: "accounts-unavailable", "no-mail": "mail-unavailable" } as const;

/** Says why this site has no accounts: it has no database, or cannot send mail. */
export function AccountsOff({ why }: { why: keyof typeof REASONS }): ReactNode {
  const t = useMessages(entryMessages);
  return (
    <Notice title={t.closed[why]} hint={useMessages(accountErrors)[REASONS[why]]}>
      <ButtonLink variant="primary" href="/">
        {t.playAsGuest}
      </ButtonLink>
    </Notice>
  );
}

type Props = {
  title: string;
  hint: string;
  /** Whether this site lets anyone sign in now. */
  open: boolean;
  returning?: boolean;
};

/** Replaces an account's page for someone who is not signed in. */
export function SignInRequired({ title, hint, open, returning }: Props): ReactNode {
  const app = useMessages(appMessages);
  return (
    <Notice calm title={title} hint={hint}>
      {open && <SignInLinks returning={returning} />}
      <ButtonLink variant="quiet" href="/">
        {app.home}
      </ButtonLink>
    </Notice>
  );
}

/**
 * Links to register and to sign in, which both lead back here. For someone `returning`, signing in
 * comes first.
 */
export function SignInLinks({ returning = false }: { returning?: boolean }): ReactNode {
  const t = useMessages(entryMessages);
  const returnQuery = useReturnQuery();
  const purposes = returning ? (["login", "register"] as const) : (["register", "login"] as const);
  return purposes.map((purpose, index) => (
    <ButtonLink
      key={purpose}
      variant={index === 0 ? "primary" : "secondary"}
      href={AUTH_PATHS[purpose] + returnQuery}
    >
      {t[purpose].title}
    </ButtonLink>
  ));
}
