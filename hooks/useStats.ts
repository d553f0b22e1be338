import type { StatsReply } from "@/lib/api/stats";
import { useReply } from "./useReply";

/** The player's record in each game. Null until it is known; a new visitor has an empty one. */
export function useStats(): StatsReply["games"] | null {
  const { value, failure } = useReply<StatsReply>("me/stats");
  return failure === "unauthorized" ? {} : (value?.games ?? null);
}
