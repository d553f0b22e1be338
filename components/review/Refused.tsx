import type { ReactNode } from "react";
import { GoHome } from "@/components/pages/failures";
import { Failed } from "@/components/replay/Failed";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import { reviewMessages } from "@/lib/i18n/review";
import type { Obstacle } from "./findMatch";

type Props = { obstacle: Obstacle; table: string; retry?(): void };

export function Refused({ obstacle, table, retry }: Props): ReactNode {
  const t = useMessages(reviewMessages);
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
  return <Failed title={t.failed} failure={obstacle} retry={retry} />;
}
