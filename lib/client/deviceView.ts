import type { Locale } from "../games/game";
import { playerNames } from "../i18n/players";
import type { Room } from "../rooms/room";
import { viewRoom, type RoomView } from "../rooms/view";
import { holderOf } from "./localRoom";

/** A room on this device, as whoever holds it sees it. `names` are its people's, by seat. */
export function deviceView(room: Room, locale: Locale, names: readonly string[]): RoomView {
  return viewRoom(room, {
    code: "",
    viewer: holderOf(room).id,
    locale,
    now: room.at,
    legal: false,
    nameOf: (_, seat) => names[seat] ?? playerNames[locale].computer,
  });
}
