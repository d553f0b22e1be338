import type { Locale, Seat } from "../game";
import { markingOf } from "../questions/round";
import { openRound, roundNumber, type Played, type Quiz } from "./quiz";
import type { QuizView, Reveal } from "./schemas";
import { asked, solutionOf } from "../questions/kinds";
import { averageDeviation } from "./standings";

/** An open round shows only its question, who has answered, and the viewer's own answer. */
export function viewQuiz(quiz: Quiz, seat: Seat | null, locale: Locale, isOver: boolean): QuizView {
  const { stage, standings, played } = quiz;
  const round = openRound(quiz);
  const listsAll = isOver && (seat !== null || !quiz.confidential);
  return {
    round: roundNumber(quiz),
    question: round && asked(round.question, locale),
    since: stage.name === "question" ? stage.round.askedAt : stage.since,
    answer: (seat !== null && round?.answers[seat]?.guess) || null,
    standings: standings.map((standing, each) => ({
      score: standing.score,
      lives: standing.lives === Infinity ? null : standing.lives,
      streak: standing.streak,
      bestStreak: standing.bestStreak,
      averageDeviation: averageDeviation(standing),
      out: standing.forfeit !== null,
      answered: round?.answers[each] !== undefined,
    })),
    reveals: revealsOf(quiz, locale, listsAll ? 0 : Math.max(0, played.length - 1)),
  };
}

/** The closed rounds, but for the first `skipped`. */
export function revealsOf({ played }: Quiz, locale: Locale, skipped = 0): Reveal[] {
  return played.slice(skipped).map((each, index) => revealOf(each, skipped + index + 1, locale));
}

function revealOf({ round, marks }: Played, number: number, locale: Locale): Reveal {
  return {
    round: number,
    question: asked(round.question, locale, true),
    ...solutionOf(round.question, locale),
    marks: marks.map((mark, seat) => ({
      ...mark,
      answer: round.answers[seat]?.guess ?? null,
      tookMs: round.answers[seat]?.tookMs ?? null,
      deviation: markingOf(round, seat).deviation,
    })),
  };
}
