import { shuffled, type Random } from "../random";
import { cellCount, emptyBoard, type Board } from "./board";
import { winningGroup } from "./groups";

/** An empty board with that share of its cells blocked, on which the sides can still be joined. */
export function holeyBoard(size: number, share: number, random: Random): Board {
  const board = emptyBoard(size);
  const indices = board.stones.map((_, index) => index);
  const count = Math.round(share * cellCount(size));
  if (count === 0) return board;
  for (;;) {
    const holes = shuffled(indices, random).slice(0, count);
    const filled = { size, stones: indices.map((index) => (holes.includes(index) ? null : 0)) };
    if (winningGroup(filled)) return { ...board, holes: holes.sort((a, b) => a - b) };
  }
}
