import { rivalOf, type Outcome } from "../game";
import { isCorrect } from "../questions/round";
import { quizGame } from "./game";
import { accuracyIn, leaders, streakMark, walkover, type Mode, type Quiz } from "./quiz";
import { duelRules, standardUnder, type DuelRules } from "./rules";

/** A miss costs two lives if the rival is right and already had a streak this long. */
const HOT_STREAK = 2;
const CLOSER_POINTS = 100;

const DUEL = { seats: { min: 2, max: 2 }, rules: duelRules, isStandard: standardUnder(duelRules) };

export const binaryMode: Mode<Quiz<DuelRules>> = {
  lives: (rules) => rules.lives,
  types: () => ["BINARY"],
  mark(round, seat, standing, { standings }) {
    const rival = rivalOf(seat);
    const isPunished = isCorrect(round, rival) && (standings[rival]?.streak ?? 0) >= HOT_STREAK;
    return streakMark(standing, isCorrect(round, seat), isPunished ? 2 : 1);
  },
  outcome,
};

const precisionMode: Mode<Quiz<DuelRules>> = {
  ...binaryMode,
  types: () => ["NUMERIC"],
  mark(round, seat, { streak }) {
    const mine = accuracyIn(round, seat)?.doublings;
    const theirs = accuracyIn(round, rivalOf(seat))?.doublings;
    if (mine === undefined || mine > (theirs ?? Infinity))
      return { correct: false, points: 0, lifeDelta: -1, streak: 0 };
    if (theirs === undefined || mine < theirs)
      return { correct: true, points: CLOSER_POINTS, lifeDelta: 0, streak: streak + 1 };
    return { correct: false, points: 0, lifeDelta: 0, streak };
  },
};

export const binaryDuel = quizGame({ id: "binary-duel", ...DUEL }, binaryMode);
export const precisionDuel = quizGame({ id: "precision-duel", ...DUEL }, precisionMode);

function outcome(quiz: Quiz<DuelRules>): Outcome | null {
  const { standings, played, rules } = quiz;
  const healthier = leaders(quiz, "lives");
  if (standings.some(({ lives }) => lives === 0)) return { winners: healthier, reason: "knockout" };
  if (played.length < rules.rounds) return walkover(quiz);
  return healthier.length > 0
    ? { winners: healthier, reason: "lives" }
    : { winners: leaders(quiz, "score"), reason: "score" };
}
