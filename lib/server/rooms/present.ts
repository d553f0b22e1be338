import type { Instant, Locale } from "../../games/game";
import { playerNames } from "../../i18n/players";
import type { PlayerId } from "../../rooms/events";
import { viewRoom, type RoomView } from "../../rooms/view";
import type { Snapshot } from "./transaction";

export type Reader = { viewer: PlayerId | null; locale: Locale; now: Instant; legal: boolean };

/** A snapshot as one reader may see it, with the names that the log leaves out. */
export function present({ code, room, members }: Snapshot, reader: Reader): RoomView {
  const names = playerNames[reader.locale];
  const view = viewRoom(room, {
    ...reader,
    code,
    nameOf: (player) =>
      player.kind === "computer" ? names.computer : (members.get(player.id)?.name ?? names.guest),
  });
  if (view.players.length <= 2) return view;
  // A long table may have several computers, and has little room for a name.
  const players = view.players.map((player, seat) =>
    player?.kind === "computer" ? { ...player, name: `CPU ${seat + 1}` } : player,
  );
  return { ...view, players };
}
