import type { Locale } from "../../../games/game";
import type { Quiz } from "../../../games/versus/quiz";
import type { Reveal } from "../../../games/versus/schemas";
import { viewQuiz } from "../../../games/versus/view";
import type { SummaryReply } from "../../../games/versus/wire";
import { isFinished, type Room } from "../../../rooms/room";

/** `reveals` is as in a view: the last round, or all of them once the game is over. */
export type Progress = Omit<SummaryReply, "mode" | "rules" | "personalBest" | "rounds"> & {
  reveals: Reveal[];
};

export function quizIn({ match }: Room): Quiz {
  if (!isQuiz(match?.state)) throw new Error("A game for one must be a quiz");
  return match.state;
}

export function progressIn(room: Room, locale: Locale): Progress {
  const gameOver = isFinished(room);
  const { standings, question, reveals } = viewQuiz(quizIn(room), 0, locale, gameOver);
  const [player] = standings;
  if (!player) throw new Error("A game for one must have its player");
  const { score, lives, streak, bestStreak, averageDeviation } = player;
  return {
    score,
    lives: lives ?? 0,
    streak,
    bestStreak,
    averageDeviation,
    gameOver,
    question,
    reveals,
  };
}

function isQuiz(state: unknown): state is Quiz {
  return state instanceof Object && "standings" in state;
}
