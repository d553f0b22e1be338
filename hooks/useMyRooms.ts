import type { MyRoomsReply } from "@/lib/api/schemas";
import type { Reply } from "@/lib/client/api";
import { accept, refuse } from "@/lib/games/result";
import { useReply } from "./useReply";

/** This player's online rooms, asked for again whenever the tab wakes. Null until there is an answer. */
export function useMyRooms(): { reply: Reply<MyRoomsReply> | null; retry(): void } {
  const { value, failure, again } = useReply<MyRoomsReply>("me/rooms", { live: true });
  return { reply: failure ? refuse(failure) : value && accept(value), retry: again };
}
