import { Hourglass, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Flow } from "@/components/questions/Flow";
import { inShort } from "@/components/questions/numbers";
import { usePackName } from "@/components/questions/source";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { AskedQuestion } from "@/lib/games/asked";
import type { Guess, Reveal } from "@/lib/games/versus/schemas";
import { versusMessages } from "@/lib/i18n/versus";
import type { Cast } from "@/components/questions/cast";
import { ChoiceReveal } from "../reveal/ChoiceReveal";
import { NumberReveal } from "../reveal/NumberReveal";
import type { Drama } from "../reveal/useDrama";
import { useRevealWords } from "../reveal/useRevealWords";
import { Choices } from "./Choices";
import { NumberPad } from "./NumberPad";
import { QuestionCard } from "./QuestionCard";

export type Asking = {
  readonly question: AskedQuestion;
  /** The viewer's answer, from the moment that it is sent. */
  readonly given: Guess | null;
  /** It is not yet in the room's view. */
  readonly sending?: boolean;
  readonly fogged?: boolean;
  /** Null once the server has the answer, and for anyone who cannot give one. */
  readonly onAnswer: ((guess: Guess) => void) | null;
};

type Props = {
  /** With no question open, the reveal takes its place. */
  asking: Asking | null;
  reveal: Reveal | undefined;
  drama: Drama;
  cast: Cast;
  corner: ReactNode;
  /** It leaves room below, where there will be no keypad. */
  short?: boolean;
};

/** The card, and below it the way to answer or the reveal, in a space that never changes size. */
export function Stage({ asking, reveal, drama, cast, corner, short = false }: Props): ReactNode {
  const t = useMessages(versusMessages);
  const words = useRevealWords(cast);
  const grows = usePackName() !== null;
  const question = asking?.question ?? reveal?.question;
  if (!question) return <p className="m-auto font-display text-lg font-bold">{t.dealing}</p>;

  const Revealed = question.options ? ChoiceReveal : NumberReveal;
  const spoken = [
    question.text,
    ...(question.options ?? []).map(({ text }, index) => `${index + 1}: ${text}.`),
  ];
  const told = !asking && drama.told ? reveal : undefined;
  const fixed = `min-h-52 ${short ? "basis-60 md:basis-64" : "basis-72"}`;
  const growing = `grid grid-cols-1 ${question.options ? "min-h-52 md:min-h-60" : "min-h-68 shrink-0"}`;
  // A keypad stays in place however long the question is, and options scroll with it.
  const answers = (
    <div className={grows ? growing : fixed}>
      {asking ? (
        <Answering key={question.id} {...asking} />
      ) : (
        reveal && <Revealed key={question.id} reveal={reveal} drama={drama} cast={cast} />
      )}
    </div>
  );
  return (
    <>
      <Flow questionId={question.id} revealed={told !== undefined}>
        <QuestionCard {...{ question, told, corner }} />
        {question.options && answers}
      </Flow>
      {!question.options && answers}
      <p aria-live="polite" className="sr-only">
        {asking ? spoken.join(" ") : told && words.facts(told)}
      </p>
    </>
  );
}

function Answering({
  question: { options, unit },
  given,
  fogged = false,
  onAnswer,
}: Asking): ReactNode {
  const t = useMessages(versusMessages);
  const locale = useLocale();
  if (options) {
    const chosen = given && "optionId" in given ? given.optionId : null;
    const onChoose = onAnswer && !given ? (optionId: string): void => onAnswer({ optionId }) : null;
    return <Choices options={options} chosen={chosen} fogged={fogged} onChoose={onChoose} />;
  }
  if (onAnswer)
    return <NumberPad unit={unit} busy={given !== null} onGuess={(value) => onAnswer({ value })} />;

  const value = given && "value" in given ? given.value : null;
  const Icon = value === null ? Hourglass : Lock;
  return (
    <div className="lid flex h-full flex-col items-center justify-center gap-2 p-4 text-center">
      <Icon className="size-8 text-brass" />
      <p className="eyebrow text-on-lid-soft">{value === null ? t.guessing : t.lockedIn}</p>
      <p className="font-bold">
        <span className="block text-5xl wrap-anywhere text-brass-light">
          {value === null ? "?" : inShort(value, locale)}
        </span>
        <span className="text-xl">{unit}</span>
      </p>
    </div>
  );
}
