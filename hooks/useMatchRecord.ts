import type { MatchSummary } from "@/lib/api/records";
import { useReply } from "./useReply";

/** A match that has just ended may take a moment to be recorded. */
const RETRY_DELAYS_MS = [1000, 3000, 10_000];

function againInMs(failed: boolean, tries: number): number | undefined {
  return failed ? RETRY_DELAYS_MS[tries] : undefined;
}

/** Null until the server has it. */
export function useMatchRecord(matchId: string | null): MatchSummary | null {
  const { value } = useReply<{ match: MatchSummary }>(matchId && `matches/${matchId}`, {
    againInMs,
  });
  return value?.match ?? null;
}
