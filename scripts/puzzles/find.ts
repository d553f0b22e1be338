import { shuffled, type Random } from "../../lib/games/random";
import {
  cellAt,
  freeCells,
  indexOf,
  onBoard,
  ringOf,
  stoneAt,
  type Position,
} from "../../lib/games/y/board";
import { mainLine, proofsOf, type Proof } from "../../lib/games/y/puzzles/solution";
import type { Puzzle } from "../../lib/games/y/puzzles/puzzle";
import { isQuiet } from "./check";
import { chanceAfter, instinctRank, playGame, type Moment } from "./games";

/** No first move takes the solver more positions than this, so that a phone answers promptly. */
const MOST_EFFORT = 100_000;
/** With less than either, the win is there to be seen at a glance. */
const LEAST_EFFORT = 20;
const FEWEST_STONES = 3;

/** A puzzle, and the three measures that its difficulty is made of. */
export type Find = Puzzle & { effort: number; stones: number; rank: number };

/** At most one from a game, so that no two are moments of the same fight. */
export function findPuzzle(size: number, random: Random): Find | null {
  const moments = playGame(size, random).filter(({ position }) => isQuiet(position));
  for (const moment of shuffled(moments, random)) {
    const found = puzzleAt(moment, random);
    if (found) return found;
  }
  return null;
}

function puzzleAt(moment: Moment, random: Random): Find | null {
  const { position, moves } = moment;
  const last = moves.at(-1);
  if (last === undefined || !looksSharp(position, last)) return null;
  const proof = onlyWin(position);
  if (!proof || proof.effort < LEAST_EFFORT || mendsBridge(position, proof.cell, last)) return null;
  const { cell: answer, effort } = proof;
  const stones = (mainLine(position).length + 1) / 2;
  if (stones < FEWEST_STONES) return null;
  const rank = instinctRank(moment, answer, random);
  const difficulty = Math.log2(effort) + stones / 2 + 2 * Math.log2(rank);
  return {
    position,
    last,
    answer,
    effort,
    stones,
    rank,
    difficulty: Number(difficulty.toFixed(1)),
  };
}

/** The network's guess, which spares the solver most positions. */
function looksSharp(position: Position, last: number): boolean {
  const cells = freeCells(position).map(indexOf);
  const [first, second] = cells.filter((cell) => chanceAfter(position, cell) > 0.5);
  return first !== undefined && second === undefined && !mendsBridge(position, first, last);
}

function onlyWin(position: Position): Proof | null {
  let win: Proof | null = null;
  for (const proof of proofsOf(position, MOST_EFFORT)) {
    if (proof.effort >= MOST_EFFORT || (proof.wins && win)) return null;
    if (proof.wins) win = proof;
  }
  return win;
}

/** Taking the other cell of a bridge that Red has just stepped into is a reflex, not a puzzle. */
function mendsBridge(position: Position, answer: number, last: number): boolean {
  const { size } = position;
  const ring = ringOf(cellAt(answer));
  const intruder = ring.findIndex((cell) => onBoard(size, cell) && indexOf(cell) === last);
  const ends = ring.filter((_, place) => [1, 5].includes(Math.abs(place - intruder)));
  return intruder >= 0 && ends.every((end) => !onBoard(size, end) || stoneAt(position, end) === 0);
}
