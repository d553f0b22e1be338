import { isOwnTurn, ownPlayer } from "@/components/room/seated";
import type { Instant } from "@/lib/games/game";
import type { RoomView } from "@/lib/rooms/view";
import { quizOf } from "../room/useQuiz";

/** When homework closes. Null for a Party in which everyone is asked at once. */
export function closesAtOf({ rules: { closesAt } }: RoomView): Instant | null {
  return typeof closesAt === "number" ? closesAt : null;
}

/**
 * A Party's view as a quiz for one, with the viewer in seat 0. So the quiz's card draws the same
 * whether the room lists everyone or is a crowd.
 */
export function ownView(view: RoomView): RoomView {
  const state = quizOf(view);
  const { own } = state;
  const standings = own
    ? [
        {
          score: own.score ?? 0,
          lives: null,
          streak: own.streak ?? 0,
          bestStreak: 0,
          averageDeviation: null,
          out: own.out,
          answered: state.answer !== null,
        },
      ]
    : [];
  const marks = own?.mark ? [own.mark] : [];
  const reveals = state.reveals.slice(-1).map((reveal) => ({ ...reveal, marks }));
  return {
    ...view,
    seat: own ? 0 : null,
    host: null,
    players: [ownPlayer(view)],
    crowd: {},
    toAct: isOwnTurn(view) ? [0] : [],
    state: { ...state, standings, reveals },
  };
}
