import type { BoardFilter, Outcome } from "../game";
import type { Accuracy } from "../questions/number";
import { isCorrect } from "../questions/round";
import { hasUsual } from "../standard";
import { quizGame } from "./game";
import { accuracyIn, streakAfter, streakMark, type Quiz } from "./quiz";
import { precisionRules, quizRules, type PrecisionRules } from "./rules";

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
    types: () => ["BINARY"],
    mark: (round, seat, standing) => streakMark(standing, isCorrect(round, seat), 1),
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
    types: () => ["NUMERIC"],
    mark(round, seat, standing, { rules }) {
      const accuracy = accuracyIn(round, seat);
      const {
        deviation = Infinity,
        meritKept = 0,
        isWithinTolerance: correct = false,
      } = accuracy ?? {};
      return {
        correct,
        points: Math.floor(meritKept * Math.max(0, 100 - Math.round(deviation))),
        lifeDelta: correct ? 0 : 0 - damageOf(accuracy, rules),
        streak: streakAfter(standing, correct),
      };
    },
    outcome,
  },
);

function precisionBoard(damage: PrecisionRules["damage"]): BoardFilter<PrecisionRules> {
  return { admits: (rules) => hasUsual(rules, precisionRules.parse({ damage })) };
}

function damageOf(accuracy: Accuracy | null, { damage }: PrecisionRules): number {
  if (damage === "percent") return Math.max(1, Math.round(accuracy?.deviation ?? 100));
  const byRatio = Math.round(DAMAGE_A_DOUBLING * (accuracy?.doublings ?? Infinity));
  return Math.min(Math.max(byRatio, 1), MOST_RATIO_DAMAGE);
}

function outcome({ standings: [player], played }: Quiz): Outcome | null {
  if (!player || (player.lives > 0 && !player.forfeit)) return null;
  const outlasted = played.length - Number(player.lives === 0);
  return { winners: outlasted >= ROUNDS_TO_WIN ? [0] : [], reason: player.forfeit ?? "knockout" };
}
