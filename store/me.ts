import { useEffect } from "react";
import { create } from "zustand";
import type { MeReply } from "@/lib/api/account";
import type { Reply } from "@/lib/client/api";
import { api } from "@/lib/client/browserApi";
import { changeSettings, useSettings } from "./settings";
import { useSoloMatches } from "./soloMatches";
import { deviceStorage, fieldsOf, followOtherTabs } from "./storage";

/** Whose the stored name and quizzes are, so that they go however that session ends. */
const KEY = "sobremesa.account";

export const useMeStore = create<{ me: MeReply | null }>(() => ({ me: null }));

let latest: Promise<Reply<MeReply>> | null = null;

export function accountOf(me: MeReply | null): MeReply["player"] {
  return me?.player?.kind === "account" ? me.player : null;
}

export function setMe(me: MeReply): void {
  const account = accountOf(me);
  const stored = fieldsOf(fieldsOf(deviceStorage.getItem(KEY)).state).id;
  const before = stored ?? accountOf(useMeStore.getState().me)?.id;
  if (before !== account?.id) {
    if (before) {
      changeSettings({ name: "" });
      useSoloMatches.setState(useSoloMatches.getInitialState());
    }
    deviceStorage.setItem(KEY, { version: 1, state: { id: account?.id } });
  }
  if (account && account.name !== useSettings.getState().name) {
    changeSettings({ name: account.name });
  }
  useMeStore.setState({ me });
}

/** An answer that a later question has overtaken is not kept. */
export async function refreshMe(): Promise<Reply<MeReply>> {
  const asked = (latest = api.request<MeReply>("me"));
  const reply = await asked;
  if (asked !== latest) return latest ?? reply;
  if (reply.ok) setMe(reply.value);
  else latest = null;
  return reply;
}

followOtherTabs(KEY, refreshMe);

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
