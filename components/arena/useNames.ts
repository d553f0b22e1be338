import { useMessages } from "@/hooks/useMessages";
import type { Seat } from "@/lib/games/game";
import { roomMessages } from "@/lib/i18n/room";
import type { RoomView } from "@/lib/rooms/view";

/** What to call whoever has a seat. */
export function useNames(view: RoomView): (seat: Seat) => string {
  const { you } = useMessages(roomMessages);
  return (seat) => (seat === view.seat ? you : (view.players[seat]?.name ?? "—"));
}
