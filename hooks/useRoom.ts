import { useEffect, useMemo, useSyncExternalStore } from "react";
import { api } from "@/lib/client/api";
import { entropy } from "@/lib/client/entropy";
import { Poller, type Connection, type Feed } from "@/lib/client/poller";
import type { RoomSession } from "@/lib/client/session";
import { after } from "@/lib/client/timers";
import type { RoomView } from "@/lib/rooms/view";
import { follow, mayCall, useFollowing } from "@/store/following";
import { useLocale } from "./useMessages";
import { useServerSession, type Transport } from "./useServerSession";

type RemoteRoom = {
  /** Null until the first view arrives. */
  readonly session: RoomSession | null;
  readonly connection: Connection;
  /** Asks for the view again at once: after a failure, or when the player has signed in or out. */
  refresh(): void;
};

/** The session of the room with that code. `key` comes from the invitation's link, if the page was opened by one. */
export function useRoom(code: string, key: string | null = null): RemoteRoom {
  const { view, connection, poller } = useFeed(code, key);
  const transport = useMemo(() => transportFor(poller), [poller]);
  return { session: useServerSession(view, transport), connection, refresh: poller.wake };
}

function transportFor(poller: Poller): Transport {
  return {
    step: () => poller.feed().view?.step,
    post: poller.send,
    // A player who leaves a result just as its rematch starts finds the new match among their games.
    // A presenter who goes on just as the clock does has got what they asked for.
    isSilent: (reason, { type }) => (type === "leave" || type === "host") && reason === "too-late",
    now: poller.now,
  };
}

function pollerFor(code: string): Poller {
  const tab = entropy.id();
  let identified = false;
  return new Poller({
    post: (command, id) => api.command(code, command, id, tab),
    async ask(query, signal) {
      const ask = (): ReturnType<typeof api.state> => api.state(code, { ...query, tab }, signal);
      const reply = await ask();
      if (reply.ok || reply.reason !== "rate-limited" || identified) return reply;
      // Visitors with no identity share their address's limit on wrong codes, which someone else may
      // have used up. Guests are counted apart, so this visitor becomes one and asks again.
      identified = (await api.guest()).ok;
      return identified ? ask() : reply;
    },
    now: Date.now,
    after,
    hidden: () => document.hidden,
    random: Math.random,
  });
}

/** Polls a room for as long as it is on screen, and tells the poller what the tab is doing. */
function useFeed(code: string, key: string | null): Feed & { poller: Poller } {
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

/**
 * Tells the app which room's page is open, so that it shows no notice for that room. If the player
 * has a seat, the app goes on following the room once they leave the page or its poller pauses.
 */
export function useRoomOnScreen(code: string, view: RoomView | null, connection: Connection): void {
  const isPolled = connection !== "paused";
  useEffect(() => {
    if (!isPolled) return undefined;
    const followIfSeated = (): void => follow(view && mayCall(view) ? [code] : []);
    useFollowing.setState({ onScreen: { code, view } });
    followIfSeated();
    return () => {
      // The follower's news of this room is from before the page opened, so it is dropped.
      useFollowing.setState(({ news }) => ({
        onScreen: null,
        news: { ...news, [code]: undefined },
      }));
      followIfSeated();
    };
  }, [code, view, isPolled]);
}
