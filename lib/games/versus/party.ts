import type { Move } from "../game";
import { kindOf } from "../questions/kinds";
import { questionMs } from "../questions/pace";
import { isCorrect, markingOf, type Round } from "../questions/round";
import { accept, refuse, type RefusalReason, type Result } from "../result";
import { quizGame } from "./game";
import { leaders, remarked, streakAfter, walkover, type Mode, type Quiz } from "./quiz";
import { isStandardParty, partyRules, type PartyRules } from "./rules";
import { acceptSpelling, type AcceptSpelling } from "./schemas";

type Party = Quiz<PartyRules>;

const POINTS = 700;
const SPEED_POINTS = 300;
/** A reveal lasts this much longer if the host has spellings to look over. */
const REVIEW_MS = 8000;

const mode: Mode<Party> = {
  lives: () => Infinity,
  types: ({ kinds }) => kinds,
  mark(round, seat, standing, { rules }) {
    const { correct, merit } = markingOf(round, seat);
    const speed = 1 - (round.answers[seat]?.tookMs ?? 0) / questionMs(rules, round.question);
    return {
      correct,
      points: Math.round(merit * (POINTS + SPEED_POINTS * speed)),
      lifeDelta: 0,
      streak: kindOf(round.question).isUnscored ? standing.streak : streakAfter(standing, correct),
    };
  },
  extraRevealMs: (round) => (refusedSpellings(round).length > 0 ? REVIEW_MS : 0),
  outcome(quiz) {
    const { played, rules, stage } = quiz;
    const isUnderReview = stage.name === "reveal" && stage.extraMs !== undefined;
    return played.length < rules.rounds || isUnderReview
      ? walkover(quiz)
      : { winners: leaders(quiz, "score"), reason: "score" };
  },
};

export const party = {
  ...quizGame(
    { id: "party", seats: { min: 2, max: 12 }, rules: partyRules, isStandard: isStandardParty },
    mode,
  ),
  host: { action: acceptSpelling, apply: acceptAsRight },
};

/** What people typed for a pack's question and was marked wrong. A bare "?" is no attempt. */
function refusedSpellings(round: Round): string[] {
  if (!round.question.confidential) return [];
  return Object.entries(round.answers).flatMap(([seat, answer]) => {
    const text = answer && "text" in answer.guess ? answer.guess.text : "?";
    return text === "?" || isCorrect(round, Number(seat)) ? [] : [text];
  });
}

/** Counts a spelling as right for everyone who typed it, and works out every score again. */
function acceptAsRight(
  quiz: Party,
  { action: { questionId, text }, at }: Omit<Move<AcceptSpelling>, "seat">,
): Result<Party, RefusalReason> {
  const rounds = quiz.played.map(({ round }) => round);
  const place = rounds.findIndex(({ question }) => question.id === questionId);
  const round = rounds[place];
  if (round?.question.kind !== "typed") return refuse("invalid-request");
  const { alsoAccepted = [] } = round.question;
  if (alsoAccepted.includes(text)) return accept(quiz);
  if (!refusedSpellings(round).includes(text)) return refuse("invalid-request");

  const question = { ...round.question, alsoAccepted: [...alsoAccepted, text] };
  const next = remarked(mode, quiz, rounds.with(place, { ...round, question }));
  const { stage } = quiz;
  if (stage.name !== "reveal" || stage.extraMs === undefined) return accept(next);
  // A whole pause is left, for everyone to see the change and for the host to accept another.
  const extraMs = Math.max(stage.extraMs, at - stage.since);
  return accept({ ...next, stage: { ...stage, extraMs } });
}
