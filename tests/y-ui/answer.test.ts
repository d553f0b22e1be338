import fc from "fast-check";
import { expect, test } from "vitest";
import { freeCells, indexOf } from "@/lib/games/y/board";
import { after } from "@/lib/games/y/puzzles/puzzle";
import { answerTo } from "@/lib/games/y/puzzles/solution";
import { anyOpenPosition, isWinningMove, moverWins } from "../y/oracle";

test("a miss comes with a reply that wins against it, and a winning move with none", () => {
  fc.assert(
    fc.property(anyOpenPosition({ min: 4, max: 5 }, 7).filter(moverWins), (position) => {
      for (const cell of freeCells(position).map(indexOf)) {
        const { refutation } = answerTo({ position, cell });
        if (isWinningMove(position, cell)) expect(refutation).toBeUndefined();
        else expect(isWinningMove(after(position, cell), refutation)).toBe(true);
      }
    }),
    { numRuns: 10 },
  );
});
