import { shuffled, type Random } from "../../random";
import { cellAt, freeCells, indexOf, type Cell } from "../board";
import { awaitsRoll, canSwap, move, type Play, type YAction } from "../play";
import { distancesOf } from "./geometry";
import { lookedAt, type Opinion } from "./opinions";
import { sum } from "./sum";

export type Budget = {
  random: Random;
  /** The share of its time that has gone. It is asked once for each step of the search. */
  spent(): number;
};

/** What a search made of a position, with no thought of the swap. The best move is first. */
export type Study = { opinions: readonly Opinion[]; proved: boolean };
type Student = (play: Play, budget: Budget) => Study;

/** `weight` is its share of the engine's attention. */
type JudgedMove = { action: YAction; chance: number; weight: number };

/** Chances are the mover's, and a draw counts half. `moves` are those it looked at, the best first. */
export type Judgement = { chance: number; proved: boolean; moves: JudgedMove[] };

export const SWAP: YAction = { type: "swap" };

/** An opening's share of the attention falls by a factor of e for each such step from even. */
const SPREAD = 0.05;

export function judgement(play: Play, study: Student, budget: Budget): Judgement {
  const { outcome, position, swapRule } = play;
  if (outcome) {
    const chance = outcome.winners.length ? Number(outcome.winners.includes(position.turn)) : 0.5;
    return { chance, proved: true, moves: [] };
  }
  if (awaitsRoll(play)) throw new RangeError("A game cannot be judged until its roll is made");
  if (swapRule && play.moves.length === 0) return judgeOpenings(play, study, budget);

  const { opinions, proved } = study(play, budget);
  const mostVisits = Math.max(...opinions.map(({ visits }) => visits));
  const places = lookedAt(opinions).map(({ cell, chance, visits }, rank) => ({
    action: placeAt(cellAt(cell)),
    chance,
    weight: rank === 0 ? mostVisits || 1 : visits,
  }));
  return summed(canSwap(play) ? withSwap(places) : places, proved);
}

/** A swap leaves the rival in just the position that the mover has now. */
function withSwap(places: JudgedMove[]): JudgedMove[] {
  const { chance, weight } = places[0]!;
  const swap = { action: SWAP, chance: 1 - chance };
  if (swap.chance > chance) return [{ ...swap, weight }, ...places];
  const better = places.filter((place) => place.chance >= swap.chance);
  const worse = places.filter((place) => place.chance < swap.chance);
  return [...better, { ...swap, weight: weight * swap.chance }, ...worse];
}

/** The rival takes the better side of any first stone, so the best is the most even. Each gets a like share of the time. */
function judgeOpenings(play: Play, study: Student, { random, spent }: Budget): Judgement {
  const kinds = shuffled(openingKinds(play), random);
  const moves: JudgedMove[] = [];
  let proved = true;
  for (const [index, cells] of kinds.entries()) {
    const next = move(play, placeAt(cells[0]!));
    if (!next.ok) throw new RangeError(`An opening is refused: ${next.reason}`);
    const share = { random, spent: () => spent() * kinds.length - index };
    const reply = judgement(next.value, study, share);
    const chance = 1 - reply.chance;
    const weight = Math.exp(chance / SPREAD);
    moves.push(...cells.map((cell) => ({ action: placeAt(cell), chance, weight })));
    const isCutShort = index < kinds.length - 1 && spent() >= 1;
    proved &&= reply.proved && !isCutShort;
    if (isCutShort) break;
  }
  return summed(
    moves.sort((a, b) => b.chance - a.chance),
    proved,
  );
}

/** The free cells, with those together that are rotations or reflections of each other. Holes make them all differ. */
function openingKinds({ position }: Play): Cell[][] {
  const kinds = new Map<string, Cell[]>();
  for (const cell of freeCells(position)) {
    const kind = String(position.holes?.length ? indexOf(cell) : distancesOf(position.size, cell));
    kinds.set(kind, [...(kinds.get(kind) ?? []), cell]);
  }
  return [...kinds.values()];
}

function summed(moves: JudgedMove[], proved: boolean): Judgement {
  const total = sum(moves.map(({ weight }) => weight));
  const shares = moves.map((each) => ({ ...each, weight: each.weight / total }));
  return { chance: moves[0]!.chance, proved, moves: shares };
}

export function placeAt(cell: Cell): YAction {
  return { type: "place", ...cell };
}
