import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Medal } from "@/components/art/Medal";
import { Share } from "@/components/daily/Share";
import { IconButton } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import type { Day } from "@/lib/games/day";
import { cellAt, nameOf } from "@/lib/games/y/board";
import type { Attempt } from "@/lib/games/y/puzzles/attempt";
import { GRADES, type Puzzle } from "@/lib/games/y/puzzles/puzzle";
import { puzzleMessages } from "@/lib/i18n/y-puzzle";

type Props = {
  day: Day;
  days: readonly Day[];
  puzzle: Puzzle & { grade: number };
  attempt: Attempt;
  /** How many of the moves are on the board. */
  step: number;
  seek(step: number): void;
};

/** Focuses the result. The focused cell stays on the page, so a screen reader would otherwise miss it. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** The result, its moves to step through, and the way to share it. */
export function Ending({ day, days, puzzle, attempt, step, seek }: Props): ReactNode {
  const t = useMessages(puzzleMessages);
  const { moves, misses, gaveUpAt } = attempt;
  const { grade, position } = puzzle;
  const solved = gaveUpAt === null;
  const cell = moves[step - 1];
  const result = [
    `${"★".repeat(grade).padEnd(GRADES, "☆")} ${t.grades[grade - 1]}`,
    `${solved ? `✅ ${t.solved}` : `🏳️ ${t.unsolved}`} · ${t.misses(misses.length)}`,
  ];

  function stepper(label: string, by: number, icon: ReactNode): ReactNode {
    const open = step + by >= 0 && step + by <= moves.length;
    return (
      // `disabled` would lose the focus at either end of the moves.
      <IconButton
        label={label}
        variant="secondary"
        aria-disabled={!open}
        className="aria-disabled:opacity-50"
        onClick={() => open && seek(step + by)}
      >
        {icon}
      </IconButton>
    );
  }

  return (
    <>
      <div className="flex items-center justify-center gap-3">
        {solved && <Medal result="won" className="h-11" />}
        <h2 ref={takeFocus} tabIndex={-1} className="font-display text-2xl font-bold outline-none">
          {solved ? t.solved : t.solution}
        </h2>
        {solved && <p className="font-bold text-ink-soft">{t.misses(misses.length)}</p>}
      </div>
      <div className="flex items-center justify-between gap-2 text-center">
        {stepper(t.back, -1, <ChevronLeft />)}
        <p role="status">
          {cell === undefined
            ? t.start
            : t.step(step, moves.length, nameOf(position.size, cellAt(cell)))}
        </p>
        {stepper(t.forward, 1, <ChevronRight />)}
      </div>
      <Share name={t.name} day={day} days={days} result={result} />
    </>
  );
}
