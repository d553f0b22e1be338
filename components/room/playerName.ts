import type { Seat } from "@/lib/games/game";
import type { RoomView } from "@/lib/rooms/view";

/** A name to put in a sentence, isolated so that one written right to left cannot reorder it. */
export function playerName(view: RoomView, seat: Seat): string {
  return `\u2068${view.players[seat]?.name ?? "—"}\u2069`;
}
