import type { OnlineBotsReply } from "@/lib/api/bots";
import type { MatchSummary } from "@/lib/api/records";
import type { HealthReply, InviteReply } from "@/lib/api/schemas";
import type { StatsReply } from "@/lib/api/stats";
import { useReply, type ReplyState } from "./useReply";

/** The player's record in each game. Null until it is known; a new visitor has an empty one. */
export function useStats(): StatsReply["games"] | null {
  const { value, failure } = useReply<StatsReply>("me/stats");
  return failure === "unauthorized" ? {} : (value?.games ?? null);
}

/** True once the server has said that it has nowhere to keep rooms. */
export function useOnlineOff(): boolean {
  return useReply<HealthReply>("health").value?.status === "solo-only";
}

const REFRESH = { live: true, againInMs: () => 10_000 };

export function useOnlineBots(): ReplyState<OnlineBotsReply> {
  return useReply("bots/online", REFRESH);
}

/** Without the server's link, a host at localhost has none that a friend can open. */
function retryInvite(failed: boolean): number | undefined {
  return failed ? 3000 : undefined;
}

/** The server's link, which has its LAN address even where this tab says localhost. */
export function useInviteUrl(code: string): string {
  const { value, failure } = useReply<InviteReply>(`room/invite?code=${code}`, {
    againInMs: retryInvite,
  });
  return failure ? `${location.origin}/r/${code}` : (value?.url ?? "");
}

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
