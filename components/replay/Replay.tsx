"use client";

import { useCallback, type ReactNode } from "react";
import { gameInfo } from "@/components/catalog/games";
import { loadReplayer } from "@/components/catalog/replays";
import { GoHome } from "@/components/pages/failures";
import { ButtonLink } from "@/components/ui/Button";
import { Loading, Notice } from "@/components/ui/Notice";
import { useLoaded } from "@/hooks/useLoaded";
import { useMessages } from "@/hooks/useMessages";
import { useReturnQuery } from "@/hooks/useReturnQuery";
import type { ReplayReply } from "@/lib/api/records";
import { api, type FailureReason } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { replayMessages } from "@/lib/i18n/replay";
import { useMe } from "@/store/me";
import { Failed, fetchReplay, useMatch } from "./useMatch";
import { Viewer } from "./Viewer";

export function Replay({ matchId }: { matchId: string }): ReactNode {
  const { answer, retry } = useMatch(useCallback(() => fetchReplay(api, matchId), [matchId]));
  if (!answer) return <Loading />;
  return answer.ok ? (
    <LoadedReplay {...answer.value} />
  ) : (
    <Refused failure={answer.reason} retry={retry} />
  );
}

function LoadedReplay(replay: ReplayReply): ReactNode {
  const { game } = replay.match;
  const { name } = useMessages(gameInfo(game).texts);
  const replayer = useLoaded(useCallback(() => loadReplayer(game), [game]));
  return replayer ? <Viewer {...replay} name={name} replayer={replayer} /> : <Loading />;
}

function Refused({ failure, retry }: { failure: FailureReason; retry(): void }): ReactNode {
  const t = useMessages(replayMessages);
  const app = useMessages(appMessages);
  const returnQuery = useReturnQuery();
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
          <ButtonLink variant="primary" href={`/sign-in${returnQuery}`}>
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
