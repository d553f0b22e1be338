import * as z from "zod";
import type { Forfeit, Instant, Seat } from "../games/game";
import { seatsToAct } from "../rooms/match";
import type { Entropy, Plan } from "../rooms/opening";
import { openRoom, record, type LocalRoom } from "./localRoom";

const headingSchema = z.object({ names: z.array(z.string().nullable()), date: z.string() });

/** Who played, by seat and with null for an unknown name, and the date as it was written. */
export type Heading = z.infer<typeof headingSchema>;

/** A game from elsewhere, which its reader has already held to the rules. */
export type Imported = {
  readonly rules: object;
  readonly first: Seat;
  readonly actions: readonly { type: string }[];
  readonly forfeit?: { seat: Seat; reason: Forfeit };
  readonly heading?: Heading;
};

/** Its log is marked, so that the settings leave it alone even before its first move. */
export function importRoom(
  plan: Plan,
  { rules, first, actions, forfeit, heading }: Imported,
  at: Instant,
  entropy: Entropy,
): LocalRoom {
  const marked = { ...plan.rules, ...rules, imported: true, heading };
  const played = actions.reduce(
    (local, action) => {
      const [seat = first] = local.room.match ? seatsToAct(local.room.match) : [];
      return record(local, { type: "acted", seat, action }, at, entropy);
    },
    openRoom({ ...plan, rules: marked }, first, at, entropy),
  );
  return forfeit ? record(played, { type: "forfeited", ...forfeit }, at, entropy) : played;
}

export function headingOf({ log: [opened] }: LocalRoom): Heading | undefined {
  return opened?.type === "opened" ? headingSchema.safeParse(opened.rules.heading).data : undefined;
}
