import type { InviteReply } from "@/lib/api/schemas";
import { useReply } from "./useReply";

/** Without the server's link, a host at localhost has none that a friend can open. */
function againInMs(failed: boolean): number | undefined {
  return failed ? 3000 : undefined;
}

/** The server's link, which has its LAN address even where this tab says localhost. */
export function useInviteUrl(code: string): string {
  const { value, failure } = useReply<InviteReply>(`room/invite?code=${code}`, { againInMs });
  return failure ? `${location.origin}/r/${code}` : (value?.url ?? "");
}
