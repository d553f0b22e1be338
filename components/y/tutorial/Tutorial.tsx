import { ArrowRight, RotateCcw } from "lucide-react";
import { useRef, useState, type ReactElement } from "react";
import type { TutorialProps } from "@/components/catalog/contract";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { playSound } from "@/lib/client/sound";
import { nameOf, withStone, type Cell } from "@/lib/games/y/board";
import { boardOf } from "@/lib/games/y/layout";
import { tutorialMessages } from "@/lib/i18n/y-guide";
import { Board } from "../board/Board";
import { sameCell } from "../board/geometry";
import { sceneOf } from "../board/scene";
import { JOIN, PLACE } from "../sounds";

export const LESSON_SIZE = 5;

type Lesson = {
  readonly name: "goal" | "corner" | "bridge" | "answer";
  readonly layout: string;
  /** Red's move, where the lesson is to answer it. */
  readonly last?: Cell;
  readonly answer: Cell;
  /** Cells to point out once it is solved. */
  readonly shows?: readonly Cell[];
};

/** Blue is to move in each. */
export const LESSONS: readonly [Lesson, ...Lesson[]] = [
  { name: "goal", layout: "./BB/RBR/.RB./..R..", answer: { row: 4, col: 3 } },
  { name: "corner", layout: "./../.R./.RRR/BBBB.", answer: { row: 4, col: 4 } },
  {
    name: "bridge",
    layout: "./R./BBB/R..R/.....",
    answer: { row: 4, col: 2 },
    shows: [
      { row: 3, col: 1 },
      { row: 3, col: 2 },
    ],
  },
  {
    name: "answer",
    layout: "./R./BBB/RR.R/..B..",
    last: { row: 3, col: 1 },
    answer: { row: 3, col: 2 },
  },
];

export default function Tutorial({ children }: TutorialProps): ReactElement {
  const t = useMessages(tutorialMessages);
  const board = useRef<HTMLDivElement>(null);
  const [index, setIndex] = useState(0);
  const [tried, setTried] = useState<Cell | null>(null);
  const { name, layout, last = null, answer, shows = [] } = LESSONS[index] ?? LESSONS[0];
  const texts = t.lessons[name];
  const solved = sameCell(tried, answer);
  const isLast = index === LESSONS.length - 1;
  const before = boardOf({ size: LESSON_SIZE, layout });
  const after = sceneOf(withStone(before, answer, 0), answer);

  function attempt(cell: Cell): void {
    setTried(cell);
    if (sameCell(cell, answer)) playSound(after.winner ? JOIN : PLACE);
  }

  function goTo(lesson: number): void {
    setIndex(lesson);
    setTried(null);
    board.current?.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
  }

  function prompt(): string {
    if (!tried) return texts.task;
    return solved ? texts.done : `${texts.miss} ${t.tryAt(nameOf(LESSON_SIZE, answer))}`;
  }

  return (
    <div className="@container">
      <div className="grid gap-x-8 gap-y-2 @xl:grid-cols-[3fr_2fr] @xl:gap-y-5">
        <div role="status" className="@xl:col-start-2 @xl:self-end">
          <p className="flex items-center gap-1.5 eyebrow text-brass-ink">
            <span className="mr-auto">{t.progress(index + 1, LESSONS.length)}</span>
            {LESSONS.map((each, at) => (
              <span
                key={each.name}
                className={`h-1.5 w-6 rounded-full ${at < index + Number(solved) ? "bg-brass-ink" : "bg-line"}`}
              />
            ))}
          </p>
          <p className="mt-1 font-display text-xl font-bold">{texts.title}</p>
          <p className={`min-h-[5.5em] leading-snug ${solved ? "text-success" : ""}`}>{prompt()}</p>
        </div>
        <div
          ref={board}
          className="aspect-[1.06] max-h-[max(14rem,100dvh-24rem)] w-full @xl:col-start-1 @xl:row-span-2 @xl:row-start-1 @xl:max-h-[70dvh]"
        >
          <Board
            scene={solved ? after : sceneOf(before, last)}
            fresh={solved}
            placing={solved ? null : 0}
            marked={solved ? shows : tried ? [answer] : []}
            onPlace={attempt}
          />
        </div>
        <div className="flex items-start gap-3 *:grow [&>a]:px-2">
          {isLast && solved ? (
            <>
              {children}
              <Button
                size="icon"
                className="size-11 grow-0!"
                aria-label={t.again}
                title={t.again}
                onClick={() => goTo(0)}
              >
                <RotateCcw />
              </Button>
            </>
          ) : (
            <Button variant="primary" disabled={!solved} onClick={() => goTo(index + 1)}>
              {t.next}
              <ArrowRight />
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
