import type { Forfeit, Instant, Seat } from "../games/game";
import { seatsToAct } from "../rooms/match";
import type { Entropy, Plan } from "../rooms/opening";
import { openRoom, record, type LocalRoom } from "./localRoom";

/** A game from elsewhere, which its reader has already held to the rules. */
export type Imported = {
  readonly rules: object;
  readonly first: Seat;
  readonly actions: readonly { type: string }[];
  readonly forfeit?: { seat: Seat; reason: Forfeit };
};

/** Its log is marked, so that the settings leave it alone even before its first move. */
export function importRoom(
  plan: Plan,
  { rules, first, actions, forfeit }: Imported,
  at: Instant,
  entropy: Entropy,
): LocalRoom {
  const marked = { ...plan.rules, ...rules, imported: true };
  const played = actions.reduce(
    (local, action) => {
      const [seat = first] = local.room.match ? seatsToAct(local.room.match) : [];
      return record(local, { type: "acted", seat, action }, at, entropy);
    },
    openRoom({ ...plan, rules: marked }, first, at, entropy),
  );
  return forfeit ? record(played, { type: "forfeited", ...forfeit }, at, entropy) : played;
}
