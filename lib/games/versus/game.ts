import type { Figures, Game, Instant, Locale, Outcome, Seat, Totals } from "../game";
import { roundsFor, type Answered } from "../questions/dealing";
import {
  answerAction,
  asked,
  DEALT_FORMAT,
  kindOf,
  questionType,
  solutionOf,
  type AnswerAction,
} from "../questions/kinds";
import { simulateAnswer } from "../questions/opponent";
import { finite } from "../questions/pace";
import {
  answerOf,
  awaits,
  deadlineFor,
  markingOf,
  possibleAnswers,
  postpone,
  timerOf,
} from "../questions/round";
import {
  averageDeviation,
  firstStanding,
  openRound,
  roundNumber,
  runOut,
  skip,
  supply,
  takeAnswer,
  wanted,
  withdraw,
  type Mode,
  type PacedRules,
  type Played,
  type Quiz,
} from "./quiz";
import type { QuizView, Reveal } from "./schemas";

type AnyQuizGame<Rules extends PacedRules> = Game<Rules, Quiz<Rules>, AnswerAction, QuizView>;
type QuizGame<Rules extends PacedRules> = Omit<AnyQuizGame<Rules>, "host"> &
  Required<Pick<AnyQuizGame<Rules>, "timers" | "questions" | "simulate" | "figures">>;

type Definition<Rules extends PacedRules> = Pick<
  AnyQuizGame<Rules>,
  "id" | "seats" | "rules" | "isStandard" | "boards" | "replayOpensAt"
>;

/** Makes a game that rooms can play from one mode of the quiz. */
export function quizGame<Rules extends PacedRules>(
  definition: Definition<Rules>,
  mode: Mode<Quiz<Rules>>,
): QuizGame<Rules> {
  const outcome = (quiz: Quiz<Rules>): Outcome | null =>
    quiz.stage.name === "no-questions"
      ? { winners: [], reason: "no-questions" }
      : mode.outcome(quiz);
  return {
    ...definition,
    action: answerAction,
    start: (rules, { seats, at }) => ({
      rules,
      standings: Array.from({ length: seats }, () => firstStanding(mode.lives(rules))),
      played: [],
      stage: { name: "dealing", since: at },
    }),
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
      next: (quiz) => finite(timerOf(quiz)),
      expire: (quiz) => runOut(mode, quiz),
      shown: countdown,
      postpone,
      skip: (quiz, absent, at) => skip(mode, quiz, absent, at),
    },
    questions: {
      ...DEALT_FORMAT,
      showing: (rules) => ({ types: mode.types(rules) }),
      packDefaults(rules, given, countOf) {
        const isOpen = (rule: string): boolean => rule in rules && !given.includes(rule);
        const kinds = isOpen("kinds") && { kinds: questionType.options };
        const count = countOf({ types: mode.types({ ...rules, ...kinds }) });
        return { ...kinds, ...(isOpen("rounds") && { rounds: roundsFor(count) }) };
      },
      wanted: (quiz) => wanted(mode, quiz),
      supply: (quiz, question, at) => supply(mode, quiz, question, at),
      answers: answersIn,
    },
    figures: { of: figuresOf, career: careerOf },
  };
}

function countdown(quiz: Quiz, seat: Seat | null): Instant | null {
  const round = openRound(quiz);
  return finite(round ? deadlineFor(round, seat) : timerOf(quiz));
}

/** What is recorded of a seat's match. */
function figuresOf({ standings }: Quiz, seat: Seat): Figures {
  const { score = 0, bestStreak = 0, guesses = 0, deviations = 0 } = standings[seat] ?? {};
  return { score, bestStreak, guesses, deviations };
}

/** Every seat's result in each closed round but a poll. A player who has left is not counted as missing. */
function answersIn({ played, standings }: Quiz): Answered[] {
  const scored = played.filter(({ round }) => !kindOf(round.question).isUnscored);
  return scored.flatMap(({ round }) =>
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
