import { useEffect, useState, type ReactNode } from "react";
import { GoHome } from "@/components/pages/failures";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useFailureText } from "@/components/ui/useFailureText";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { ReplayReply } from "@/lib/api/records";
import type { Api, FailureReason, Reply } from "@/lib/client/api";
import { onWaking } from "@/lib/client/waking";
import { accept } from "@/lib/games/result";
import { appMessages } from "@/lib/i18n/app";

type Asked<Answer> = { answer: Answer | null; retry(): void };

/**
 * Fetches a finished match. Views hold translated texts, so a change of language fetches it again,
 * keeping the old one on failure. A failure is retried when the tab wakes or the network returns.
 */
export function useMatch<Answer extends { ok: boolean }>(
  ask: () => Promise<Answer>,
): Asked<Answer> {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [tries, setTries] = useState(0);
  const locale = useLocale();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    void ask().then((given) => {
      if (signal.aborted) return;
      setAnswer((last) => (last?.ok && !given.ok ? last : given));
      if (!given.ok) onWaking(() => setTries(tries + 1), signal);
    });
    return () => listening.abort();
  }, [ask, locale, tries]);

  return {
    answer,
    retry() {
      setAnswer(null);
      setTries(tries + 1);
    },
  };
}

export type Server = Pick<Api, "get">;

/** Fetches a replay in parts, because a long match can exceed some hosts' limit on one response. */
export async function fetchReplay(
  server: Server,
  matchId: string,
  from = 0,
): Promise<Reply<ReplayReply>> {
  const part = await server.get("/api/matches/{matchId}/replay", { matchId, from });
  if (!part.ok || !part.value.next) return part;
  const rest = await fetchReplay(server, matchId, part.value.next);
  if (!rest.ok) return rest;
  return accept({ ...rest.value, frames: [...part.value.frames, ...rest.value.frames] });
}

type Props = { title: string; failure: FailureReason; retry?(): void };

/** The screen for a match that failed to load, with a button to try again. */
export function Failed({ title, failure, retry }: Props): ReactNode {
  const app = useMessages(appMessages);
  const textOf = useFailureText();
  return (
    <Notice title={title} hint={textOf(failure)}>
      <Button variant="primary" onClick={retry}>
        {app.retry}
      </Button>
      <GoHome />
    </Notice>
  );
}
