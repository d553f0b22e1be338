import type { Admitting, Outcome, Seat } from "../game";
import { hasUsual } from "../standard";
import { choseRight, deviationOf, doublingsOff, meritKept, toleranceOf } from "./accuracy";
import { quizGame } from "./game";
import type { Quiz } from "./quiz";
import type { Round } from "../questions/round";
import { precisionRules, quizRules, type PrecisionRules } from "./rules";
import { streakAfter, streakMark } from "./standings";

const ALONE = { min: 1, max: 1 };
/** A game goes on until it is lost or given up, so it counts as won if it outlasted this many rounds. */
const ROUNDS_TO_WIN = 10;

const DAMAGE_A_DOUBLING = 10;
const MOST_RATIO_DAMAGE = 25;

export const survival = quizGame(
  {
    id: "survival",
    seats: ALONE,
    rules: quizRules,
    boards: { survival: { admits: (rules) => hasUsual(rules, quizRules.parse({})) } },
  },
  {
    lives: () => 3,
    kinds: ["choice"],
    mark: (round, seat, standing) => streakMark(standing, choseRight(round, seat), 1),
    outcome,
  },
);

export const precision = quizGame(
  {
    id: "precision",
    seats: ALONE,
    rules: precisionRules,
    boards: {
      "precision-percent": precisionBoard("percent"),
      "precision-ratio": precisionBoard("ratio"),
    },
  },
  {
    lives: () => 100,
    kinds: ["number"],
    mark(round, seat, standing, { rules }) {
      const deviation = deviationOf(round, seat) ?? Infinity;
      const correct = deviation <= toleranceOf(round.question);
      return {
        correct,
        points: Math.floor(meritKept(round, seat) * Math.max(0, 100 - Math.round(deviation))),
        lifeDelta: correct ? 0 : 0 - damageIn(round, seat, rules),
        streak: streakAfter(standing, correct),
      };
    },
    outcome,
  },
);

function precisionBoard(damage: PrecisionRules["damage"]): Admitting<PrecisionRules> {
  return { admits: (rules) => hasUsual(rules, precisionRules.parse({ damage })) };
}

function damageIn(round: Round, seat: Seat, { damage }: PrecisionRules): number {
  if (damage === "percent") return Math.max(1, Math.round(deviationOf(round, seat) ?? 100));
  const byRatio = Math.round(DAMAGE_A_DOUBLING * doublingsOff(round, seat));
  return Math.min(Math.max(byRatio, 1), MOST_RATIO_DAMAGE);
}

function outcome({ standings: [player], played }: Quiz): Outcome | null {
  if (!player || (player.lives > 0 && !player.forfeit)) return null;
  const outlasted = played.length - Number(player.lives === 0);
  return { winners: outlasted >= ROUNDS_TO_WIN ? [0] : [], reason: player.forfeit ?? "knockout" };
}
