import type { ReplayReply } from "@/lib/api/records";
import type { Api, Reply } from "@/lib/client/api";

export type Server = Pick<Api, "request">;

export function fetchReplay(server: Server, matchId: string): Promise<Reply<ReplayReply>> {
  return server.request<ReplayReply>(`matches/${encodeURIComponent(matchId)}/replay`);
}
