import type { ReactNode } from "react";
import { GoHome } from "@/components/pages/failures";
import { Button, ButtonLink } from "@/components/ui/Button";
import { useFailureText } from "@/components/ui/FailureToast";
import { Notice } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { reviewMessages } from "@/lib/i18n/review";
import type { Obstacle } from "./findMatch";

type Props = { obstacle: Obstacle; table: string; retry?(): void };

export function Refused({ obstacle, table, retry }: Props): ReactNode {
  const t = useMessages(reviewMessages);
  const app = useMessages(appMessages);
  const textOf = useFailureText();
  if (obstacle === "in-play") {
    return (
      <Notice title={t.inPlay} hint={t.inPlayHint}>
        <ButtonLink variant="primary" href={table}>
          {t.backToGame}
        </ButtonLink>
        <GoHome />
      </Notice>
    );
  }
  if (obstacle === "match-not-found") {
    return (
      <Notice title={t.notFound} hint={t.notFoundHint}>
        <GoHome variant="primary" />
      </Notice>
    );
  }
  return (
    <Notice title={t.failed} hint={textOf(obstacle)}>
      <Button variant="primary" onClick={retry}>
        {app.retry}
      </Button>
      <GoHome />
    </Notice>
  );
}
