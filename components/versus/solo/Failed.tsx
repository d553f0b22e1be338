import type { ReactNode } from "react";
import { OnlineOff, Unreachable } from "@/components/pages/notices";
import { Button, ButtonLink } from "@/components/ui/Button";
import { useFailureText } from "@/components/ui/useFailureText";
import { Notice } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import type { FailureReason } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { isExpired } from "./useSoloRoom";

type Props = { failure: FailureReason; hub?: string; retry(): void };

/** Says why there is no game to show, and offers a way forward. */
export function Failed({ failure, hub = "/versus", retry }: Props): ReactNode {
  const t = useMessages(soloMessages);
  const app = useMessages(appMessages);
  const textOf = useFailureText();
  if (failure === "multiplayer-unavailable") return <OnlineOff />;
  if (failure === "offline") return <Unreachable retry={retry} />;

  const expired = isExpired(failure);
  return (
    <Notice
      title={expired ? t.expired : t.cannotDeal}
      hint={expired ? t.expiredHint : textOf(failure)}
    >
      {!failure.startsWith("pack-") && (
        <Button variant="primary" onClick={retry}>
          {expired ? t.newGame : app.retry}
        </Button>
      )}
      <ButtonLink href={hub}>{t.allModes}</ButtonLink>
    </Notice>
  );
}
