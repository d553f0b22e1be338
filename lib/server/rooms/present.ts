import type { Instant, Locale } from "../../games/game";
import { playerNames } from "../../i18n/players";
import type { PlayerId } from "../../rooms/events";
import { viewRoom, type RoomView } from "../../rooms/view";
import type { Snapshot } from "./transaction";

export type Reader = { viewer: PlayerId | null; locale: Locale; now: Instant; legal: boolean };

/** A snapshot as one reader may see it, with the names that the log leaves out. */
export function present({ code, room, members }: Snapshot, reader: Reader): RoomView {
  const names = playerNames[reader.locale];
  return viewRoom(room, {
    ...reader,
    code,
    nameOf: (player) =>
      player.kind === "computer"
        ? names.computer
        : (members.get(player.id)?.name ?? names.guest) || names.deleted,
  });
}
