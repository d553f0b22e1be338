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
 * Fetches a finished match. Its views hold texts, so a new language fetches it again, and keeps
 * what it had if that fails. A failure is retried when the tab wakes or the network returns.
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

/** In parts, since a long match with many players is more than some hosts allow one reply. */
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

/** A match that did not arrive, and that another try may bring. */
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
