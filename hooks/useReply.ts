import { useEffect, useEffectEvent, useState } from "react";
import { api, urlOf, type FailureReason } from "@/lib/client/api";
import type { BarePath, GetFields, GetPath, GetReply } from "@/lib/client/endpoints";
import { onWaking } from "@/lib/client/waking";

/** `value` and `failure` are both null while the first reply is on its way. `again` refetches. */
export type ReplyState<Value> = {
  value: Value | null;
  failure: FailureReason | null;
  again(): void;
};

type Options = {
  /** Refetch whenever the tab wakes, and keep the last value through a failure. */
  live?: boolean;
  /**
   * How long to wait before refetching, while the tab is visible. Undefined stops the refetching.
   * Define the function outside the component, since a new one makes a new request.
   */
  againInMs?(failed: boolean, tries: number): number | undefined;
};

type Stored = { url: string; value: unknown; failure: FailureReason | null };

/**
 * Fetches a GET endpoint, and fetches it again when its fields change. With null for the fields it
 * fetches nothing. A failure is retried when the tab wakes or the network returns.
 */
export function useReply<Path extends BarePath>(path: Path): ReplyState<GetReply<Path>>;
export function useReply<Path extends GetPath>(
  path: Path,
  fields: GetFields<Path> | null,
  options?: Options,
): ReplyState<GetReply<Path>>;
export function useReply(
  path: GetPath,
  fields: GetFields<GetPath> | null = {},
  { live, againInMs }: Options = {},
): ReplyState<unknown> {
  const [stored, setStored] = useState<Stored | null>(null);
  const [tries, setTries] = useState(0);
  // The effect depends on the URL, because the fields are a new object at every render.
  const url = fields && urlOf(path, fields);
  const fetchReply = useEffectEvent(() => api.get(path, fields ?? {}));

  useEffect(() => {
    if (url === null) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const again = (): void => setTries(tries + 1);
    let timer: ReturnType<typeof setTimeout> | undefined;
    if (live) onWaking(again, signal);
    void fetchReply().then((reply) => {
      if (signal.aborted) return;
      setStored((last) =>
        reply.ok
          ? { url, value: reply.value, failure: null }
          : { url, value: live && last?.url === url ? last.value : null, failure: reply.reason },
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
  }, [url, live, againInMs, tries]);

  const current = stored?.url === url ? stored : null;
  return {
    value: current?.value ?? null,
    failure: current?.failure ?? null,
    again() {
      setStored((last) => last && { ...last, failure: null });
      setTries((count) => count + 1);
    },
  };
}
