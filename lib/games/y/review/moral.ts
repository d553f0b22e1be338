import { FORFEITS, rivalOf, type Outcome, type Seat } from "../../game";
import type { Play } from "../play";
import { TWISTS } from "../variants";
import type { Assessment, Slip } from "./assess";
import { chanceFor } from "./judgement";

/** With at least this chance, a player is still in the game. */
const ALIVE = 0.4;
/** With at least this one, the game was theirs. */
const WINNING = 0.7;

/** Why a game ended as it did. `seat` is the loser, or in a draw whoever let a win go. */
export type Moral =
  | { readonly kind: "thrown" | "let-go"; readonly seat: Seat; readonly slip: Slip }
  | { readonly kind: "forfeit"; readonly seat: Seat; readonly chance: number }
  | { readonly kind: "luck" | "outplayed" | "never-ahead"; readonly seat: Seat }
  | { readonly kind: "even" };

const costOf = ({ could, got }: Slip): number => could - got;

/** For a complete assessment. */
export function moralOf(stages: readonly Play[], outcome: Outcome, review: Assessment): Moral {
  const [winner] = outcome.winners;
  if (winner === undefined) {
    const slip = review.slips.findLast(({ could, got }) => could >= WINNING && got < WINNING);
    return slip ? { kind: "let-go", seat: slip.seat, slip } : { kind: "even" };
  }
  const seat = rivalOf(winner);
  const chances = review.chances.map((blue) => chanceFor(seat, blue));
  const chance = chances.at(-1) ?? 0;
  const isForfeit = FORFEITS.some((each) => each === outcome.reason);
  if (isForfeit && chance >= ALIVE) return { kind: "forfeit", seat, chance };

  const own = review.slips.filter((slip) => slip.seat === seat);
  const lost = own.reduce((sum, slip) => sum + costOf(slip), 0);
  if (-luckOf(seat, stages, review) > lost) return { kind: "luck", seat };

  // A slip that the rival handed back did not lose the game.
  const lastAhead = chances.findLastIndex((each) => each >= WINNING);
  const lasting = own.filter(({ number, grade }) => number > lastAhead && grade !== "inaccuracy");
  const slip =
    lasting.findLast(({ could, got }) => could >= ALIVE && got < ALIVE) ??
    lasting.toSorted((a, b) => costOf(b) - costOf(a))[0];
  if (slip) return { kind: "thrown", seat, slip };
  return { kind: chances.some((each) => each >= ALIVE) ? "outplayed" : "never-ahead", seat };
}

/** What the rolls did to that seat's chance: all of its change across them that no slip explains. */
function luckOf(seat: Seat, stages: readonly Play[], { chances, slips }: Assessment): number {
  return stages.reduce((luck, { variant, rolls }, number) => {
    const [from, to] = [chances[number - 1], chances[number]];
    const wasRolled = TWISTS[variant].faces && rolls.length !== stages[number - 1]?.rolls.length;
    if (!wasRolled || from === undefined || to === undefined) return luck;
    const slip = slips.find((each) => each.number === number);
    const explained = slip ? (slip.seat === seat ? -1 : 1) * costOf(slip) : 0;
    return luck + chanceFor(seat, to) - chanceFor(seat, from) - explained;
  }, 0);
}
