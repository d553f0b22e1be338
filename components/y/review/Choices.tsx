import type { ReactElement, ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { moveName } from "@/lib/games/y/move-name";
import { awaitsRoll, canSwap, type Play } from "@/lib/games/y/play";
import type { Judgement } from "@/lib/games/y/review/judgement";
import { TWISTS } from "@/lib/games/y/variants";
import { yReviewTexts } from "@/lib/i18n/y-review";
import { NAMED_MOVES } from "./Heat";
import { useWords } from "./useWords";

type Props = {
  play: Play;
  judgement: Judgement | undefined;
  stalled: boolean;
  onStep(step: string): void;
};

/** The engine's best moves, or the faces of a roll that is still to come. */
export function Choices({ play, judgement, stalled, onStep }: Props): ReactNode {
  const t = useMessages(yReviewTexts);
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
    const { faces = [] } = TWISTS[play.variant];
    return faces.map((face) => choice(String(face), isCoin ? words.colour(face) : face));
  }
  // The swap has no cell to press, so it is offered even where it is not among the best.
  const listed = judgement?.options.filter(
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
