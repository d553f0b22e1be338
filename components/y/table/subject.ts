import { playerName } from "@/components/room/playerName";
import { youIn } from "@/components/room/seated";
import type { RoomSession } from "@/components/room/session";
import type { Locale, Seat } from "@/lib/games/game";
import { tableTexts } from "@/lib/i18n/y";

/** What a seat is called at the start of a sentence. Null for the one that is "you". */
export function subjectOf(session: RoomSession, seat: Seat, locale: Locale): string | null {
  const { view } = session;
  if (seat === youIn(session)) return null;
  const isComputer = view.players[seat]?.kind === "computer";
  return isComputer ? tableTexts[locale].computer : playerName(view, seat);
}
