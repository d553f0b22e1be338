import type { ReactNode } from "react";
import { GoHome } from "@/components/pages/failures";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import { useWayBack } from "@/hooks/useWayBack";
import type { Failure } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { replayMessages } from "@/lib/i18n/replay";
import { useMe } from "@/store/me";
import { Failed } from "./Failed";

export function Refused({ failure, retry }: { failure: Failure; retry(): void }): ReactNode {
  const t = useMessages(replayMessages);
  const app = useMessages(appMessages);
  const wayBack = useWayBack();
  const me = useMe();
  if (failure === "replay-not-open") {
    return (
      <Notice title={t.notOpen} hint={t.notOpenHint}>
        <GoHome variant="primary" />
      </Notice>
    );
  }
  if (failure === "replay-private") {
    return (
      <Notice title={t.private} hint={t.privateHint}>
        {me?.accounts === "ready" && me.player?.kind !== "account" && (
          <ButtonLink variant="primary" href={`/sign-in${wayBack}`}>
            {app.signIn}
          </ButtonLink>
        )}
        <GoHome />
      </Notice>
    );
  }
  if (failure === "match-not-found") {
    return (
      <Notice title={t.notFound} hint={t.notFoundHint}>
        <GoHome variant="primary" />
      </Notice>
    );
  }
  return <Failed title={t.failed} failure={failure} retry={retry} />;
}
