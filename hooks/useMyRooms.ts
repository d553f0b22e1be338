import { useEffect } from "react";
import type { FollowedRoom } from "@/lib/api/following";
import type { RoomSummary } from "@/lib/api/rooms";
import type { FailureReason } from "@/lib/client/api";
import { follow, mayCall, useFollowed, useFollowing } from "@/store/following";
import { useReply } from "./useReply";

export type MyRoom = (RoomSummary | FollowedRoom) & Partial<RoomSummary>;

/** `rooms` is null until the server has answered. */
export type MyRooms = { rooms: MyRoom[] | null; failure: FailureReason | null; retry(): void };

/**
 * The player's online rooms, kept up to date by following them. A finished one is listed only while
 * a rematch is on offer.
 */
export function useMyRooms(): MyRooms {
  const { value, failure, again } = useReply("/api/me/rooms", {}, { live: true });
  const followed = useFollowed(({ codes }) => codes);
  const news = useFollowing((tab) => tab.news);
  useEffect(() => follow(value?.rooms.filter(mayCall).map(({ code }) => code) ?? []), [value]);
  if (failure || !value) return { rooms: null, failure, retry: again };

  const listed = new Map(value.rooms.map((room) => [room.code, room]));
  const rooms = [...followed.filter((code) => !listed.has(code)), ...listed.keys()]
    .flatMap((code): MyRoom | [] => {
      const [room, latest] = [listed.get(code), news[code]];
      if (latest === undefined || (room && !mayCall(room))) return room ?? [];
      return latest ? { ...room, ...latest } : [];
    })
    .filter(
      ({ phase, players }) => phase !== "finished" || players.some((each) => each?.wantsRematch),
    );
  return { rooms, failure, retry: again };
}
