import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import { accountErrors } from "@/lib/i18n/account-errors";
import { entryMessages } from "@/lib/i18n/entry";

const REASONS = { off: "accounts-unavailable", "no-mail": "mail-unavailable" } as const;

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
