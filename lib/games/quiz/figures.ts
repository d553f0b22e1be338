import type { Figures, Seat, Totals } from "../game";
import type { Answered } from "../question";
import { answerOf } from "./accuracy";
import type { Quiz } from "./quiz";
import { averageDeviation } from "./standings";

/** What is recorded of a seat's match. */
export function figuresOf({ standings }: Quiz, seat: Seat): Figures {
  const { score = 0, bestStreak = 0, guesses = 0, deviations = 0 } = standings[seat] ?? {};
  return { score, bestStreak, guesses, deviations };
}

/** Someone who has left misses nothing by their silence. */
export function answersIn({ played, standings }: Quiz): Answered[] {
  return played.flatMap(({ round }) =>
    standings.flatMap(({ forfeit }, seat) =>
      forfeit && !round.answers[seat] ? [] : [answerOf(round, seat)],
    ),
  );
}

export function careerOf({ total, best }: Totals): Figures {
  const average = averageDeviation({ guesses: total("guesses"), deviations: total("deviations") });
  return {
    bestScore: best("score"),
    bestAnswerStreak: best("bestStreak"),
    ...(average !== null && { averageDeviation: average }),
  };
}
