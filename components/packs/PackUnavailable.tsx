import type { ReactNode } from "react";
import { GoHome } from "@/components/pages/failures";
import { Unreachable } from "@/components/pages/notices";
import { Button, ButtonLink } from "@/components/ui/Button";
import { useFailureText } from "@/components/ui/useFailureText";
import { Notice } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import type { FailureReason } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { packMessages } from "@/lib/i18n/packs";

export function arePacksOff(failure: FailureReason | null): boolean {
  return failure === "accounts-unavailable" || failure === "multiplayer-unavailable";
}

export function PacksOff(): ReactNode {
  const t = useMessages(packMessages);
  return (
    <Notice title={t.off} hint={t.offHint}>
      <GoHome variant="primary" />
    </Notice>
  );
}

type Props = {
  failure: FailureReason;
  /** The pack was asked for by its id, which only its maker can do, and not by its link. */
  asMaker?: boolean;
  again(): void;
};

/** Says why a pack could not be opened. */
export function PackUnavailable({ failure, asMaker, again }: Props): ReactNode {
  const t = useMessages(packMessages);
  const app = useMessages(appMessages);
  const textOf = useFailureText();
  if (arePacksOff(failure)) return <PacksOff />;
  if (failure === "offline") return <Unreachable retry={again} />;
  if (failure === "pack-not-found" || failure === "unauthorized") {
    return (
      <Notice title={t.missing} hint={asMaker ? t.notYoursHint : t.missingHint}>
        <ButtonLink variant="primary" href="/packs">
          {t.yours}
        </ButtonLink>
        <GoHome />
      </Notice>
    );
  }
  return (
    <Notice title={t.failed} hint={textOf(failure)}>
      <Button variant="primary" onClick={again}>
        {app.retry}
      </Button>
      <GoHome />
    </Notice>
  );
}
