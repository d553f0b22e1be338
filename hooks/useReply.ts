import { useEffect, useState } from "react";
import { api, type FailureReason } from "@/lib/client/api";
import { onWaking } from "@/lib/client/waking";

export type ReplyState<Value> = {
  value: Value | null;
  failure: FailureReason | null;
  again(): void;
};

type Upkeep = {
  /** It is asked for again whenever the tab wakes, and a failure keeps the last value. */
  live?: boolean;
  /** How long until it is asked for again while the tab is in sight, if ever. */
  againInMs?(failed: boolean, tries: number): number | undefined;
};

type Answer<Value> = { path: string; value: Value | null; failure: FailureReason | null };

/** What the API answers at a path. A failure is retried when the tab wakes or the network returns. */
export function useReply<Value>(
  path: string | null,
  { live, againInMs }: Upkeep = {},
): ReplyState<Value> {
  const [answer, setAnswer] = useState<Answer<Value> | null>(null);
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (path === null) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const again = (): void => setTries(tries + 1);
    let timer: ReturnType<typeof setTimeout> | undefined;
    if (live) onWaking(again, signal);
    void api.request<Value>(path).then((reply) => {
      if (signal.aborted) return;
      setAnswer((last) =>
        reply.ok
          ? { path, value: reply.value, failure: null }
          : { path, value: live && last?.path === path ? last.value : null, failure: reply.reason },
      );
      if (!reply.ok && !live) onWaking(again, signal);
      const ms = againInMs?.(!reply.ok, tries);
      const least = reply.ok ? 0 : (reply.retryAfterMs ?? 0);
      if (ms) timer = setTimeout(() => document.hidden || again(), Math.max(ms, least));
    });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [path, live, againInMs, tries]);

  const current = answer?.path === path ? answer : null;
  return {
    value: current?.value ?? null,
    failure: current?.failure ?? null,
    again() {
      setAnswer((last) => last && { ...last, failure: null });
      setTries((count) => count + 1);
    },
  };
}
