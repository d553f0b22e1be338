import { Flame } from "lucide-react";
import { useMemo, useState, type ReactElement, type ReactNode } from "react";
import { Card } from "@/components/review/Card";
import { Progress } from "@/components/review/Progress";
import { Stalled } from "@/components/review/Stalled";
import { Stepper } from "@/components/review/Stepper";
import { IconButton } from "@/components/ui/Button";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { moveName } from "@/lib/games/y/move-name";
import type { Slip } from "@/lib/games/y/review/assess";
import { onGame, pathOf, seek, withStep } from "@/lib/games/y/review/line";
import { moralOf } from "@/lib/games/y/review/moral";
import { stagesToStudy } from "@/lib/games/y/review/subject";
import type { GameRecord } from "@/lib/games/y/ygn/record";
import { yReviewTexts } from "@/lib/i18n/y-review";
import { castOf, type Roles } from "./cast";
import { Comment } from "./Comment";
import { Graph } from "./Graph";
import { Line } from "./Line";
import { MoveTable } from "./MoveTable";
import { Slips } from "./Slips";
import { Story } from "./Story";
import styles from "./study.module.css";
import { StudyBoard } from "./StudyBoard";
import { Tools } from "./Tools";
import { useOpinion } from "./useOpinion";
import { usePlace } from "./usePlace";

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
  const t = useMessages(yReviewTexts);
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
