import { useEffect, useState } from "react";
import type { MatchSummary } from "@/lib/api/records";
import { api } from "@/lib/client/browserApi";

/** A match that has just ended may take a moment to be recorded. */
const RETRY_DELAYS_MS = [1000, 3000, 10_000];

/** Null until the server has it. */
export function useMatchRecord(matchId: string | null): MatchSummary | null {
  const [record, setRecord] = useState<MatchSummary | null>(null);
  useEffect(() => {
    let wanted = matchId !== null;
    async function ask([delay, ...later]: number[]): Promise<void> {
      if (!wanted) return;
      const reply = await api.request<{ match: MatchSummary }>(`matches/${matchId}`);
      if (reply.ok) setRecord(reply.value.match);
      else if (delay) setTimeout(() => void ask(later), delay);
    }
    void ask(RETRY_DELAYS_MS);
    return () => void (wanted = false);
  }, [matchId]);
  return record?.id === matchId ? record : null;
}
