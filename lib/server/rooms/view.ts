import type { Instant, Locale, Seat } from "../../games/game";
import { playerNames } from "../../i18n/players";
import type { Player, PlayerId } from "../../rooms/events";
import { matchInPlay } from "../../rooms/room";
import type { RoomView } from "../../rooms/view";
import { viewRoom } from "../../rooms/view-room";
import type { Snapshot } from "./cached-room";

export type Reader = { viewer: PlayerId | null; locale: Locale; now: Instant; legal: boolean };

/** A room's view for one reader, with the players' names, which the log does not hold. */
export function viewSnapshot({ code, room, members }: Snapshot, reader: Reader): RoomView {
  const nameOf = (player: Player, seat: Seat): string => {
    const name = player.kind === "computer" ? null : members.get(player.id)?.name;
    return shownName({ kind: player.kind, name, seat, seats: room.seats.length }, reader.locale);
  };
  const view = viewRoom(room, { code, nameOf, ...reader });
  const match = matchInPlay(room);
  if (!match?.rated) return view;
  // A rated match shows its players' ids. They are added here and not in `viewRoom`, because a
  // replay must not name an account that has since been deleted.
  const players = view.players.map((shown, seat) => {
    const player = match.players[seat];
    return shown && player && player.kind !== "computer" ? { ...shown, id: player.id } : shown;
  });
  return { ...view, players };
}

type Named = { kind?: Player["kind"]; name?: string | null; seat: Seat; seats: number };

/** The name to show for a seat. Only a deleted account or bot has no name of its own. */
export function shownName({ kind, name, seat, seats }: Named, locale: Locale): string {
  const names = playerNames[locale];
  // A larger room may have several computers, and has little space for each name.
  if (kind === "computer") return seats > 2 ? `CPU ${seat + 1}` : names.computer;
  return name || (kind === "account" || kind === "bot" ? names.deleted : names.guest);
}
