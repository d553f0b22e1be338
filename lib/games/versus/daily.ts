import { dayOf, endOf } from "../day";
import { markingOf } from "../questions/round";
import { DAILY_ROUNDS, winsTheDay } from "./daily-goal";
import { quizGame } from "./game";
import { streakAfter } from "./quiz";
import { quizRules } from "./rules";

const POINTS = 100;

/** The daily round. Everyone with the same seed gets the same questions, however they answer. */
export const daily = quizGame(
  {
    id: "daily",
    seats: { min: 1, max: 1 },
    rules: quizRules,
    replayOpensAt: (startedAt) => endOf(dayOf(startedAt)),
  },
  {
    lives: () => Infinity,
    types: () => ["BINARY", "NUMERIC"],
    alikeForAll: true,
    mark(round, seat, standing) {
      const { correct, merit } = markingOf(round, seat);
      const streak = streakAfter(standing, correct);
      return { correct, points: Math.round(merit * POINTS), lifeDelta: 0, streak };
    },
    outcome({ standings: [player], played }) {
      if (player?.forfeit) return { winners: [], reason: player.forfeit };
      if (played.length < DAILY_ROUNDS) return null;
      return { winners: winsTheDay(played) ? [0] : [], reason: "completed" };
    },
  },
);
