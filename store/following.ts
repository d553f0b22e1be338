import { create } from "zustand";
import { MAX_FOLLOWED_ROOMS } from "@/lib/api/constants";
import type { FollowedRoom } from "@/lib/api/following";
import type { RoomNews } from "@/lib/client/follower";
import type { RoomView } from "@/lib/rooms/view";
import { deviceStore, fieldsOf } from "./deviceStore";

type Stored = {
  /** The rooms that this browser follows from every page. With none, it asks the server nothing. */
  readonly codes: readonly string[];
  /** The keys of the last notices that were closed. */
  readonly dismissed: readonly string[];
};

function textsIn(stored: unknown, pattern: RegExp): string[] {
  const items: unknown[] = Array.isArray(stored) ? stored : [];
  return items.filter((item): item is string => typeof item === "string" && pattern.test(item));
}

export const useFollowed = deviceStore("sobremesa.following", (stored): Stored => {
  const { codes, dismissed } = fieldsOf(stored);
  return {
    codes: textsIn(codes, /^[A-HJ-NP-Z2-9]{5}$/).slice(0, MAX_FOLLOWED_ROOMS),
    dismissed: textsIn(dismissed, /./),
  };
});

/** Whether a room may call its player back. Homework waits for days, and a presenter has no turn. */
export function mayCall({ seat, rules }: Pick<RoomView, "seat" | "rules">): boolean {
  return seat !== null && rules.closesAt === undefined;
}

/** Starts to follow those rooms, in place of the oldest if there are too many. */
export function follow(rooms: readonly string[]): void {
  const { codes } = useFollowed.getState();
  const wanted = [...new Set([...rooms, ...codes])].slice(0, MAX_FOLLOWED_ROOMS);
  if (wanted.some((code) => !codes.includes(code))) useFollowed.setState({ codes: wanted });
}

type Tab = {
  readonly news: RoomNews;
  /** The room that this tab shows. Its own page polls it, so it gets no notice. */
  readonly onScreen: { code: string; view: FollowedRoom | null } | null;
  /** The id of the match whose review this tab shows. */
  readonly reviewing: string | null;
  /** The places where the page can show a notice. The last is on top. */
  readonly slots: readonly HTMLElement[];
  /** Replaces the page's title while the tab is hidden and has a notice. */
  readonly title: string | null;
};

export const useFollowing = create<Tab>(() => ({
  news: {},
  onScreen: null,
  reviewing: null,
  slots: [],
  title: null,
}));
