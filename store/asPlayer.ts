import type { Reply } from "@/lib/client/api";
import { api } from "@/lib/client/browserApi";
import { persisting } from "@/lib/client/retry";
import { useSettings } from "./settings";

/** Makes a visitor a guest first, as only a request with an identity is safe to repeat. */
export async function asPlayer<Value>(request: () => Promise<Reply<Value>>): Promise<Reply<Value>> {
  const guest = await persisting(() => api.guest(useSettings.getState().name || undefined));
  return guest.ok ? persisting(request) : guest;
}
