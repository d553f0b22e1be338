import { useEffect, useMemo, useSyncExternalStore } from "react";
import { api } from "@/lib/client/browserApi";
import { Poller, type Feed } from "@/lib/client/poller";
import { after } from "@/lib/client/timers";
import { useLocale } from "./useMessages";

function pollerFor(code: string): Poller {
  let identified = false;
  return new Poller({
    async ask(query, signal) {
      const reply = await api.state(code, query, signal);
      if (reply.ok || reply.reason !== "rate-limited" || identified) return reply;
      // Someone else here may have used up the wrong codes of all who have no identity. Guests have
      // an allowance of their own.
      identified = (await api.guest()).ok;
      return identified ? api.state(code, query, signal) : reply;
    },
    now: Date.now,
    after,
    hidden: () => document.hidden,
    random: Math.random,
  });
}

/** Polls a room for as long as it is on screen, and tells the poller what the tab is doing. */
export function useFeed(code: string, key: string | null = null): Feed & { poller: Poller } {
  const poller = useMemo(() => pollerFor(code), [code]);
  // A view holds texts, so a new language needs a new view.
  const locale = useLocale();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onVisibility = (): void => (document.hidden ? poller.touch() : poller.wake());
    document.addEventListener("visibilitychange", onVisibility, { signal });
    for (const type of ["online", "offline"]) addEventListener(type, poller.wake, { signal });
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, poller.touch, { signal });
    if (key) api.keepKey(code, key);
    poller.wake();
    return () => {
      listening.abort();
      poller.stop();
    };
  }, [poller, locale, code, key]);

  return { ...useSyncExternalStore(poller.subscribe, poller.feed, poller.feed), poller };
}
