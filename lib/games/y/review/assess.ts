import type { Seat } from "../../game";
import { afterLegalMove, awaitsRoll, moveName, type Play, type YAction } from "../play";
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
