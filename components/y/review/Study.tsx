import { Download, Flame } from "lucide-react";
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from "react";
import { replaceSoon } from "@/components/replay/replaceSoon";
import { Card, Progress, Stalled, Stepper } from "@/components/review/parts";
import { Button, IconButton } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { moveName } from "@/lib/games/y/move-name";
import type { Play } from "@/lib/games/y/play";
import type { Slip } from "@/lib/games/y/review/assess";
import {
  onGame,
  pathOf,
  readPlace,
  seek,
  withStep,
  writePlace,
  type Place,
} from "@/lib/games/y/review/line";
import { moralOf } from "@/lib/games/y/review/moral";
import { stagesToStudy, yenOf, ygnOf } from "@/lib/games/y/review/subject";
import type { GameRecord } from "@/lib/games/y/ygn/record";
import { yMatchMessages } from "@/lib/i18n/y";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { variantMessages } from "@/lib/i18n/y-variants";
import { TextsDialog } from "../notation/TextsDialog";
import { Comment } from "./Comment";
import { Graph, MoveTable } from "./Graph";
import { castOf, Slips, Story, type Roles } from "./Story";
import styles from "./study.module.css";
import { StudyBoard } from "./StudyBoard";
import { useOpinion } from "./useJudge";
import { useWords } from "./useWords";

type ToolsProps = {
  /** The game, or the line that has left it. */
  record: GameRecord;
  shown: Play;
  children: ReactNode;
};

/** The rule in force where it is not the classic one, and the ways in and out. */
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

type LineProps = { path: readonly Play[]; place: Place; size: number; seek(stage: number): void };

/** The moves of a line of one's own. A roll is a step too, but no move. */
function Line({ path, place: { from, at }, size, seek }: LineProps): ReactElement {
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
  heated: boolean;
  /** Above all else in the notes. */
  warning?: ReactNode;
  /** The page's own tools. */
  children: ReactNode;
};

/** The one screen of a review and of the analysis board. */
export function Study({ record, roles = {}, heated, warning, children }: Props): ReactElement {
  const t = useMessages(yReviewMessages);
  const cast = castOf(record.names, roles, useLocale());
  const stages = useMemo(() => stagesToStudy(record.play), [record]);
  const [place, setPlace] = usePlace(stages);
  const { from, line, at } = place;
  const path = useMemo(() => pathOf(stages, { from, line }), [stages, from, line]);
  const play = path[at] ?? record.play;
  const { review, judgement, retry } = useOpinion(stages, play);
  const [chosenHeat, setHeat] = useState<boolean | null>(null);

  const { size } = play.position;
  const { outcome } = record.play;
  const isGame = stages.length > 1;
  const isOwn = at > from;
  const slip = isOwn ? undefined : review.slips.find(({ number }) => number === at);
  const isOpen = heated && !outcome && at === stages.length - 1;
  const heat = chosenHeat ?? (isOpen || (!slip && (heated || line.length > 0)));
  const show = (stage: number): void => setPlace(onGame(stage));
  const go = (stage: number): void => setPlace(seek(place, stage));
  const step = (name: string): void => setPlace(withStep(stages, place, name));
  const tryBetter = ({ number, better }: Slip): void =>
    setPlace(withStep(stages, onGame(number - 1), moveName(size, better)));
  const leave = { label: isGame ? t.backToGame : t.clear, onPress: () => show(from) };
  const parts = { size, review, seek: show };

  return (
    <>
      <div className={styles.study}>
        <StudyBoard
          play={play}
          slip={slip}
          heat={heat ? judgement?.options : undefined}
          onMove={(action) => step(moveName(size, action))}
        />
        <div className={styles.notes}>
          {warning}
          {retry && <Stalled retry={retry} />}
          <Comment
            {...{ play, judgement, slip }}
            stalled={retry !== null}
            leave={line.length > 0 ? leave : null}
            onStep={step}
            onTry={tryBetter}
          />
          {line.length > 0 && <Line {...{ path, place, size }} seek={go} />}
          {isGame && (
            <Card aria-label={t.theGame} className="flex flex-col gap-2">
              <div className="grid min-h-11 items-center">
                {!retry && <Progress done={review.chances.length} total={stages.length} />}
                {outcome && !review.wanted && (
                  <Story
                    moral={moralOf(stages, outcome, review)}
                    size={size}
                    cast={cast}
                    seek={show}
                  />
                )}
                {!outcome && !review.wanted && <p className="text-ink-soft">{t.unfinished}</p>}
              </div>
              <Graph {...parts} stages={stages} at={from} />
              <Slips {...parts} cast={cast} at={isOwn ? null : at} />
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

function placeInAddress(stages: readonly Play[]): Place {
  const query = new URLSearchParams(location.search);
  const [step, from, line] = [query.get("step"), query.get("from"), query.get("line")];
  return readPlace(stages, { step, from, line });
}

/** Where the study stands, kept in the address. A move of one's own is written at once. */
function usePlace(stages: readonly Play[]): [Place, (place: Place) => void] {
  const [place, setPlace] = useState(() => placeInAddress(stages));

  useEffect(() => {
    const url = new URL(location.href);
    const written = writePlace(stages, place);
    const isNewLine = written.line !== url.searchParams.get("line");
    for (const [name, value] of Object.entries(written)) {
      if (value === null) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    return replaceSoon(url.href, isNewLine ? 0 : undefined);
  }, [stages, place]);

  return [place, setPlace];
}
