import { dayOf, endOf } from "../day";
import { closenessOf } from "./accuracy";
import { quizGame } from "./game";
import { quizRules } from "./rules";
import { streakAfter } from "./standings";

export const DAILY_ROUNDS = 10;
const POINTS = 100;
const RIGHT_TO_WIN = 6;

/** Whoever starts one with the same seed gets the same questions, however they answer. */
export const daily = quizGame(
  {
    id: "daily",
    seats: { min: 1, max: 1 },
    rules: quizRules,
    replayOpensAt: (startedAt) => endOf(dayOf(startedAt)),
  },
  {
    lives: () => Infinity,
    kinds: ["choice", "number"],
    alikeForAll: true,
    mark(round, seat, standing) {
      const { correct, merit } = closenessOf(round, seat);
      const streak = streakAfter(standing, correct);
      return { correct, points: Math.round(merit * POINTS), lifeDelta: 0, streak };
    },
    outcome({ standings: [player], played }) {
      if (player?.forfeit) return { winners: [], reason: player.forfeit };
      if (played.length < DAILY_ROUNDS) return null;
      const right = played.filter(({ marks }) => marks[0]?.correct).length;
      return { winners: right >= RIGHT_TO_WIN ? [0] : [], reason: "completed" };
    },
  },
);
