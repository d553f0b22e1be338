import type { OnlineBotsReply } from "@/lib/api/bots";
import { useReply, type Asked } from "./useReply";

const REFRESH = { live: true, againInMs: () => 10_000 };

export function useOnlineBots(): Asked<OnlineBotsReply> {
  return useReply("bots/online", REFRESH);
}
