import { FORFEITS, rivalOf, type Outcome, type Seat } from "../../game";
import { afterLegalMove, awaitsRoll, moveName, type Play, type YAction } from "../play";
import { VARIANT_RULES } from "../variants";
import { chanceFor, finalEvaluation, type Evaluation, type Lookup } from "./evaluation";

/** The least drop in its player's chance that earns a move each grade, the worst grade first. */
const COSTS = [
  ["blunder", 0.35],
  ["mistake", 0.2],
  ["inaccuracy", 0.1],
] as const;
export type Grade = (typeof COSTS)[number][0];

/** A move that seems to cost less than this is not worth a second search. */
const SUSPECT = 0.06;

/** A move that was graded as an inaccuracy, a mistake or a blunder. */
export type Mistake = {
  /** Moves count from 1, so this is also the stage that it led to. */
  readonly number: number;
  readonly seat: Seat;
  readonly grade: Grade;
  readonly played: YAction;
  readonly better: YAction;
  /** Its player's chance after the better move and after this one, both before any roll. */
  readonly could: number;
  readonly got: number;
};

export type Assessment = {
  /** Blue's chance at each stage that has been reviewed so far. */
  readonly chances: readonly number[];
  readonly mistakes: readonly Mistake[];
  /** The position to evaluate next, or null once the review is complete. */
  readonly wanted: Play | null;
};

type Evaluated = { play: Play; evaluation: Evaluation };
type Finding = { mistake?: Mistake; wanted?: Play };

/** Reviews a game from its start, as far as the known evaluations allow. */
export function assess(stages: readonly Play[], known: Lookup): Assessment {
  const lookup: Lookup = (play) => finalEvaluation(play) ?? known(play);
  const [chances, mistakes]: [number[], Mistake[]] = [[], []];
  let before: Evaluated | null = null;
  for (const play of stages) {
    const evaluation = lookup(play);
    if (!evaluation) return { chances, mistakes, wanted: play };
    const { mistake, wanted }: Finding = before
      ? examine(before, { play, evaluation }, lookup)
      : {};
    if (wanted) return { chances, mistakes, wanted };
    if (mistake) mistakes.push(mistake);
    chances.push(evaluation.blue);
    before = { play, evaluation };
  }
  return { chances, mistakes, wanted: null };
}

/**
 * Grades one move. Two searches a move apart disagree even about a perfect move, and a roll may lie
 * between them, so their difference only marks the move as suspect. The grade compares two searches
 * of the same kind: one after the move played and one after the engine's choice, both before the
 * next roll.
 */
function examine({ play, evaluation }: Evaluated, next: Evaluated, lookup: Lookup): Finding {
  const { turn: seat, size } = play.position;
  const [best] = evaluation.options;
  const played = next.play.moves.at(-1);
  if (!best || !played) return {};
  const option = evaluation.options.find(
    ({ action }) => moveName(size, action) === moveName(size, played),
  );
  if (option === best) return {};

  const [actual, ideal] = [afterLegalMove(play, played), afterLegalMove(play, best.action)];
  const seems = awaitsRoll(actual) ? (option?.chance ?? 0) : chanceFor(seat, next.evaluation.blue);
  if (best.chance - seems < SUSPECT) return {};

  const [afterActual, afterIdeal] = [lookup(actual), lookup(ideal)];
  if (!afterActual || !afterIdeal) return { wanted: afterActual ? ideal : actual };
  const [got, could] = [chanceFor(seat, afterActual.blue), chanceFor(seat, afterIdeal.blue)];
  const [grade] = COSTS.find(([, cost]) => could - got >= cost) ?? [];
  const number = next.play.moves.length;
  return { mistake: grade && { number, seat, grade, played, better: best.action, could, got } };
}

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
