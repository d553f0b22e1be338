import type { Outcome } from "../../game";
import { questionMs, revealMs } from "../../questions/pace";
import { isCorrect, isScored, markingOf, type Round } from "../../questions/round";
import { accept, refuse, type RefusalReason, type Result } from "../../result";
import { remarked, streakAfter, walkover, type Mode, type Quiz } from "../quiz";
import { winnersOf } from "./ranking";
import type { PartyRules } from "./rules";

/** A run of rounds: everyone's at once, or one player's homework. */
export type Rounds = Quiz<PartyRules> & { readonly isEnded?: true };

const POINTS = 700;
const SPEED_POINTS = 300;
/** A reveal lasts this much longer if the host has spellings to look over. */
const REVIEW_MS = 8000;

export const mode: Mode<Rounds> = {
  lives: () => Infinity,
  types: ({ kinds }) => kinds,
  selection: ({ order, only }) => ({
    ...(order === "pack" && { inOrder: true }),
    ...(only && { only }),
  }),
  mark(round, seat, standing, { rules }) {
    const { correct, merit } = markingOf(round, seat);
    const used = (round.answers[seat]?.tookMs ?? 0) / questionMs(rules, round.question);
    const speed = rules.points === "accuracy" ? 1 : Math.max(0, 1 - used);
    return {
      correct,
      points: Math.round(merit * (POINTS + SPEED_POINTS * speed)),
      lifeDelta: 0,
      streak: isScored(round) ? streakAfter(standing, correct) : standing.streak,
    };
  },
  revealMs(round, rules) {
    if (round.isSkipped) return 0;
    if (rules.pace === "own") return waitsForPlayer(rules) ? Infinity : 0;
    if (rules.pace === "host") return Infinity;
    const needsReview = revealMs(rules) > 0 && refusedSpellings(round).length > 0;
    if (needsReview) return revealMs(rules) + REVIEW_MS;
    // A presenter can pause any reveal, so the last one too comes before the end.
    return rules.presenter ? revealMs(rules) : undefined;
  },
  outcome(quiz): Outcome | null {
    const { played, rules, stage, isEnded } = quiz;
    // The last reveal is usually shown after the end. One that the host may act on comes before it.
    const isHeld = stage.name === "reveal" && stage.lastsMs !== undefined;
    if (isEnded || (played.length >= rules.rounds && !isHeld)) {
      return { winners: winnersOf(quiz.standings, rules), reason: "score" };
    }
    return rules.presenter ? null : walkover(quiz);
  },
};

/** In timed homework, a question's time starts only when the player asks for it. */
export function waitsForPlayer(rules: PartyRules): boolean {
  return rules.secondsPerQuestion !== null && revealMs(rules) > 0;
}

/** What people typed for a pack's question and was marked wrong. A bare "?" is no attempt. */
function refusedSpellings(round: Round): string[] {
  if (!round.question.confidential || round.question.kind !== "typed") return [];
  return round.answers.flatMap((answer, seat) => {
    const text = answer && "text" in answer.guess ? answer.guess.text : "?";
    return text === "?" || isCorrect(round, seat) ? [] : [text];
  });
}

export type Spelling = { questionId: string; text: string };

/** Refuses a spelling that nobody typed and was marked wrong for. Gives false if it is right already. */
export function isNewSpelling(
  quizzes: readonly Rounds[],
  { questionId, text }: Spelling,
): Result<boolean, RefusalReason> {
  const rounds = quizzes.flatMap(({ played }) =>
    played.flatMap(({ round }) => (round.question.id === questionId ? [round] : [])),
  );
  const question = rounds[0]?.question;
  if (question?.kind === "typed" && question.alsoAccepted?.includes(text)) return accept(false);
  const wasRefused = rounds.some((round) => refusedSpellings(round).includes(text));
  return wasRefused ? accept(true) : refuse("invalid-request");
}

export function withSpelling(
  question: Round["question"],
  { questionId, text }: Spelling,
): Round["question"] {
  if (question.id !== questionId || question.kind !== "typed") return question;
  return { ...question, alsoAccepted: [...(question.alsoAccepted ?? []), text] };
}

/** Counts a spelling as right for everyone who typed it, and works out every score again. */
export function rescored<State extends Rounds>(quiz: State, spelling: Spelling): State {
  const mended = (round: Round): Round => ({
    ...round,
    question: withSpelling(round.question, spelling),
  });
  const { played, standings } = remarked(
    mode,
    quiz,
    quiz.played.map(({ round }) => mended(round)),
  );
  const { stage } = quiz;
  const open = stage.name === "question" && { stage: { ...stage, round: mended(stage.round) } };
  return { ...quiz, played, standings, ...open };
}
