import { useEffect } from "react";
import { create } from "zustand";
import type { MeReply } from "@/lib/api/account";
import type { Reply } from "@/lib/client/api";
import { api } from "@/lib/client/browserApi";

export const useMeStore = create<{ me: MeReply | null }>(() => ({ me: null }));

let latest: Promise<Reply<MeReply>> | null = null;

/** An answer that a later question has overtaken is not kept. */
export async function refreshMe(): Promise<Reply<MeReply>> {
  const asked = (latest = api.request<MeReply>("me"));
  const reply = await asked;
  if (asked !== latest) return reply;
  if (reply.ok) useMeStore.setState({ me: reply.value });
  else latest = null;
  return reply;
}

/**
 * Who is playing: null until the server has said, as when offline. It is asked once a page, so a
 * visitor who has since become a guest still has no `player`.
 */
export function useMe(): MeReply | null {
  useEffect(() => {
    if (!latest) void refreshMe();
  }, []);
  return useMeStore(({ me }) => me);
}
