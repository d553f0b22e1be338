import { Download, Flame } from "lucide-react";
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from "react";
import { replaceSoon } from "@/components/replay/replaceSoon";
import { Card, Progress, Stalled, Stepper } from "@/components/review/parts";
import { Button, IconButton } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { moveName, type Play } from "@/lib/games/y/play";
import { conclusionOf, type Mistake } from "@/lib/games/y/review/assess";
import { stagesToStudy, yenOf, ygnOf } from "@/lib/games/y/review/game-text";
import {
  onGame,
  pathOf,
  readCursor,
  seek,
  withStep,
  writeCursor,
  type Cursor,
} from "@/lib/games/y/review/line";
import type { GameRecord } from "@/lib/games/y/ygn/record";
import { yMatchMessages } from "@/lib/i18n/y";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { variantMessages } from "@/lib/i18n/y-variants";
import { TextsDialog } from "../notation/TextsDialog";
import { Graph, MoveTable } from "./Graph";
import { ConclusionText, Mistakes, seatLabelsOf, type Roles } from "./Mistakes";
import { PositionCard } from "./PositionCard";
import styles from "./study.module.css";
import { StudyBoard } from "./StudyBoard";
import { useReview } from "./useReview";
import { useWords } from "./useWords";

type ToolsProps = {
  /** The game, or the line that has left it. */
  record: GameRecord;
  shown: Play;
  children: ReactNode;
};

/** The page's buttons, the export, and the variant's rule if there is one. */
function Tools({ record, shown, children }: ToolsProps): ReactElement {
  const t = useMessages(yMatchMessages);
  const { names, rules } = useMessages(variantMessages);
  const [openedAt, setOpenedAt] = useState<number | null>(null);
  const { variant } = shown;
  return (
    <>
      <div className="flex flex-wrap gap-1.5 *:grow *:px-2!">
        {children}
        <Button size="small" onClick={() => setOpenedAt(Date.now())}>
          <Download />
          {t.export}
        </Button>
      </div>
      {variant !== "classic" && (
        <p className="text-sm text-ink-soft">
          <Chip>{names[variant]}</Chip> {rules[variant]}
        </p>
      )}
      {openedAt !== null && (
        <TextsDialog
          ygn={ygnOf(record)}
          yen={yenOf(shown)}
          at={openedAt}
          onClose={() => setOpenedAt(null)}
        />
      )}
    </>
  );
}

type LineProps = { path: readonly Play[]; cursor: Cursor; size: number; seek(stage: number): void };

/** The moves of a line of one's own. A roll is a step too, but no move. */
function Line({ path, cursor: { from, at }, size, seek }: LineProps): ReactElement {
  const t = useMessages(yReviewMessages);
  const words = useWords(size);
  return (
    <div
      role="group"
      aria-label={t.line}
      className="flex flex-wrap gap-x-0.5 px-1 text-sm tabular-nums"
    >
      {path.map(({ moves }, stage) => {
        const move = moves.at(-1);
        if (stage <= from || !move || moves.length === path[stage - 1]?.moves.length) return null;
        return (
          <button
            key={stage}
            type="button"
            aria-current={stage === at}
            onClick={() => seek(stage)}
            className="min-h-8 rounded-lg px-1.5 hover:bg-sunken aria-[current=true]:bg-paper aria-[current=true]:ring-1 aria-[current=true]:ring-edge"
          >
            <span className="text-ink-soft">{moves.length}.</span> <b>{words.move(move)}</b>
          </button>
        );
      })}
    </div>
  );
}

type Props = {
  record: GameRecord;
  roles?: Roles;
  /** Whether the heat map starts on for the game's own moves, as it does for a line. */
  startsWithHeat: boolean;
  /** Shown at the top of the side panel. */
  warning?: ReactNode;
  /** The page's own tools. */
  children: ReactNode;
};

