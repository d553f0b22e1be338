import type { Seat } from "../../game";
import type { DealtQuestion } from "../../questions/kinds";
import { markOf } from "../game";
import type { Standing } from "../quiz";
import type { Reveal } from "../schemas";
import type { Homework } from "./homework";
import type { Rounds } from "./marking";
import type { Together } from "./together";

export type Party = Together | Homework;

export function isHomework(party: Party): party is Homework {
  return "attempts" in party;
}

/** One player's answers. */
export type Sheet = {
  readonly seat: Seat;
  readonly standing: Standing;
  /** One for each question. It is null if the player came later, had left, or has not got that far. */
  readonly marks: readonly (Reveal["marks"][number] | null)[];
};

/** Who answered what, in the rounds that have closed and were not skipped. */
export function sheetsOf(party: Party): { questions: DealtQuestion[]; sheets: Sheet[] } {
  if (isHomework(party)) {
    const { questions, attempts } = party;
    const sheets = attempts.flatMap((attempt, seat) =>
      attempt.standings.map((standing) => ({
        seat,
        standing,
        marks: questions.map((_, round) => markIn(attempt, round, 0)),
      })),
    );
    return { questions: [...questions], sheets };
  }
  const counted = [...party.played.entries()].filter(([, { round }]) => !round.isSkipped);
  return {
    questions: counted.map(([, { round }]) => round.question),
    sheets: party.standings.map((standing, seat) => ({
      seat,
      standing,
      marks: counted.map(([round]) => markIn(party, round, seat)),
    })),
  };
}

function markIn({ played, standings }: Rounds, round: number, seat: Seat): Sheet["marks"][number] {
  const { from = 0, forfeit = null } = standings[seat] ?? {};
  const mark = played[round] && round >= from ? markOf(played[round], seat) : undefined;
  return mark && (mark.answer || !forfeit) ? mark : null;
}
