import { useEffect, useMemo, useState } from "react";
import { playSound, WRONG } from "@/lib/client/sound";
import { SearchWorker } from "@/lib/client/searchWorker";
import type { Day } from "@/lib/games/day";
import { cellAt } from "@/lib/games/y/board";
import { lastStageOf } from "@/lib/games/y/play";
import {
  advanced,
  positionAfter,
  readAttempt,
  stageOf,
  type Attempt,
} from "@/lib/games/y/puzzles/attempt";
import type { Puzzle } from "@/lib/games/y/puzzles/puzzle";
import type { Answer, Query } from "@/lib/games/y/puzzles/solution";
import { anonymous } from "@/lib/games/y/review/game-text";
import type { GameRecord } from "@/lib/games/y/ygn/record";
import { fieldsOf } from "@/store/deviceStore";
import { JOIN, PLACE } from "../sounds";
import { keepAttempt, usePuzzles } from "./usePuzzles";

/** An answer waits at least this long, so that the player sees their own stone land first. */
const PAUSE_MS = 300;
/** The solver is never cut short. This limit only detects a worker that has hung, so it suits a slow phone. */
const BUDGET_MS = 30_000;

function spawn(): Worker {
  return new Worker(new URL("./defence.worker.ts", import.meta.url));
}

/** The latest move, or giving up where `cell` is null, and what has come of it. */
export type Try = {
  cell: number | null;
  status: "waiting" | "accepted" | "missed" | "failed";
  refutation?: number;
};

type Session = { attempt: Attempt; tried: Try | null; play(cell: number | null): void };

export function useAttempt(day: Day, puzzle: Puzzle): Session {
  const stored = usePuzzles(({ attempts }) => attempts[day]);
  const attempt = useMemo(() => readAttempt(puzzle, fieldsOf(stored)), [puzzle, stored]);
  // `of` is the attempt that the try belongs to, so a move made in another tab discards the try.
  const [latest, setLatest] = useState<(Try & { of: string }) | null>(null);
  const tried = latest?.of === JSON.stringify(attempt) ? latest : null;
  const [thinking] = useState(() => new SearchWorker<Query & { budgetMs: number }, Answer>(spawn));

  useEffect(() => {
    thinking.prepare();
    return () => thinking.stop();
  }, [thinking]);

  useEffect(() => {
    if (tried?.status !== "waiting") return undefined;
    const { cell } = tried;
    const asking = new AbortController();
    const position = positionAfter(puzzle, attempt.moves);
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const asked = thinking.think({ position, cell, budgetMs: BUDGET_MS }, asking.signal);
    void Promise.all([asked, pause]).then(([answer]) => {
      if (asking.signal.aborted) return;
      if (!answer) return setLatest({ ...tried, status: "failed" });
      const { line, refutation } = answer;
      const next = advanced(attempt, cell, line);
      const solved = stageOf(next) === "solved";
      playSound(solved ? JOIN : line.length > 0 ? PLACE : WRONG);
      keepAttempt(day, next, solved);
      setLatest({
        cell,
        refutation,
        status: line.length > 0 ? "accepted" : "missed",
        of: JSON.stringify(next),
      });
    });
    return () => asking.abort();
  }, [thinking, day, puzzle, attempt, tried]);

  return {
    attempt,
    tried,
    play(cell) {
      if (cell !== null) playSound(PLACE);
      setLatest({ cell, status: "waiting", of: JSON.stringify(attempt) });
    },
  };
}

/** An attempt as a game that starts from the puzzle's position. */
export function recordOf({ position }: Puzzle, { moves }: Attempt): GameRecord {
  const play = lastStageOf({
    variant: "classic",
    start: position,
    swapRule: false,
    moves: moves.map((cell) => ({ type: "place", ...cellAt(cell) })),
    rolls: [],
  });
  return anonymous(play);
}