/** The screen that a game's review and the analysis board share. */
export function Study({
  record,
  roles = {},
  startsWithHeat,
  warning,
  children,
}: Props): ReactElement {
  const t = useMessages(yReviewMessages);
  const labels = seatLabelsOf(record.names, roles, useLocale());
  const stages = useMemo(() => stagesToStudy(record.play), [record]);
  const [cursor, setCursor] = useCursor(stages);
  const { from, line, at } = cursor;
  const path = useMemo(() => pathOf(stages, { from, line }), [stages, from, line]);
  const play = path[at] ?? record.play;
  const { review, evaluation, retry } = useReview(stages, play);
  const [chosenHeat, setHeat] = useState<boolean | null>(null);

  const { size } = play.position;
  const { outcome } = record.play;
  const isGame = stages.length > 1;
  const isOwn = at > from;
  const mistake = isOwn ? undefined : review.mistakes.find(({ number }) => number === at);
  const isOpen = startsWithHeat && !outcome && at === stages.length - 1;
  const heat = chosenHeat ?? (isOpen || (!mistake && (startsWithHeat || line.length > 0)));
  const show = (stage: number): void => setCursor(onGame(stage));
  const go = (stage: number): void => setCursor(seek(cursor, stage));
  const step = (name: string): void => setCursor(withStep(stages, cursor, name));
  const tryBetter = ({ number, better }: Mistake): void =>
    setCursor(withStep(stages, onGame(number - 1), moveName(size, better)));
  const leave = { label: isGame ? t.backToGame : t.clear, onPress: () => show(from) };
  const parts = { size, review, seek: show };

  return (
    <>
      <div className={styles.study}>
        <StudyBoard
          play={play}
          mistake={mistake}
          heat={heat ? evaluation?.options : undefined}
          onMove={(action) => step(moveName(size, action))}
        />
        <div className={styles.notes}>
          {warning}
          {retry && <Stalled retry={retry} />}
          <PositionCard
            {...{ play, evaluation, mistake }}
            stalled={retry !== null}
            leave={line.length > 0 ? leave : null}
            onStep={step}
            onTry={tryBetter}
          />
          {line.length > 0 && <Line {...{ path, cursor, size }} seek={go} />}
          {isGame && (
            <Card aria-label={t.theGame} className="flex flex-col gap-2">
              <div className="grid min-h-11 items-center">
                {!retry && <Progress done={review.chances.length} total={stages.length} />}
                {outcome && !review.wanted && (
                  <ConclusionText
                    conclusion={conclusionOf(stages, outcome, review)}
                    size={size}
                    labels={labels}
                    seek={show}
                  />
                )}
                {!outcome && !review.wanted && <p className="text-ink-soft">{t.unfinished}</p>}
              </div>
              <Graph {...parts} stages={stages} at={from} />
              <Mistakes {...parts} labels={labels} at={isOwn ? null : at} />
              <MoveTable {...parts} stages={stages} />
            </Card>
          )}
          <Tools
            record={
              line.length > 0 ? { ...record, reason: undefined, play: path.at(-1) ?? play } : record
            }
            shown={play}
          >
            {children}
          </Tools>
          {heat && <p className="px-1 text-sm text-ink-soft">{t.heatKey}</p>}
        </div>
      </div>
      <Stepper at={at} last={path.length - 1} seek={go}>
        <IconButton label={t.heat} aria-pressed={heat} onClick={() => setHeat(!heat)}>
          <Flame className={heat ? "fill-current" : ""} />
        </IconButton>
      </Stepper>
    </>
  );
}

function cursorInAddress(stages: readonly Play[]): Cursor {
  const query = new URLSearchParams(location.search);
  const [step, from, line] = [query.get("step"), query.get("from"), query.get("line")];
  return readCursor(stages, { step, from, line });
}

/** The cursor, which is kept in the URL. A change of line is written at once, and stepping after a delay. */
function useCursor(stages: readonly Play[]): [Cursor, (cursor: Cursor) => void] {
  const [cursor, setCursor] = useState(() => cursorInAddress(stages));

  useEffect(() => {
    const url = new URL(location.href);
    const written = writeCursor(stages, cursor);
    const isNewLine = written.line !== url.searchParams.get("line");
    for (const [name, value] of Object.entries(written)) {
      if (value === null) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    return replaceSoon(url.href, isNewLine ? 0 : undefined);
  }, [stages, cursor]);

  return [cursor, setCursor];
}
