import { Check, ChevronLeft, ChevronRight, Flag, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Medal } from "@/components/art/Medal";
import { Share } from "@/components/daily/Share";
import { Button, IconButton } from "@/components/ui/Button";
import { Confirm } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import type { Day } from "@/lib/games/day";
import { cellAt, nameOf } from "@/lib/games/y/board";
import type { Attempt } from "@/lib/games/y/puzzles/attempt";
import { GRADES, type Puzzle } from "@/lib/games/y/puzzles/puzzle";
import { puzzleMessages } from "@/lib/i18n/y-puzzle";
import type { Try } from "./useAttempt";

type Props = {
  puzzle: Puzzle;
  attempt: Attempt;
  tried: Try | null;
  /** Whether a miss is on the board, with its refutation. */
  explaining: boolean;
  onExplain(): void;
  onGiveUp(): void;
};

/** The status of an attempt in progress, with the button to give up. */
export function Prompt(props: Props): ReactNode {
  const { puzzle, attempt, tried, explaining, onExplain, onGiveUp } = props;
  const { moves, misses } = attempt;
  const t = useMessages(puzzleMessages);
  const [asking, setAsking] = useState(false);
  const named = (cell: number): string => nameOf(puzzle.position.size, cellAt(cell));

  function news(): ReactNode {
    if (tried?.status === "waiting") return tried.cell === null ? t.solving : t.thinking;
    if (tried?.status === "failed") return t.failed;
    if (tried?.status === "missed" && tried.cell !== null) {
      const { cell, refutation } = tried;
      return (
        <>
          <X className="text-danger" />
          <b>
            {explaining && refutation !== undefined
              ? t.refuted(named(cell), named(refutation))
              : t.miss(named(cell))}
          </b>
        </>
      );
    }
    const [own, reply] = moves.slice(-2).map(named);
    if (!own || !reply) return t.opening(named(puzzle.last));
    return (
      <>
        <Check className="text-success" />
        <b>{t.onTrack(own, reply)}</b>
      </>
    );
  }

  function giveUp(): void {
    setAsking(false);
    onGiveUp();
  }

  return (
    <>
      <div className="flex items-center justify-between gap-2">
        <p
          role="status"
          className="flex min-h-[3lh] items-center gap-2 px-1 leading-snug [&>svg]:size-7 [&>svg]:shrink-0 [&>svg]:stroke-3"
        >
          {news()}
        </p>
        {/* The refutation is shown only on request, as Red's winning cell is often Blue's answer
           too. */}
        {tried?.refutation !== undefined && (
          <Button
            size="small"
            variant={explaining ? "primary" : "secondary"}
            className="shrink-0"
            onClick={onExplain}
          >
            {explaining ? t.takeBack : t.why}
          </Button>
        )}
      </div>
      <div className="flex items-center justify-between gap-2 pl-1">
        <p className="font-bold text-ink-soft">{t.misses(misses.length)}</p>
        <Button size="small" onClick={() => setAsking(true)}>
          <Flag />
          {t.giveUp}
        </Button>
      </div>
      {asking && (
        <Confirm
          title={t.giveUpTitle}
          yes={t.giveUp}
          no={t.keepTrying}
          onYes={giveUp}
          onNo={() => setAsking(false)}
        >
          <p>{t.giveUpHint}</p>
        </Confirm>
      )}
    </>
  );
}

type EndingProps = {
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
export function Ending({ day, days, puzzle, attempt, step, seek }: EndingProps): ReactNode {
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
