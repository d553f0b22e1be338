import type { Seat } from "../../game";
import type { Marked } from "../../questions/dealing";
import type { DealtQuestion } from "../../questions/kinds";
import type { Homework } from "./homework";
import type { Rounds } from "./marking";
import type { Together } from "./together";

export type Party = Together | Homework;

export function isHomework(party: Party): party is Homework {
  return "attempts" in party;
}

/** One player's answers. */
type Sheet = {
  readonly score: number;
  /** One for each question. It is null if the player came later, had left, or has not got that far. */
  readonly marks: readonly (Marked | null)[];
};

/** All of homework's questions, or a lesson's that have closed and were not skipped. */
export function questionsAsked(party: Party): DealtQuestion[] {
  if (isHomework(party)) return [...party.questions];
  return party.played.flatMap(({ round }) => (round.isSkipped ? [] : [round.question]));
}

export function sheetOf(party: Party, seat: Seat): Sheet {
  if (isHomework(party)) {
    const attempt = party.attempts[seat];
    const marks = party.questions.map((_, round) => (attempt ? markIn(attempt, round, 0) : null));
    return { score: attempt?.standings[0]?.score ?? 0, marks };
  }
  const marks = party.played.map((_, round) => markIn(party, round, seat));
  return {
    score: party.standings[seat]?.score ?? 0,
    marks: marks.filter((_, round) => !party.played[round]?.round.isSkipped),
  };
}

/** Who answered what. */
export function sheetsOf(party: Party): { questions: DealtQuestion[]; sheets: Sheet[] } {
  const seats = isHomework(party) ? party.attempts : party.standings;
  return { questions: questionsAsked(party), sheets: seats.map((_, seat) => sheetOf(party, seat)) };
}

function markIn({ played, standings }: Rounds, round: number, seat: Seat): Marked | null {
  const { from = 0, until = Infinity } = standings[seat] ?? {};
  const mark = round >= from && played[round]?.marks[seat];
  const answer = played[round]?.round.answers[seat]?.guess ?? null;
  return mark && (answer || round < until)
    ? { answer, correct: mark.correct, points: mark.points }
    : null;
}
