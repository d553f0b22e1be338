import { useCallback, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { api } from "@/lib/client/api";
import { entropy } from "@/lib/client/entropy";
import { Poller, type Connection, type Feed } from "@/lib/client/poller";
import { withRetries } from "@/lib/client/retry";
import type { RoomSession } from "@/lib/client/session";
import { after } from "@/lib/client/timers";
import type { Command } from "@/lib/rooms/commands";
import type { RoomView } from "@/lib/rooms/view";
import { showFailure } from "@/store/failure";
import { follow, useFollowing } from "@/store/following";
import { useLocale } from "./useMessages";

type RemoteRoom = {
  /** Null until the first view arrives. */
  readonly session: RoomSession | null;
  readonly connection: Connection;
  /** Asks again at once: after a failure, or when this browser has become someone else. */
  refresh(): void;
};

/** `key` is the invitation's, where the page was opened by its link. */
export function useRoom(code: string, key: string | null = null): RemoteRoom {
  const { view, connection, poller } = useFeed(code, key);
  const [pending, setPending] = useState<Command | null>(null);

  const send = useCallback(
    async (command: Command): Promise<boolean> => {
      const id = entropy.id();
      const step = poller.feed().view?.step;
      const stamped = command.type === "act" ? { step, ...command } : command;
      // A reaction is no move, and must not hold one up.
      if (command.type !== "react") setPending(command);
      const reply = await withRetries(() => api.command(code, stamped, id));
      if (reply.ok) poller.offer(reply.value.view);
      // Whoever left a result too late finds the new match among their games.
      else if (command.type !== "leave" || reply.reason !== "too-late") {
        showFailure(reply.reason, reply.message);
      }
      setPending((latest) => (latest === command ? null : latest));
      return reply.ok;
    },
    [code, poller],
  );

  const session = useMemo<RoomSession | null>(
    () => view && { device: null, view, pending, send, now: poller.now },
    [view, pending, send, poller],
  );
  return { session, connection, refresh: poller.wake };
}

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
function useFeed(code: string, key: string | null = null): Feed & { poller: Poller } {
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
 * For a room's own page. If the player has a seat, the app goes on following the room once they
 * leave the page, or once its poller rests.
 */
export function useRoomOnScreen(code: string, view: RoomView | null, connection: Connection): void {
  const isPolled = connection !== "paused";
  useEffect(() => {
    if (!isPolled) return undefined;
    const followIfSeated = (): void => follow(view && view.seat !== null ? [code] : []);
    useFollowing.setState({ onScreen: { code, view } });
    followIfSeated();
    return () => {
      // Whatever was heard of the room before this page opened is out of date.
      useFollowing.setState(({ news }) => ({
        onScreen: null,
        news: { ...news, [code]: undefined },
      }));
      followIfSeated();
    };
  }, [code, view, isPolled]);
}
