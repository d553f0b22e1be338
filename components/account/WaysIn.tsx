import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { useWayBack } from "@/hooks/useWayBack";
import { entryMessages } from "@/lib/i18n/entry";

/** The two ways into an account, and back to this page. */
export function WaysIn(): ReactNode {
  const t = useMessages(entryMessages);
  const wayBack = useWayBack();
  return (
    <>
      <ButtonLink variant="primary" href={`/register${wayBack}`}>
        {t.register.title}
      </ButtonLink>
      <ButtonLink href={`/sign-in${wayBack}`}>{t.login.title}</ButtonLink>
    </>
  );
}
