import { useEffect } from "react";
import { create } from "zustand";
import type { MeReply } from "@/lib/api/account";
import { api, type Reply } from "@/lib/client/api";
import { deviceStorage, fieldsOf, followOtherTabs } from "./deviceStore";
import { forgetTabSecrets, switchPersonalData, returnDrafts, sealDrafts } from "./personal";
import { changeSettings, useSettings } from "./settings";

/**
 * Stores which account owns the stored name and the personal stores, so that they are cleared
 * however its session ends.
 */
const KEY = "sobremesa.account";

type Identity = {
  me: MeReply | null;
  /** The session ended without this browser's asking, and the notice of that is not yet dismissed. */
  signedOut: boolean;
  /**
   * How many sessions have ended in this tab. A screen that shows an account's secrets uses it as
   * its React key.
   */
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

let latestRequest: Promise<Reply<MeReply>> | null = null;

export function accountOf(me: MeReply | null): MeReply["player"] {
  return me?.player?.kind === "account" ? me.player : null;
}

/**
 * The account that this browser remembers. Storage wins, since another tab may have signed out.
 * Memory is for when storage is blocked.
 */
function storedAccount(): Record<string, unknown> {
  const { me, signedOut } = useMeStore.getState();
  const { state } = fieldsOf(deviceStorage.getItem(KEY));
  return state ? fieldsOf(state) : { id: accountOf(me)?.id, signedOut };
}

/**
 * Records who is playing, and swaps the personal stores if the account has changed. `byChoice`
 * means that the player signed out here, and needs no notice of it.
 */
export function setMe(me: MeReply, { byChoice = false } = {}): void {
  const account = accountOf(me);
  const was = storedAccount();
  const before = typeof was.id === "string" ? was.id : undefined;
  const signedOut = !account && !byChoice && Boolean(was.id ?? was.signedOut);
  // Only the first tab to notice hands the stores over. The others follow its writes.
  if (before !== account?.id) switchPersonalData(before, account?.id);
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
  if (account) void returnDrafts(account.id, () => storedAccount().id === account.id);
  void sealDrafts();
}

export function dismissSignOut(): void {
  const { me } = useMeStore.getState();
  if (me) setMe(me, { byChoice: true });
}

/** Asks the server who is playing. A reply is dropped if a later request has been made. */
export async function refreshMe(): Promise<Reply<MeReply>> {
  const request = (latestRequest = api.get("/api/me"));
  const reply = await request;
  if (request !== latestRequest) return latestRequest ?? reply;
  if (reply.ok) setMe(reply.value);
  else latestRequest = null;
  useMeStore.setState({ isUnconfirmed: false });
  return reply;
}

followOtherTabs(KEY, refreshMe);

if (typeof window !== "undefined") {
  useMeStore.setState({ isUnconfirmed: typeof storedAccount().id === "string" });
  // The session may have been ended from another device while this tab was left open.
  window.addEventListener("focus", () => accountOf(useMeStore.getState().me) && refreshMe());
}

api.setSessionListener({
  accountId() {
    const { me } = useMeStore.getState();
    const id = me ? accountOf(me)?.id : storedAccount().id;
    return typeof id === "string" ? id : undefined;
  },
  onIdentity: async (id) => id === useMeStore.getState().me?.player?.id || refreshMe(),
});

/**
 * The reply of `GET /api/me`: who is playing, and whether the site has accounts. It is null until
 * the server answers.
 */
export function useMe(): MeReply | null {
  useEffect(() => {
    if (!latestRequest) void refreshMe();
  }, []);
  return useMeStore(({ me }) => me);
}
