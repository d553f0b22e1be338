import { useEffect } from "react";
import { create } from "zustand";
import type { MeReply } from "@/lib/api/account";
import { api, type Reply } from "@/lib/client/api";
import { deviceStorage, fieldsOf, followOtherTabs } from "./deviceStore";
import { forgetTabSecrets, handOver, returnDrafts, sealDrafts } from "./personal";
import { changeSettings, useSettings } from "./settings";

/** Whose the stored name and personal stores are, so that they go however that session ends. */
const KEY = "sobremesa.account";

/** `signedOut` is for a session that ended without this browser's asking, until that is dismissed. */
type Identity = {
  me: MeReply | null;
  signedOut: boolean;
  /** How many sessions have ended in this tab. A screen with an account's secrets is keyed by it. */
  sessionsEnded: number;
  /** This browser remembers an account, and has yet to hear whether its session still stands. */
  isUnconfirmed: boolean;
};

export const useMeStore = create<Identity>(() => ({
  me: null,
  signedOut: false,
  sessionsEnded: 0,
  isUnconfirmed: false,
}));

let latest: Promise<Reply<MeReply>> | null = null;

export function accountOf(me: MeReply | null): MeReply["player"] {
  return me?.player?.kind === "account" ? me.player : null;
}

/** Storage comes first, as another tab may have signed out. It has nothing where it is blocked. */
function remembered(): Record<string, unknown> {
  const { me, signedOut } = useMeStore.getState();
  const { state } = fieldsOf(deviceStorage.getItem(KEY));
  return state ? fieldsOf(state) : { id: accountOf(me)?.id, signedOut };
}

export function setMe(me: MeReply, { byChoice = false } = {}): void {
  const account = accountOf(me);
  const was = remembered();
  const before = typeof was.id === "string" ? was.id : undefined;
  const signedOut = !account && !byChoice && Boolean(was.id ?? was.signedOut);
  // Only the first tab to notice hands the stores over. The others follow its writes.
  if (before !== account?.id) handOver(before, account?.id);
  const beforeInTab = accountOf(useMeStore.getState().me)?.id ?? before;
  const hasEnded = beforeInTab !== undefined && beforeInTab !== account?.id;
  if (hasEnded) forgetTabSecrets();
  if (was.id !== account?.id || Boolean(was.signedOut) !== signedOut) {
    deviceStorage.setItem(KEY, { version: 1, state: { id: account?.id, signedOut } });
  }
  if (account && account.name !== useSettings.getState().name) {
    changeSettings({ name: account.name });
  }
  useMeStore.setState(({ sessionsEnded }) => ({
    me,
    signedOut,
    sessionsEnded: sessionsEnded + Number(hasEnded),
  }));
  if (account) void returnDrafts(account.id, () => remembered().id === account.id);
  void sealDrafts();
}

export function dismissSignOut(): void {
  const { me } = useMeStore.getState();
  if (me) setMe(me, { byChoice: true });
}

/** An answer that a later question has overtaken is not kept. */
export async function refreshMe(): Promise<Reply<MeReply>> {
  const asked = (latest = api.get("/api/me"));
  const reply = await asked;
  if (asked !== latest) return latest ?? reply;
  if (reply.ok) setMe(reply.value);
  else latest = null;
  useMeStore.setState({ isUnconfirmed: false });
  return reply;
}

followOtherTabs(KEY, refreshMe);

if (typeof window !== "undefined") {
  useMeStore.setState({ isUnconfirmed: typeof remembered().id === "string" });
  // The session may have been ended from another device while this tab was left open.
  window.addEventListener("focus", () => accountOf(useMeStore.getState().me) && refreshMe());
}

api.setSessionListener({
  accountId() {
    const { me } = useMeStore.getState();
    const id = me ? accountOf(me)?.id : remembered().id;
    return typeof id === "string" ? id : undefined;
  },
  onIdentity: async (id) => id === useMeStore.getState().me?.player?.id || refreshMe(),
});

/** Who is playing: null until the server has said, as when offline. */
export function useMe(): MeReply | null {
  useEffect(() => {
    if (!latest) void refreshMe();
  }, []);
  return useMeStore(({ me }) => me);
}
