import type { MatchSummary } from "@/lib/api/records";
import type { GetReply } from "@/lib/client/endpoints";
import { useReply, type ReplyState } from "./useReply";

/** The player's statistics in each game, or null until they arrive. A new visitor's are empty. */
export function useStats(): GetReply<"/api/me/stats">["games"] | null {
  const { value, failure } = useReply("/api/me/stats");
  return failure === "unauthorized" ? {} : (value?.games ?? null);
}

/** True once the server has said that it has no storage for rooms. */
export function useOnlineOff(): boolean {
  return useReply("/api/health").value?.status === "solo-only";
}

const REFRESH_BOTS = { live: true, againInMs: () => 10_000 };

export function useOnlineBots(): ReplyState<GetReply<"/api/bots/online">> {
  return useReply("/api/bots/online", {}, REFRESH_BOTS);
}

/** A host at localhost has no other link that a friend can open, so a failure is always retried. */
const RETRY_INVITE = { againInMs: (failed: boolean) => (failed ? 3000 : undefined) };

/**
 * The link that invites to a room. It comes from the server, which knows its LAN address even if
 * this tab is at localhost.
 */
export function useInviteUrl(code: string): string {
  const { value, failure } = useReply("/api/room/invite", { code }, RETRY_INVITE);
  return failure ? `${location.origin}/r/${code}` : (value?.url ?? "");
}

/** A match that has just ended may take a moment to be recorded. */
const RETRY_RECORD = {
  againInMs: (failed: boolean, tries: number) => (failed ? [1000, 3000, 10_000][tries] : undefined),
};

/** The record of a finished match, or null until the server has it. */
export function useMatchRecord(matchId: string | null): MatchSummary | null {
  const { value } = useReply("/api/matches/{matchId}", matchId ? { matchId } : null, RETRY_RECORD);
  return value?.match ?? null;
}
