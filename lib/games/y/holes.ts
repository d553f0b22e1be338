import { shuffled, type Random } from "../random";
import { cellCount, emptyBoard, type Board } from "./board";
import { winningGroup } from "./groups";
import { TWISTS, type Variant } from "./variants";

/** An empty board with the variant's share of holes, if any, round which the sides can still be joined. */
export function boardFor(size: number, variant: Variant, random: Random): Board {
  const board = emptyBoard(size);
  const indices = board.stones.map((_, index) => index);
  const count = Math.round((TWISTS[variant].holes ?? 0) * cellCount(size));
  if (count === 0) return board;
  for (;;) {
    const holes = shuffled(indices, random).slice(0, count);
    const filled = { size, stones: indices.map((index) => (holes.includes(index) ? null : 0)) };
    if (winningGroup(filled)) return { ...board, holes: holes.sort((a, b) => a - b) };
  }
}
