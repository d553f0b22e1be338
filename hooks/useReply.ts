import { useEffect, useState } from "react";
import type { Failure, Reply } from "@/lib/client/api";
import { api } from "@/lib/client/browserApi";

export type Asked<Value> = { value: Value | null; failure: Failure | null; again(): void };

/** What the API answers at a path. A failure is retried when the network returns. */
export function useReply<Value>(path: string | null): Asked<Value> {
  const [answer, setAnswer] = useState<{ path: string; reply: Reply<Value> } | null>(null);
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (path === null) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    void api.request<Value>(path).then((reply) => {
      if (signal.aborted) return;
      setAnswer({ path, reply });
      if (reply.ok) return;
      addEventListener("online", () => setTries(tries + 1), { signal });
    });
    return () => listening.abort();
  }, [path, tries]);

  const reply = answer?.path === path ? answer.reply : null;
  return {
    value: reply?.ok ? reply.value : null,
    failure: reply?.ok === false ? reply.reason : null,
    again() {
      if (!reply?.ok) setAnswer(null);
      setTries((count) => count + 1);
    },
  };
}
