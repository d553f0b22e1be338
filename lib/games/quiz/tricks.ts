import { rivalOf, type Instant, type Seat } from "../game";
import { shuffled, type Random } from "../random";
import { choseRight } from "./accuracy";
import { binaryMode } from "./duels";
import { questionMs } from "./pace";
import { openRound, roundNumber, type Mode, type Quiz } from "./quiz";
import type { DuelRules } from "./rules";
import type { Trick } from "./schemas";

const SHORTEST_BOMB_MS = 3000;
const CLEAR_FOR_MS = 4000;

/** A token that was spent: by whom, in which round, and on what. */
export type Spent = { readonly seat: Seat; readonly round: number; readonly trick: Trick };

export function sentBy(spent: readonly Spent[], seat: Seat, round: number): Trick | null {
  return spent.find((each) => each.seat === seat && each.round === round)?.trick ?? null;
}

export function sufferedBy(spent: readonly Spent[], seat: Seat, round: number): Trick | null {
  return sentBy(spent, rivalOf(seat), round - 1);
}

/** One is earned by every second answer of a streak. */
export function tokensOf({ played }: Quiz, spent: readonly Spent[], seat: Seat): number {
  const earned = played.filter(({ marks }) => marks[seat]?.correct && marks[seat].streak % 2 === 0);
  return earned.length - spent.filter((each) => each.seat === seat).length;
}

/** A Binary Duel under those tricks. Both of its hooks are called before the round is `played`. */
export function modeUnder(spent: readonly Spent[]): Mode<DuelRules> {
  return {
    ...binaryMode,
    allowedMs(seat, { rules, played }) {
      const isBombed = sufferedBy(spent, seat, played.length + 1) === "time-bomb";
      const usual = questionMs(rules);
      return isBombed ? Math.max(SHORTEST_BOMB_MS, Math.round(usual / 3)) : usual;
    },
    mark(round, seat, standing, quiz) {
      const mark = binaryMode.mark(round, seat, standing, quiz);
      const rival = rivalOf(seat);
      const steals =
        sufferedBy(spent, rival, quiz.played.length + 1) === "life-steal" &&
        !choseRight(round, rival) &&
        standing.lives + mark.lifeDelta < quiz.rules.lives;
      return { ...mark, lifeDelta: mark.lifeDelta + Number(steals) };
    },
  };
}

/** When a fog on that seat's open round lifts, or lifted. */
export function fogEnd(quiz: Quiz, spent: readonly Spent[], seat: Seat): Instant | null {
  const round = openRound(quiz);
  return round && sufferedBy(spent, seat, roundNumber(quiz)) === "fog"
    ? round.askedAt + questionMs(quiz.rules) - CLEAR_FOR_MS
    : null;
}

/** Shuffles the letters and keeps the spaces. No capital marks a beginning, and no text stays as it was. */
export function scramble(text: string, random: Random): string {
  const characters = [...text.toLowerCase()];
  const plain = characters.filter((each) => each !== " ");
  const letters = shuffled(plain, random);
  if (letters.join("") === plain.join("")) letters.push(...letters.splice(0, 1));
  return characters.map((each) => (each === " " ? each : letters.shift())).join("");
}
