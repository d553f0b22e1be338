import type { ReactNode } from "react";
import type { Cast } from "@/components/questions/cast";
import { Flow } from "@/components/questions/Flow";
import { KIND_UI } from "@/components/questions/kinds";
import type { AnsweringProps, Drama } from "@/components/questions/kinds/contract";
import { usePackName } from "@/components/questions/source";
import { useMessages } from "@/hooks/useMessages";
import type { Guess } from "@/lib/games/questions/kinds";
import type { Reveal } from "@/lib/games/versus/schemas";
import { versusMessages } from "@/lib/i18n/versus";
import { useRevealWords } from "../reveal/useRevealWords";
import { QuestionCard } from "./QuestionCard";

/** The open question, and the viewer's part in it. */
export type Asking = AnsweringProps<Guess> & {
  /** The answer has been sent, but is not yet in the room's view. */
  readonly sending?: boolean;
};

type Props = {
  /** Null while no question is open. The reveal then takes its place. */
  asking: Asking | null;
  reveal: Reveal | undefined;
  drama: Drama;
  cast: Cast;
  /** Shown in the card's top corner, such as the round's number. */
  corner: ReactNode;
  /** Makes the answers shorter, to leave room below. Only for modes that have no keypad. */
  short?: boolean;
};

/** The card, and below it the way to answer or the reveal, in a space that never changes size. */
export function Stage({ asking, reveal, drama, cast, corner, short = false }: Props): ReactNode {
  const t = useMessages(versusMessages);
  const words = useRevealWords(cast);
  const grows = usePackName() !== null;
  const question = asking?.question ?? reveal?.question;
  if (!question) return <p className="m-auto font-display text-lg font-bold">{t.dealing}</p>;

  const kind = KIND_UI[question.type];
  const spoken = [question.text, ...(kind.readOut?.(question) ?? [])];
  const told = !asking && drama.told ? reveal : undefined;
  const fixed = `min-h-52 ${short ? "basis-60 md:basis-64" : "basis-72"}`;
  const growing = `grid grid-cols-1 ${kind.scrollsWithCard ? "min-h-52 md:min-h-60" : "min-h-68 shrink-0"}`;
  const answers = (
    <div className={grows ? growing : fixed}>
      {asking ? (
        <kind.Answering key={question.id} {...asking} />
      ) : (
        reveal && <kind.Reveal key={question.id} reveal={reveal} drama={drama} cast={cast} />
      )}
    </div>
  );
  return (
    <>
      <Flow questionId={question.id} revealed={told !== undefined}>
        <QuestionCard {...{ question, told, corner }} />
        {kind.scrollsWithCard && answers}
      </Flow>
      {!kind.scrollsWithCard && answers}
      <p aria-live="polite" className="sr-only">
        {asking ? spoken.join(" ") : told && words.facts(told)}
      </p>
    </>
  );
}
