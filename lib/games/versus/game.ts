import type { Figures, Game, Instant, Outcome, Seat, Totals } from "../game";
import type { Answered } from "../questions/dealing";
import { answerOf, awaits, deadlineFor, possibleAnswers, postpone } from "../questions/round";
import { simulateAnswer } from "../questions/opponent";
import { finite } from "../questions/pace";
import {
  newQuiz,
  nextTimer,
  openRound,
  runOut,
  skip,
  supply,
  takeAnswer,
  wanted,
  withdraw,
  type Mode,
  type PacedRules,
  type Quiz,
} from "./quiz";
import { answerAction, DEALT_FORMAT, type AnswerAction } from "../questions/kinds";
import type { QuizView } from "./schemas";
import { averageDeviation } from "./standings";
import { viewQuiz } from "./view";

type AnyQuizGame<Rules extends PacedRules> = Game<Rules, Quiz<Rules>, AnswerAction, QuizView>;
type QuizGame<Rules extends PacedRules> = AnyQuizGame<Rules> &
  Required<Pick<AnyQuizGame<Rules>, "timers" | "questions" | "simulate" | "figures">>;

type Definition<Rules extends PacedRules> = Pick<
  AnyQuizGame<Rules>,
  "id" | "seats" | "rules" | "isStandard" | "boards" | "replayOpensAt"
>;

/** Makes a game that rooms can play from one mode of the quiz. */
export function quizGame<Rules extends PacedRules>(
  definition: Definition<Rules>,
  mode: Mode<Rules>,
): QuizGame<Rules> {
  const outcome = (quiz: Quiz<Rules>): Outcome | null =>
    quiz.stage.name === "no-questions"
      ? { winners: [], reason: "no-questions" }
      : mode.outcome(quiz);
  return {
    ...definition,
    action: answerAction,
    start: (rules, { seats, at }) => newQuiz(rules, { seats, lives: mode.lives(rules) }, at),
    apply: (quiz, move) => takeAnswer(mode, quiz, move),
    forfeit: (quiz, seat, reason, at) => withdraw(mode, quiz, { seat, reason, at }),
    toAct: (quiz) => openRound(quiz)?.waiting.map(({ seat }) => seat) ?? [],
    legal(quiz, seat) {
      const round = openRound(quiz);
      return round && awaits(round, seat) ? possibleAnswers(round.question) : [];
    },
    phase: ({ stage }) => stage.name,
    step: ({ stage, played }) => `${stage.name}-${played.length}`,
    outcome,
    view: (quiz, seat, locale) => viewQuiz(quiz, seat, locale, outcome(quiz) !== null),
    openView: (quiz, locale) =>
      viewQuiz({ ...quiz, confidential: false }, null, locale, outcome(quiz) !== null),
    simulate(quiz, seat, { level, random }) {
      const round = openRound(quiz);
      return round && simulateAnswer(round, seat, { level, random });
    },
    timers: {
      next: (quiz) => finite(nextTimer(quiz)),
      expire: (quiz) => runOut(mode, quiz),
      shown: countdown,
      postpone,
      skip: (quiz, absent, at) => skip(mode, quiz, absent, at),
    },
    questions: {
      ...DEALT_FORMAT,
      kinds: mode.kinds,
      wanted: (quiz) => wanted(mode, quiz),
      supply: (quiz, question, at) => supply(mode, quiz, question, at),
      answers: answersIn,
    },
    figures: { of: figuresOf, career: careerOf },
  };
}

function countdown(quiz: Quiz, seat: Seat | null): Instant | null {
  const round = openRound(quiz);
  return finite(round ? deadlineFor(round, seat) : nextTimer(quiz));
}

/** What is recorded of a seat's match. */
function figuresOf({ standings }: Quiz, seat: Seat): Figures {
  const { score = 0, bestStreak = 0, guesses = 0, deviations = 0 } = standings[seat] ?? {};
  return { score, bestStreak, guesses, deviations };
}

/** Every seat's result in each closed round. A player who has left is not counted as missing. */
function answersIn({ played, standings }: Quiz): Answered[] {
  return played.flatMap(({ round }) =>
    standings.flatMap(({ forfeit }, seat) =>
      forfeit && !round.answers[seat] ? [] : [answerOf(round, seat)],
    ),
  );
}

function careerOf({ total, best }: Totals): Figures {
  const average = averageDeviation({ guesses: total("guesses"), deviations: total("deviations") });
  return {
    bestScore: best("score"),
    bestAnswerStreak: best("bestStreak"),
    ...(average !== null && { averageDeviation: average }),
  };
}
