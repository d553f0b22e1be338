"use client";

import { GraduationCap, MessageCircleQuestion, Microscope, Star } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { Streak } from "@/components/daily/Streak";
import { useToday } from "@/components/daily/useToday";
import { OptionsMenu } from "@/components/replay/topBar";
import { ButtonLink } from "@/components/ui/Button";
import { Frame, IconLink } from "@/components/ui/Frame";
import { Loading } from "@/components/ui/Notice";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Day } from "@/lib/games/day";
import { cellAt, indexOf } from "@/lib/games/y/board";
import { puzzleOf } from "@/lib/games/y/puzzles";
import { positionAfter, stageOf } from "@/lib/games/y/puzzles/attempt";
import { GRADES } from "@/lib/games/y/puzzles/puzzle";
import { dateOf } from "@/lib/i18n/daily";
import { puzzleMessages } from "@/lib/i18n/y-puzzle";
import { useUnsaved } from "@/store/deviceStore";
import { StoneIcon } from "../art/Stone";
import { Board } from "../board/Board";
import { sceneOf } from "../board/scene";
import { Legend } from "../Legend";
import { analysisAddress } from "../review/address";
import { Ending, Prompt } from "./Prompt";
import { recordOf, useAttempt, type Try } from "./useAttempt";
import { usePuzzles } from "./usePuzzles";

export function DailyPuzzle(): ReactNode {
  const t = useMessages(puzzleMessages);
  const today = useToday();
  // The day is fixed on arrival, so that midnight does not replace a puzzle that is being solved.
  const [day, setDay] = useState<Day | null>(null);
  if (!day && today) setDay(today);
  if (!day) return <Loading />;

  return (
    <Frame
      title={t.name}
      middle={
        <h1 className="truncate text-center font-display font-bold tracking-wide">{t.name}</h1>
      }
      tools={
        <>
          <IconLink href="/learn/y" label={t.learn}>
            <GraduationCap />
          </IconLink>
          <OptionsMenu />
        </>
      }
    >
      <Puzzle key={day} day={day} onNext={() => setDay(null)} />
    </Frame>
  );
}

function Puzzle({ day, onNext }: { day: Day; onNext(): void }): ReactNode {
  const t = useMessages(puzzleMessages);
  const puzzle = useMemo(() => puzzleOf(day), [day]);
  const { attempt, tried, play } = useAttempt(day, puzzle);
  const days = usePuzzles(({ solved }) => solved);
  const unsaved = useUnsaved();
  const [sought, seek] = useState<number | null>(null);
  const [explained, explain] = useState<Try | null>(null);

  const { moves, gaveUpAt } = attempt;
  const playing = stageOf(attempt) === "playing";
  const waiting = tried?.status === "waiting";
  const step = sought ?? (gaveUpAt === null ? moves.length : gaveUpAt + 1);
  const explaining = tried !== null && explained === tried;
  const onTrial = waiting || explaining ? [tried.cell ?? [], tried.refutation ?? []].flat() : [];
  const shown = [...moves.slice(0, step), ...onTrial];

  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto grid max-w-xl gap-x-8 gap-y-2 p-2 md:landscape:max-w-6xl md:landscape:grid-cols-[minmax(0,1fr)_23rem] md:landscape:grid-rows-[auto_1fr] md:landscape:gap-y-4 md:landscape:p-5">
        <Task day={day} grade={puzzle.grade} />
        <div className="aspect-[1.1] max-h-[calc(100dvh-5rem)] w-full md:landscape:sticky md:landscape:top-5 md:landscape:col-start-1 md:landscape:row-span-2 md:landscape:row-start-1">
          <Board
            scene={sceneOf(positionAfter(puzzle, shown), cellAt(shown.at(-1) ?? puzzle.last))}
            fresh={waiting || explaining || tried?.status === "accepted" || sought !== null}
            placing={playing && !waiting && !explaining ? 0 : null}
            marked={[]}
            onPlace={(cell) => play(indexOf(cell))}
          />
        </div>
        <div className="flex min-w-0 flex-col gap-3 px-1 pb-2">
          <section className="flex flex-col gap-3 rounded-2xl border border-line bg-paper p-3 shadow-card">
            {playing ? (
              <Prompt
                {...{ puzzle, attempt, tried, explaining }}
                onExplain={() => explain(explaining ? null : tried)}
                onGiveUp={() => play(null)}
              />
            ) : (
              <Ending {...{ day, days, puzzle, attempt, step, seek }} />
            )}
            <Streak day={day} days={days} onNext={onNext} />
            {unsaved && (
              <p role="alert" className="text-center text-sm text-danger">
                {t.unsaved}
              </p>
            )}
          </section>
          {!playing && (
            <ButtonLink href={`${analysisAddress(recordOf(puzzle, attempt))}&step=${step}`}>
              <Microscope />
              {t.analyse}
            </ButtonLink>
          )}
          <ButtonLink href="/daily/versus">
            <MessageCircleQuestion />
            {t.toRound}
          </ButtonLink>
          {playing && <Legend className="text-sm text-ink-soft" />}
        </div>
      </div>
    </div>
  );
}

/** What is asked, on which day, and how hard it is. */
function Task({ day, grade }: { day: Day; grade: number }): ReactNode {
  const t = useMessages(puzzleMessages);
  const locale = useLocale();
  return (
    <div className="flex items-center justify-center gap-3 px-1">
      <StoneIcon seat={0} className="size-14" />
      <div className="min-w-0">
        <p className="eyebrow text-ink-soft">{dateOf(day, locale, "long")}</p>
        <h2 className="font-display text-xl leading-tight font-bold">{t.task}</h2>
        <p className="flex items-center gap-2 text-sm font-bold text-brass-ink">
          <span role="img" aria-label={t.gradeOf(grade, GRADES)} className="flex">
            {t.grades.map((name, index) => (
              <Star key={name} className={`size-3.5 ${index < grade ? "fill-current" : ""}`} />
            ))}
          </span>
          {t.grades[grade - 1]}
        </p>
      </div>
    </div>
  );
}
