import { choseRight, doublingsOff } from "./accuracy";
import { quizGame } from "./game";
import { questionMs } from "./pace";
import { leaders, walkover } from "./ranking";
import { partyRules, standardUnder } from "./rules";
import { streakAfter } from "./standings";

const POINTS = 700;
const SPEED_POINTS = 300;
/** A guess earns less the further off it is, and nothing from a quarter or four times the truth. */
const WORTHLESS_DOUBLINGS = 2;
/** From a fifth under to a quarter over, a guess counts as right for a streak. */
const CLOSE_DOUBLINGS = 0.322;

export const party = quizGame(
  {
    id: "party",
    seats: { min: 2, max: 12 },
    rules: partyRules,
    isStandard: standardUnder(partyRules),
  },
  {
    lives: () => Infinity,
    kind: (played) => (played % 2 === 0 ? "choice" : "number"),
    mark(round, seat, standing, { rules }) {
      const off = choseRight(round, seat) ? 0 : doublingsOff(round, seat);
      const merit = Math.max(0, 1 - off / WORTHLESS_DOUBLINGS);
      const speed = 1 - (round.answers[seat]?.tookMs ?? 0) / questionMs(rules);
      const correct = off <= CLOSE_DOUBLINGS;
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
