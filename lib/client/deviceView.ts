import type { Locale } from "../games/game";
import { playerNames } from "../i18n/players";
import { viewRoom, type RoomView } from "../rooms/view";
import { headingOf } from "./imported";
import { holderOf, type LocalRoom } from "./localRoom";

/**
 * A room on this device, as whoever holds it sees it. `names` are its people's, by seat. An imported
 * game may bring its own, and a `date`, which goes with the rules.
 */
export function deviceView(local: LocalRoom, locale: Locale, names: readonly string[]): RoomView {
  const { room } = local;
  const heading = headingOf(local);
  const view = viewRoom(room, {
    code: "",
    viewer: holderOf(room).id,
    locale,
    now: room.at,
    legal: false,
    nameOf: (_, seat) => heading?.names[seat] ?? names[seat] ?? playerNames[locale].computer,
  });
  return heading ? { ...view, rules: { ...view.rules, date: heading.date } } : view;
}
