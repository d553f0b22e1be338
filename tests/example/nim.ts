import * as z from "zod";
import { rivalOf, type Game, type Outcome, type Seat } from "@/lib/games/game";
import { accept, refuse } from "@/lib/games/result";

const rules = z.object({ olives: z.int().min(4).max(50).default(21) });
const action = z.object({ type: z.literal("take"), olives: z.int().min(1).max(3) });

type Action = z.infer<typeof action>;
type Bowl = { olives: number; turn: Seat; outcome: Outcome | null };

function toAct({ turn, outcome }: Bowl): Seat[] {
  return outcome ? [] : [turn];
}

function legal(bowl: Bowl, seat: Seat): Action[] {
  const counts = toAct(bowl).includes(seat) ? [1, 2, 3] : [];
  return counts.filter((count) => count <= bowl.olives).map((olives) => ({ type: "take", olives }));
}

/** Take one, two or three olives from the bowl. Whoever takes the last one wins. */
export const nim: Game<z.infer<typeof rules>, Bowl, Action, { olives: number }> = {
  id: "nim",
  seats: { min: 2, max: 2 },
  rules,
  action,
  start: ({ olives }, { first }) => ({ olives, turn: first, outcome: null }),
  apply(bowl, { seat, action }) {
    if (seat !== bowl.turn) return refuse("not-your-turn");
    const olives = bowl.olives - action.olives;
    if (olives < 0) return refuse("invalid-request");
    const outcome = olives === 0 ? { winners: [seat], reason: "last-olive" } : null;
    return accept({ olives, turn: rivalOf(seat), outcome });
  },
  forfeit: (bowl, seat, reason) => ({ ...bowl, outcome: { winners: [rivalOf(seat)], reason } }),
  toAct,
  legal,
  phase: () => "taking",
  step: ({ olives }) => `olives-${olives}`,
  outcome: (bowl) => bowl.outcome,
  view: ({ olives }) => ({ olives }),
  computer: () => ({ choose: ({ view }) => ({ type: "take", olives: view.olives % 4 || 1 }) }),
};
