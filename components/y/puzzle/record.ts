import { cellAt } from "@/lib/games/y/board";
import { lastStageOf } from "@/lib/games/y/history";
import type { Attempt } from "@/lib/games/y/puzzles/attempt";
import type { Puzzle } from "@/lib/games/y/puzzles/puzzle";
import { UNKNOWN_DATE, UNKNOWN_NAME, type GameRecord } from "@/lib/games/y/ygn/record";

/** An attempt as a game that starts from the puzzle's position. */
export function recordOf({ position }: Puzzle, { moves }: Attempt): GameRecord {
  const play = lastStageOf({
    variant: "classic",
    start: position,
    swapRule: false,
    moves: moves.map((cell) => ({ type: "place", ...cellAt(cell) })),
    rolls: [],
  });
  return { names: [UNKNOWN_NAME, UNKNOWN_NAME], date: UNKNOWN_DATE, play };
}
