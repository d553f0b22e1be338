import { BASIC_KINDS } from "../questions/dealing";
import { questionMs } from "../questions/pace";
import { markingOf } from "../questions/round";
import { quizGame } from "./game";
import { leaders, streakAfter, walkover } from "./quiz";
import { partyRules, standardUnder } from "./rules";

const POINTS = 700;
const SPEED_POINTS = 300;

export const party = quizGame(
  {
    id: "party",
    seats: { min: 2, max: 12 },
    rules: partyRules,
    isStandard: standardUnder(partyRules),
  },
  {
    lives: () => Infinity,
    kinds: BASIC_KINDS,
    mark(round, seat, standing, { rules }) {
      const { correct, merit } = markingOf(round, seat);
      const speed = 1 - (round.answers[seat]?.tookMs ?? 0) / questionMs(rules);
      return {
        correct,
        points: Math.round(merit * (POINTS + SPEED_POINTS * speed)),
        lifeDelta: 0,
        streak: streakAfter(standing, correct),
      };
    },
    outcome: (quiz) =>
      quiz.played.length < quiz.rules.rounds
        ? walkover(quiz)
        : { winners: leaders(quiz, "score"), reason: "score" },
  },
);
