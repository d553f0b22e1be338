import { FORFEITS, rivalOf, type Outcome, type Seat } from "../../game";
import type { Play } from "../play";
import { VARIANT_RULES } from "../variants";
import type { Assessment, Mistake } from "./assess";
import { chanceFor } from "./evaluation";

/** With at least this chance, a player is still in the game. */
const ALIVE = 0.4;
/** With at least this chance, a player is winning. */
const WINNING = 0.7;

/** Why a game ended as it did. `seat` is the loser, or in a draw whoever let a win go. */
export type Conclusion =
  | { readonly kind: "thrown" | "let-go"; readonly seat: Seat; readonly mistake: Mistake }
  | { readonly kind: "forfeit"; readonly seat: Seat; readonly chance: number }
  | { readonly kind: "luck" | "outplayed" | "never-ahead"; readonly seat: Seat }
  | { readonly kind: "even" };

const costOf = ({ could, got }: Mistake): number => could - got;

/** Picks the main reason for a game's result. The assessment must be complete. */
export function conclusionOf(
  stages: readonly Play[],
  outcome: Outcome,
  review: Assessment,
): Conclusion {
  const [winner] = outcome.winners;
  if (winner === undefined) {
    const mistake = review.mistakes.findLast(({ could, got }) => could >= WINNING && got < WINNING);
    return mistake ? { kind: "let-go", seat: mistake.seat, mistake } : { kind: "even" };
  }
  const seat = rivalOf(winner);
  const chances = review.chances.map((blue) => chanceFor(seat, blue));
  const chance = chances.at(-1) ?? 0;
  const isForfeit = FORFEITS.some((each) => each === outcome.reason);
  if (isForfeit && chance >= ALIVE) return { kind: "forfeit", seat, chance };

  const own = review.mistakes.filter((mistake) => mistake.seat === seat);
  const lost = own.reduce((sum, mistake) => sum + costOf(mistake), 0);
  if (-luckOf(seat, stages, review) > lost) return { kind: "luck", seat };

  // A mistake did not lose the game if the loser was winning again after it.
  const lastAhead = chances.findLastIndex((each) => each >= WINNING);
  const lasting = own.filter(({ number, grade }) => number > lastAhead && grade !== "inaccuracy");
  const mistake =
    lasting.findLast(({ could, got }) => could >= ALIVE && got < ALIVE) ??
    lasting.toSorted((a, b) => costOf(b) - costOf(a))[0];
  if (mistake) return { kind: "thrown", seat, mistake };
  return { kind: chances.some((each) => each >= ALIVE) ? "outplayed" : "never-ahead", seat };
}

/** How much the rolls changed that seat's chance: its whole change across them, less what mistakes explain. */
function luckOf(seat: Seat, stages: readonly Play[], { chances, mistakes }: Assessment): number {
  return stages.reduce((luck, { variant, rolls }, number) => {
    const [from, to] = [chances[number - 1], chances[number]];
    const wasRolled =
      VARIANT_RULES[variant].faces && rolls.length !== stages[number - 1]?.rolls.length;
    if (!wasRolled || from === undefined || to === undefined) return luck;
    const mistake = mistakes.find((each) => each.number === number);
    const explained = mistake ? (mistake.seat === seat ? -1 : 1) * costOf(mistake) : 0;
    return luck + chanceFor(seat, to) - chanceFor(seat, from) - explained;
  }, 0);
}
