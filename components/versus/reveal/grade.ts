import { KIND_UI } from "@/components/questions/kinds";
import type { Seat } from "@/lib/games/game";
import type { Reveal } from "@/lib/games/versus/schemas";

export type Mark = Reveal["marks"][number];
export type Grade = "right" | "fair" | "wrong";

/** A guess that scores and is off by at most this percentage is graded fair, not wrong. */
const FAIR_DEVIATION = 50;

export function gradeOf({ correct, points, deviation }: Mark): Grade {
  if (correct) return "right";
  return points > 0 && deviation !== null && deviation <= FAIR_DEVIATION ? "fair" : "wrong";
}

/** Who came nearest. Nobody, for a kind of question whose answers are only right or wrong. */
export function closestSeats(reveal: Reveal): Seat[] {
  return KIND_UI[reveal.question.type].closestSeats?.(reveal) ?? [];
}
