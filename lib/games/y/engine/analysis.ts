import { shuffled, type Random } from "../../random";
import { cellAt, freeCells, indexOf, type Cell } from "../board";
import { afterLegalMove, awaitsRoll, canSwap, type Play, type YAction } from "../play";
import { distancesOf } from "./geometry";
import { visitedMoves, type RootMove } from "./tree";

export type Budget = {
  random: Random;
  /** The share of the budget that is used, so 1 means stop. It is called once for each step of the search. */
  spent(): number;
};

/** The root's moves after a search, the best first. The swap is not among them. */
export type SearchResult = { rootMoves: readonly RootMove[]; proved: boolean };
type SearchFunction = (play: Play, budget: Budget) => SearchResult;

/** `weight` is the move's share of the search's visits. */
type AnalysedMove = { action: YAction; chance: number; weight: number };

/** Chances are the mover's, and a draw counts half. `moves` lists the searched moves, the best first. */
export type Analysis = { chance: number; proved: boolean; moves: AnalysedMove[] };

export const SWAP: YAction = { type: "swap" };

/** The softmax temperature that turns the openings' chances into weights. */
const TEMPERATURE = 0.05;

/** Runs `search`, and adds what the swap rule changes, so that no search needs to know about the swap. */
export function analyse(play: Play, search: SearchFunction, budget: Budget): Analysis {
  const { outcome, position, swapRule } = play;
  if (outcome) {
    const chance = outcome.winners.length ? Number(outcome.winners.includes(position.turn)) : 0.5;
    return { chance, proved: true, moves: [] };
  }
  if (awaitsRoll(play)) throw new RangeError("A game cannot be analysed until its roll is made");
  if (swapRule && play.moves.length === 0) return analyseOpenings(play, search, budget);

  const { rootMoves, proved } = search(play, budget);
  const mostVisits = Math.max(...rootMoves.map(({ visits }) => visits));
  const places = visitedMoves(rootMoves).map(({ cell, chance, visits }, rank) => ({
    action: placeAt(cellAt(cell)),
    chance,
    weight: rank === 0 ? mostVisits || 1 : visits,
  }));
  return normalised(canSwap(play) ? withSwap(places) : places, proved);
}

/** Adds the swap to the list. It hands the rival the mover's position, so its chance is 1 minus the best move's. */
function withSwap(places: AnalysedMove[]): AnalysedMove[] {
  const { chance, weight } = places[0]!;
  const swap = { action: SWAP, chance: 1 - chance };
  if (swap.chance > chance) return [{ ...swap, weight }, ...places];
  const better = places.filter((place) => place.chance >= swap.chance);
  const worse = places.filter((place) => place.chance < swap.chance);
  return [...better, { ...swap, weight: weight * swap.chance }, ...worse];
}

/**
 * Analyses the first stone under the swap rule. The rival takes whichever side is better, so the
 * best opening is the most even one. Each distinct opening gets an equal share of the time.
 */
function analyseOpenings(play: Play, search: SearchFunction, { random, spent }: Budget): Analysis {
  const kinds = shuffled(openingKinds(play), random);
  const moves: AnalysedMove[] = [];
  let proved = true;
  for (const [index, cells] of kinds.entries()) {
    const next = afterLegalMove(play, placeAt(cells[0]!));
    const share = { random, spent: () => spent() * kinds.length - index };
    const reply = analyse(next, search, share);
    const chance = 1 - reply.chance;
    const weight = Math.exp(chance / TEMPERATURE);
    moves.push(...cells.map((cell) => ({ action: placeAt(cell), chance, weight })));
    const isCutShort = index < kinds.length - 1 && spent() >= 1;
    proved &&= reply.proved && !isCutShort;
    if (isCutShort) break;
  }
  return normalised(
    moves.sort((a, b) => b.chance - a.chance),
    proved,
  );
}

/** Groups the free cells that are rotations or reflections of each other. Holes break the symmetry. */
function openingKinds({ position }: Play): Cell[][] {
  const kinds = new Map<string, Cell[]>();
  for (const cell of freeCells(position)) {
    const kind = String(position.holes?.length ? indexOf(cell) : distancesOf(position.size, cell));
    kinds.set(kind, [...(kinds.get(kind) ?? []), cell]);
  }
  return [...kinds.values()];
}

function normalised(moves: AnalysedMove[], proved: boolean): Analysis {
  const total = sum(moves.map(({ weight }) => weight));
  const shares = moves.map((each) => ({ ...each, weight: each.weight / total }));
  return { chance: moves[0]!.chance, proved, moves: shares };
}

export function placeAt(cell: Cell): YAction {
  return { type: "place", ...cell };
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
