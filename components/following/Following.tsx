import { useEffect, useRef, useSyncExternalStore, type ReactNode, type RefObject } from "react";
import { createPortal } from "react-dom";
import { useMessages } from "@/hooks/useMessages";
import type { FollowedRoom, FollowReply } from "@/lib/api/following";
import { api, type Reply } from "@/lib/client/api";
import { entropy } from "@/lib/client/entropy";
import { Follower, type FollowQuery, type RoomNews, type TabMessage } from "@/lib/client/follower";
import { isAtStandstill, isWorthChiming, mostPressing, noticeFor } from "@/lib/client/roomNotices";
import { BELL, playSound } from "@/lib/client/sound";
import { after } from "@/lib/client/timers";
import { followingMessages } from "@/lib/i18n/following";
import { useFollowed, useFollowing } from "@/store/following";
import { useMeStore } from "@/store/me";
import { NoticeBanner } from "./NoticeBanner";

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Tells the player when a room needs them: on the page, with a chime, and in a hidden tab's title. */
export function Following(): ReactNode {
  const t = useMessages(followingMessages);
  const follower = useFollower();
  const { codes, dismissed } = useFollowed();
  const { news, onScreen, slots } = useFollowing();
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);

  const rooms = codes.flatMap((code) => (code !== onScreen?.code && news[code]) || []);
  const notices = rooms
    .flatMap((room) => noticeFor(room) ?? [])
    .filter(({ key }) => !dismissed.includes(key));
  const notice = mostPressing(notices);

  const lastSeen = useRef(new Map<string, FollowedRoom>());
  useEffect(() => {
    const hasNews = notices.some((each) => {
      const before = lastSeen.current.get(each.room.code);
      return before !== undefined && isWorthChiming(before, each);
    });
    if (hasNews && follower.current?.isLeading) playSound(BELL);
    for (const room of [...rooms, onScreen?.view]) if (room) lastSeen.current.set(room.code, room);
  });

  const text = notice && t[notice.kind];
  const headline = typeof text === "function" ? text(notice?.rival?.name ?? "") : text;
  useEffect(() => {
    useFollowing.setState({ title: hidden ? headline : null });
    return () => useFollowing.setState({ title: null });
  }, [hidden, headline]);

  const slot = slots.at(-1);
  return notice && slot && createPortal(<NoticeBanner key={notice.key} notice={notice} />, slot);
}

/**
 * The events that show someone is there. A reader may only scroll, and a screen reader may only
 * click.
 */
const SIGNS_OF_USE = ["pointerdown", "pointermove", "keydown", "wheel", "click"];

function fetchNews(query: FollowQuery, signal: AbortSignal): Promise<Reply<FollowReply>> {
  const { codes, since, reviewing, wait, active } = query;
  return api.get(
    "/api/me/rooms/follow",
    {
      codes: codes.join(),
      wait,
      active,
      since: since ?? undefined,
      reviewing: reviewing ?? undefined,
    },
    { signal },
  );
}

function storeNews(news: RoomNews): void {
  if (Object.keys(news).length === 0) return;
  useFollowing.setState((tab) => ({ news: { ...tab.news, ...news } }));
}

function dropIdleRooms(news: RoomNews): void {
  const { codes } = useFollowed.getState();
  const kept = codes.filter((code) => {
    const room = news[code];
    return room === undefined || (room !== null && !isAtStandstill(room));
  });
  if (kept.length < codes.length) useFollowed.setState({ codes: kept });
}

/**
 * The channel between tabs, or null if the browser blocks it. Each tab then follows its rooms
 * alone.
 */
function channelToOtherTabs(): BroadcastChannel | null {
  try {
    return new BroadcastChannel("sobremesa.following");
  } catch {
    return null;
  }
}

/** Connects a follower to this tab and to the others, until the signal is aborted. */
function startFollower(signal: AbortSignal): Follower {
  const tabs = channelToOtherTabs();
  const follower: Follower = new Follower({
    tab: entropy.id(),
    ask: fetchNews,
    tellOtherTabs: (message) => tabs?.postMessage(message),
    onNews(news) {
      storeNews(news);
      if (follower.isLeading) dropIdleRooms(news);
    },
    now: Date.now,
    after,
  });
  if (tabs) tabs.onmessage = ({ data }: MessageEvent<TabMessage>) => follower.hear(data);

  const touch = (): void => follower.touch();
  for (const type of SIGNS_OF_USE) addEventListener(type, touch, { signal, passive: true });
  document.addEventListener("visibilitychange", () => document.hidden || follower.wake(), {
    signal,
  });
  addEventListener("online", () => follower.lead(), { signal });
  addEventListener("pagehide", () => follower.stop(), { signal });
  // When the player changes, ask again: the held request was made as the previous one.
  const unsubscribe = useMeStore.subscribe(({ me }, last) => {
    if (last.me && last.me.player?.id !== me?.player?.id) follower.lead();
  });
  signal.addEventListener("abort", () => {
    unsubscribe();
    follower.stop();
    tabs?.close();
  });
  if (document.hidden) follower.lead();
  else follower.wake();
  return follower;
}

/** Runs a follower while the component is mounted, and tells it which rooms to follow. */
function useFollower(): RefObject<Follower | null> {
  const follower = useRef<Follower>(null);
  const codes = useFollowed((followed) => followed.codes);
  const onScreen = useFollowing((tab) => tab.onScreen);
  const reviewing = useFollowing((tab) => tab.reviewing);

  useEffect(() => {
    const running = new AbortController();
    follower.current = startFollower(running.signal);
    return () => running.abort();
  }, []);

  useEffect(() => {
    follower.current?.follow(
      codes.filter((code) => code !== onScreen?.code),
      reviewing,
    );
    if (onScreen?.view) follower.current?.share({ [onScreen.code]: onScreen.view });
  }, [codes, onScreen, reviewing]);

  return follower;
}
