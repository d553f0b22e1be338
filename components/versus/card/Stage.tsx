import type { ReactNode } from "react";
import { PackExplanation, Report } from "@/components/questions/QuestionSource";
import { PackScroller } from "@/components/questions/PackScroller";
import { KIND_UI } from "@/components/questions/kinds";
import { spokenPhrase } from "@/components/questions/kinds/Phrase";
import motion from "@/components/questions/motion.module.css";
import { Picture } from "@/components/questions/Picture";
import { QuestionText } from "@/components/questions/QuestionText";
import { usePackName } from "@/components/questions/source";
import { spoken } from "@/components/questions/spoken";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import type { Reveal } from "@/lib/games/versus/schemas";
import { versusMessages } from "@/lib/i18n/versus";
import { revealText } from "../reveal/Verdict";
import type { Quiz } from "../room/useQuiz";
import { Category, CategoryIcon } from "./Category";

type Props = {
  quiz: Quiz;
  /** Shown in the card's top corner, such as the round's number. */
  corner: ReactNode;
  /** Makes the answers shorter, to leave room below. Only for modes that have no keypad. */
  short?: boolean;
};

/** The room that a pack's answers take. What they leave goes to the card. */
const PACK_ROOM = {
  list: "min-h-52 grow md:min-h-60",
  keypad: "min-h-68 shrink-0",
  keyboard: "min-h-32 grow-9999 md:min-h-60 md:grow",
};

/** The same under a picture, which gets all that the answers and a phone's keyboard can spare. */
const ROOM_UNDER_PICTURE = { ...PACK_ROOM, list: "min-h-32", keyboard: "min-h-32 max-md:grow" };

/** The card, and below it the way to answer or the reveal, in a space that never changes size. */
export function Stage({ quiz, corner, short = false }: Props): ReactNode {
  const t = useMessages(versusMessages);
  const locale = useLocale();
  const { asking, reveal, progress, players, onAccept } = quiz;
  const grows = usePackName() !== null;
  const question = asking?.question ?? reveal?.question;
  if (!question) return <p className="m-auto font-display text-lg font-bold">{t.dealing}</p>;

  const kind = KIND_UI[question.type];
  const scrolls = kind.layout !== "keypad";
  const hint = kind.hint?.(question, locale);
  const readOut = [
    spoken(question.text),
    question.picture && `${question.picture.alt}.`,
    hint && `${hint}.`,
    ...(kind.readOut?.(question, locale) ?? []),
  ];
  const told = !asking && progress.told ? reveal : undefined;
  const fixed = `min-h-52 ${short ? "basis-60 md:basis-64" : "basis-72"}`;
  const growing = `grid grid-cols-1 ${(question.picture ? ROOM_UNDER_PICTURE : PACK_ROOM)[kind.layout]}`;
  const answers = (
    <div className={grows ? growing : fixed}>
      {asking ? (
        <kind.Answering key={question.id} {...asking} />
      ) : (
        reveal && <kind.Reveal key={question.id} {...{ reveal, progress, players, onAccept }} />
      )}
    </div>
  );
  return (
    <>
      <PackScroller questionId={question.id} revealed={told !== undefined}>
        <QuestionCard {...{ question, hint, told, corner }} />
        {scrolls && answers}
      </PackScroller>
      {!scrolls && answers}
      <p aria-live="polite" className="sr-only">
        {asking && readOut.join(" ")}
        {told && !(players.hidesOthers && kind.votes) && spokenPhrase(revealText(told, locale))}
      </p>
    </>
  );
}

type QuestionCardProps = {
  question: AskedQuestion;
  hint: string | null | undefined;
  /** The question's reveal, once the verdict is shown. */
  told: Reveal | undefined;
  corner: ReactNode;
};

/** A longer question is set smaller, so that the card never has to grow for one of the bank's. */
function sizeFor({ length }: string, hasPicture: boolean): string {
  if (length > 300) return "text-start! text-sm/snug md:text-lg/snug";
  if (hasPicture && length <= 55) return "text-base md:text-2xl";
  if (length > 160 || hasPicture) return "text-base md:text-xl";
  if (length > 85) return "text-lg md:text-xl";
  return length > 55 ? "text-lg md:text-2xl" : "text-[1.375rem] md:text-3xl";
}

export function QuestionCard({ question, hint, told, corner }: QuestionCardProps): ReactNode {
  const grows = usePackName() !== null;
  const { id, category, text, picture } = question;
  // A wide screen has little height, so there a picture is larger beside a short text than below it.
  const isBeside = picture !== undefined && text.length <= 160;
  return (
    <div className={`relative isolate min-h-28 ${grows ? "grid grow grid-cols-1" : "flex-1"}`}>
      <div className="absolute inset-x-1 inset-y-0 -z-10 rotate-1 rounded-2xl bg-brass shadow-card md:rotate-[0.5deg]" />
      <section
        key={id}
        className={`flex flex-col overflow-hidden rounded-2xl border-2 border-plum bg-raised ${grows ? "relative" : "absolute inset-0"} ${motion.deal}`}
      >
        <p className="flex h-7 shrink-0 items-center gap-2 bg-plum px-3 eyebrow text-on-navy [--color-focus:var(--color-brass-light)] md:h-9 md:px-4">
          <Category id={category} />
          <span className="ml-auto">{told && <Report question={question} />}</span>
          <span className="shrink-0">{corner}</span>
        </p>
        <CategoryIcon
          id={category}
          className="absolute -right-5 -bottom-6 size-32 -rotate-12 text-plum-ink opacity-7 md:size-44"
        />
        <div
          className={`relative my-auto flex flex-col gap-2 px-3 md:px-8 ${grows ? "py-2" : ""} ${picture ? "grow" : ""} ${isBeside ? "md:min-h-32 md:justify-center md:pr-[56%]" : ""}`}
        >
          <h2
            dir="auto"
            className={`text-center leading-tight font-bold text-balance ${sizeFor(spoken(text), picture !== undefined)}`}
          >
            <QuestionText text={text} />
          </h2>
          {picture && (
            <div
              className={`flex grow flex-col ${isBeside ? "md:absolute md:inset-y-2 md:right-2 md:w-1/2" : ""}`}
            >
              <Picture picture={picture} on="card" />
            </div>
          )}
          {hint && (
            <p className="text-center text-sm leading-tight font-bold text-plum-ink md:text-lg">
              {hint}
            </p>
          )}
          {told?.explanation && <PackExplanation>{told.explanation}</PackExplanation>}
        </div>
      </section>
    </div>
  );
}
