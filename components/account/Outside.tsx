import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { WaysIn } from "./WaysIn";

type Props = {
  title: string;
  hint: string;
  /** Accounts can be entered. */
  open: boolean;
  returning?: boolean;
};

/** In place of an account's page, for someone who is not signed in. */
export function Outside({ title, hint, open, returning }: Props): ReactNode {
  const app = useMessages(appMessages);
  return (
    <Notice calm title={title} hint={hint}>
      {open && <WaysIn returning={returning} />}
      <ButtonLink variant="quiet" href="/">
        {app.home}
      </ButtonLink>
    </Notice>
  );
}
