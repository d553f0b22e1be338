import {
  cellsOf,
  coordsOf,
  freeCells,
  indexOf,
  stoneAt,
  winningGroup,
  type Board,
  type Position,
} from "../../lib/games/y/board";
import { MAX_SOLVED_CELLS } from "../../lib/games/y/engine/solver";
import { winsAtOnce, type Puzzle } from "../../lib/games/y/puzzles/puzzle";
import { winningMoves } from "../../lib/games/y/puzzles/solution";

/** Which two of a cell's distances from the sides become its x and its y. */
const SYMMETRIES = ["xy", "xz", "yx", "yz", "zx", "zy"];

/** The same for every rotation and reflection of a board, in either colouring. */
export function likenessOf(board: Board): string {
  const { size } = board;
  const images = SYMMETRIES.flatMap(([first = "", second = ""]) => {
    const stones = cellsOf(size).map((cell) => {
      const coords: Record<string, number> = coordsOf(size, cell);
      return stoneAt(board, { row: size - 1 - (coords[first] ?? 0), col: coords[second] ?? 0 });
    });
    return ["BR", "RB"].map((names) => stones.map((seat) => names[seat ?? 2] ?? ".").join(""));
  });
  return images.reduce((least, image) => (image < least ? image : least));
}

/** Within the solver's reach, and with no win in one to play or to block. */
export function isQuiet(position: Position): boolean {
  const free = freeCells(position).map(indexOf);
  return (
    free.length <= MAX_SOLVED_CELLS &&
    !winningGroup(position) &&
    !free.some((cell) => winsAtOnce(position, cell, 0) || winsAtOnce(position, cell, 1))
  );
}

/** Solves every move, to the end. */
export function isSound({ position, answer }: Puzzle): boolean {
  if (!isQuiet(position)) return false;
  const [first, second] = winningMoves(position);
  return first?.cell === answer && !second;
}
