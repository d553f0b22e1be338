import type { GuestReply } from "@/lib/api/rooms";
import { api, type Reply } from "@/lib/client/api";
import { withQuickRetries } from "@/lib/client/retry";
import { playerNames } from "@/lib/i18n/players";
import { useSettings } from "./settings";

/** Such as "Guest 123", which the server gives a guest who has no name. */
function isNumbered(name: string): boolean {
  const word = /^(.+) \d{3}$/.exec(name)?.[1];
  return Object.values(playerNames).some(({ guest }) => guest === word);
}

let lastIntroduction: Promise<unknown> = Promise.resolve();

/**
 * Makes the server's name for this guest the one in the settings, even where that is none. Calls go
 * one at a time, so that an older name never overtakes a newer one.
 */
export function ensureIdentity(): Promise<Reply<GuestReply>> {
  const introduction = lastIntroduction.then(sendName);
  lastIntroduction = introduction;
  return introduction;
}

async function sendName(): Promise<Reply<GuestReply>> {
  const { name } = useSettings.getState();
  const reply = await api.guest(name || undefined);
  const isGuest = reply.ok && reply.value.token !== undefined;
  if (!isGuest || name || isNumbered(reply.value.player.name)) return reply;
  const removed = await api.post("/api/guest", { name: null });
  if (removed.ok && !api.keepsCookies()) api.holdToken(removed.value.token ?? null);
  return removed;
}

/** Makes a visitor a guest first, as only a request with an identity is safe to repeat. */
export async function withIdentity<Value>(
  request: () => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  const guest = await withQuickRetries(ensureIdentity);
  return guest.ok ? withQuickRetries(request) : guest;
}
