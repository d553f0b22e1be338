import { Sparkle, Undo2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Card } from "@/components/review/parts";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { awaitsRoll, canSwap, moveName, type Play } from "@/lib/games/y/play";
import type { Mistake } from "@/lib/games/y/review/assess";
import type { Evaluation } from "@/lib/games/y/review/evaluation";
import { VARIANT_RULES } from "@/lib/games/y/variants";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { StoneIcon } from "../art/Stone";
import { NAMED_MOVES } from "./StudyBoard";
import { GLYPHS, useWords } from "./useWords";

type ChoicesProps = {
  play: Play;
  evaluation: Evaluation | undefined;
  /** The worker has failed, so no evaluation is coming. */
  stalled: boolean;
  onStep(step: string): void;
};

/** The engine's best moves, or the faces of a roll that is still to come. */
function Choices({ play, evaluation, stalled, onStep }: ChoicesProps): ReactNode {
  const t = useMessages(yReviewMessages);
  const { size } = play.position;
  const words = useWords(size);
  const choice = (step: string, label: ReactNode): ReactElement => (
    <Button key={step} size="small" className="grow px-1.5!" onClick={() => onStep(step)}>
      {label}
    </Button>
  );
  if (play.outcome) return <p className="text-sm text-ink-soft">{t.stepBack}</p>;
  if (awaitsRoll(play)) {
    const isCoin = play.variant === "coin";
    const { faces = [] } = VARIANT_RULES[play.variant];
    return faces.map((face) => choice(String(face), isCoin ? words.colour(face) : face));
  }
  // The swap has no cell to press, so it is offered even where it is not among the best.
  const listed = evaluation?.options.filter(
    ({ action }, rank) => rank < NAMED_MOVES - Number(canSwap(play)) || action.type === "swap",
  );
  return (
    <div role="group" aria-label={t.bestMoves} className="flex grow items-center gap-1.5">
      <span aria-hidden className="text-sm text-ink-soft">
        {listed ? t.best : !stalled && t.thinking}
      </span>
      {listed?.map(({ action, chance }) =>
        choice(
          moveName(size, action),
          <>
            {words.move(action)}{" "}
            <span className="font-normal text-ink-soft">{words.percent(chance)}</span>
          </>,
        ),
      )}
    </div>
  );
}

type Props = ChoicesProps & {
  mistake: Mistake | undefined;
  /** The button that leaves the user's own line, or null when there is no such line. */
  leave: { label: string; onPress(): void } | null;
  onTry(mistake: Mistake): void;
};

/** What the engine says of the position on the board, and what may be played in it. */
export function PositionCard({ mistake, leave, onTry, ...choices }: Props): ReactElement {
  const { play, evaluation, onStep } = choices;
  const t = useMessages(yReviewMessages);
  const words = useWords(play.position.size);
  const { outcome, position, left, variant } = play;

  function news(): string {
    if (mistake) return t.cost(words.percent(mistake.could), words.percent(mistake.got));
    if (awaitsRoll(play)) return variant === "coin" ? t.chooseCoin : t.chooseDie;
    if (play.swapRule && play.moves.length === 0) return t.opens(words.colour(position.turn));
    if (!outcome) return t.toPlay(words.colour(position.turn), left);
    const [winner] = outcome.winners;
    return winner === undefined ? t.drawn : t.won(words.colour(winner));
  }

  return (
    <Card aria-label={t.position} className="flex flex-col gap-2">
      <div className="flex items-start justify-between gap-2">
        <div aria-live="polite" aria-atomic className="min-w-0 leading-snug">
          <h2 className="font-bold">{words.stage(play)}</h2>
          <p className="text-sm text-ink-soft">
            {mistake && (
              <b className="text-danger">
                <span aria-hidden>{GLYPHS[mistake.grade]} </span>
                {t.grades[mistake.grade]}:{" "}
              </b>
            )}
            {news()}
          </p>
        </div>
        <p className="flex shrink-0 flex-col gap-0.5 text-sm font-bold tabular-nums">
          {[0, 1].map((seat) => (
            <span key={seat} className="flex w-16 items-center justify-between">
              <StoneIcon seat={seat} className="size-5" />
              <span className="sr-only">{words.colour(seat)} </span>
              {evaluation
                ? words.percent(Math.abs(seat - Math.round(100 * evaluation.blue) / 100))
                : "…"}
            </span>
          ))}
        </p>
      </div>
      <div className="flex min-h-9 flex-wrap items-center gap-1.5">
        {mistake ? (
          <Button size="small" variant="primary" className="grow" onClick={() => onTry(mistake)}>
            <Sparkle />
            {t.tryBetter(words.move(mistake.better))}
          </Button>
        ) : (
          <Choices {...choices} />
        )}
        {mistake && canSwap(play) && (
          <Button size="small" onClick={() => onStep("swap")}>
            {words.move({ type: "swap" })}
          </Button>
        )}
      </div>
      {leave && (
        <Button size="small" variant="primary" onClick={leave.onPress}>
          <Undo2 />
          {leave.label}
        </Button>
      )}
    </Card>
  );
}
