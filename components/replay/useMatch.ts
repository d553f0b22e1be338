import { useEffect, useState } from "react";
import { useLocale } from "@/hooks/useMessages";
import { onWaking } from "@/lib/client/waking";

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
