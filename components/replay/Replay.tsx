"use client";

import { useEffect, useState, type ReactNode } from "react";
import { replayBox } from "@/components/catalog/replays";
import { Button, ButtonLink } from "@/components/ui/Button";
import { useFailureText } from "@/components/ui/FailureToast";
import { Loading, Notice } from "@/components/ui/Notice";
import { useLoaded } from "@/hooks/useLoaded";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useWayBack } from "@/hooks/useWayBack";
import type { ReplayReply } from "@/lib/api/records";
import type { Failure, Reply } from "@/lib/client/api";
import { api } from "@/lib/client/browserApi";
import { appMessages } from "@/lib/i18n/app";
import { replayMessages } from "@/lib/i18n/replay";
import { useMe } from "@/store/me";
import { Viewer } from "./Viewer";

export function Replay({ matchId }: { matchId: string }): ReactNode {
  const [reply, setReply] = useState<Reply<ReplayReply> | null>(null);
  const [tries, setTries] = useState(0);
  // A frame holds texts, so a new language needs new frames.
  const locale = useLocale();

  useEffect(() => {
    let wanted = true;
    void api
      .request<ReplayReply>(`matches/${encodeURIComponent(matchId)}/replay`)
      .then((answer) => wanted && setReply((last) => (last?.ok && !answer.ok ? last : answer)));
    return () => void (wanted = false);
  }, [matchId, locale, tries]);

  function retry(): void {
    setReply(null);
    setTries(tries + 1);
  }

  if (!reply) return <Loading />;
  return reply.ok ? <Loaded {...reply.value} /> : <Failed failure={reply.reason} retry={retry} />;
}

function Loaded(replay: ReplayReply): ReactNode {
  const box = replayBox(replay.match.game);
  const { name } = useMessages(box.texts);
  const replayer = useLoaded(box.loadReplay);
  return replayer ? <Viewer {...replay} name={name} replayer={replayer} /> : <Loading />;
}

function Failed({ failure, retry }: { failure: Failure; retry(): void }): ReactNode {
  const t = useMessages(replayMessages);
  const app = useMessages(appMessages);
  const textOf = useFailureText();
  const wayBack = useWayBack();
  const me = useMe();
  if (failure === "replay-not-open") {
    return (
      <Notice title={t.notOpen} hint={t.notOpenHint}>
        <ButtonLink variant="primary" href="/daily/versus">
          {t.playDaily}
        </ButtonLink>
        <ButtonLink href="/">{app.home}</ButtonLink>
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
        <ButtonLink href="/">{app.home}</ButtonLink>
      </Notice>
    );
  }
  const missing = failure === "match-not-found";
  return (
    <Notice
      title={missing ? t.notFound : t.failed}
      hint={missing ? t.notFoundHint : textOf(failure)}
    >
      {!missing && (
        <Button variant="primary" onClick={retry}>
          {app.retry}
        </Button>
      )}
      <ButtonLink variant={missing ? "primary" : "secondary"} href="/">
        {app.home}
      </ButtonLink>
    </Notice>
  );
}
