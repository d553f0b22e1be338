import type { GuestReply } from "@/lib/api/rooms";
import { api, type Reply } from "@/lib/client/api";
import { withQuickRetries } from "@/lib/client/retry";
import { playerNames } from "@/lib/i18n/players";
import { useSettings } from "./settings";

let lastCall: Promise<unknown> = Promise.resolve();

/**
 * Makes a request with retries. A visitor becomes a guest first, since only a request with an
 * identity is safe to repeat.
 */
export async function withIdentity<Value>(
  request: () => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  const guest = await withQuickRetries(ensureIdentity);
  return guest.ok ? withQuickRetries(request) : guest;
}

/**
 * Makes a visitor a guest, and gives the guest the name in the settings, or removes it if there is
 * none. Calls go one at a time, so that an older name never overtakes a newer one.
 */
export function ensureIdentity(): Promise<Reply<GuestReply>> {
  const call = lastCall.then(sendName);
  lastCall = call;
  return call;
}

async function sendName(): Promise<Reply<GuestReply>> {
  const { name } = useSettings.getState();
  const reply = await api.guest(name || undefined);
  const isGuest = reply.ok && reply.value.token !== undefined;
  if (!isGuest || name || isDefaultName(reply.value.player.name)) return reply;
  const removed = await api.post("/api/guest", { name: null });
  if (removed.ok && !api.keepsCookies()) api.holdToken(removed.value.token ?? null);
  return removed;
}

/** Whether a name is like "Guest 123", which the server gives a guest who has none. */
function isDefaultName(name: string): boolean {
  const word = /^(.+) \d{3}$/.exec(name)?.[1];
  return Object.values(playerNames).some(({ guest }) => guest === word);
}
