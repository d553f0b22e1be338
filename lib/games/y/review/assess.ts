import type { Seat } from "../../game";
import { moveName } from "../move-name";
import { awaitsRoll, move, type Play, type YAction } from "../play";
import { chanceFor, finalJudgement, type Judgement, type Lookup } from "./judgement";

/** The least that a move of each grade costs its player's chance, the worst first. */
const COSTS = [
  ["blunder", 0.35],
  ["mistake", 0.2],
  ["inaccuracy", 0.1],
] as const;
export type Grade = (typeof COSTS)[number][0];

/** A move that seems to cost less than this is not worth a second search. */
const SUSPECT = 0.06;

export type Slip = {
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
  /** Blue's, at each stage that has been reached. */
  readonly chances: readonly number[];
  readonly slips: readonly Slip[];
  /** The position to judge next. Null once the review is complete. */
  readonly wanted: Play | null;
};

type Judged = { play: Play; judgement: Judgement };
type Finding = { slip?: Slip; wanted?: Play };

/** Reviews a game from its start, as far as the judgements so far allow. */
export function assess(stages: readonly Play[], judged: Lookup): Assessment {
  const lookup: Lookup = (play) => finalJudgement(play) ?? judged(play);
  const [chances, slips]: [number[], Slip[]] = [[], []];
  let before: Judged | null = null;
  for (const play of stages) {
    const judgement = lookup(play);
    if (!judgement) return { chances, slips, wanted: play };
    const { slip, wanted }: Finding = before ? examine(before, { play, judgement }, lookup) : {};
    if (wanted) return { chances, slips, wanted };
    if (slip) slips.push(slip);
    chances.push(judgement.blue);
    before = { play, judgement };
  }
  return { chances, slips, wanted: null };
}

/**
 * Two searches a move apart disagree even about a perfect move, and a roll may lie between them. So
 * their difference only raises a suspicion. The grade compares like with like: a search after the
 * move that was played and one after the engine's choice, neither of which knows the next roll.
 */
function examine({ play, judgement }: Judged, next: Judged, lookup: Lookup): Finding {
  const { turn: seat, size } = play.position;
  const [best] = judgement.options;
  const played = next.play.moves.at(-1);
  if (!best || !played) return {};
  const option = judgement.options.find(
    ({ action }) => moveName(size, action) === moveName(size, played),
  );
  if (option === best) return {};

  const [actual, ideal] = [after(play, played), after(play, best.action)];
  const seems = awaitsRoll(actual) ? (option?.chance ?? 0) : chanceFor(seat, next.judgement.blue);
  if (best.chance - seems < SUSPECT) return {};

  const [afterActual, afterIdeal] = [lookup(actual), lookup(ideal)];
  if (!afterActual || !afterIdeal) return { wanted: afterActual ? ideal : actual };
  const [got, could] = [chanceFor(seat, afterActual.blue), chanceFor(seat, afterIdeal.blue)];
  const [grade] = COSTS.find(([, cost]) => could - got >= cost) ?? [];
  const number = next.play.moves.length;
  return { slip: grade && { number, seat, grade, played, better: best.action, could, got } };
}

function after(play: Play, action: YAction): Play {
  const next = move(play, action);
  if (!next.ok) throw new RangeError(`A legal move is refused: ${next.reason}`);
  return next.value;
}
