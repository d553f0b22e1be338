import {
  ArrowDown01,
  ChartBar,
  Check,
  CircleDot,
  Hash,
  Keyboard,
  Lightbulb,
  ListChecks,
  Timer,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { packUiOf } from "@/components/questions/kinds";
import type { PackAnswer } from "@/components/questions/kinds/contract";
import { Picture } from "@/components/questions/Picture";
import { QuestionText } from "@/components/questions/QuestionText";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { packMessages } from "@/lib/i18n/packs";
import { packKindOf, type PackKind, type PackQuestion } from "@/lib/games/questions/kinds";
import { packPictureMessages } from "@/lib/i18n/packs-pictures";
import { kindMessages } from "@/lib/i18n/question-kinds";

/** The editor offers the kinds in this order. */
export const KIND_ICONS: Readonly<Record<PackKind["name"], LucideIcon>> = {
  choice: CircleDot,
  select: ListChecks,
  typed: Keyboard,
  number: Hash,
  order: ArrowDown01,
  poll: ChartBar,
};

/** Gives a question's answers as a list shows them, and which of them are right. */
export function useAnswers(): (question: PackQuestion) => PackAnswer[] {
  const locale = useLocale();
  return (question) => packUiOf(packKindOf(question).name).answers(question, locale);
}

type Props = {
  question: PackQuestion;
  /** What is shown before the question's category. */
  lead: ReactNode;
};

/** All of a question, as its maker sees it. */
export function Question({ question, lead }: Props): ReactNode {
  const t = useMessages(packMessages);
  const answers = useAnswers()(question);
  const { undescribed } = useMessages(packPictureMessages);
  const kinds = useMessages(kindMessages);
  const { text, category, explanation, seconds, picture } = question;
  const { name } = packKindOf(question);
  const KindIcon = KIND_ICONS[name];
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-1 leading-snug wrap-anywhere whitespace-pre-line">
      <p className="flex flex-wrap items-center gap-x-2 text-sm text-ink-soft">
        {lead} {category && <bdi className="font-bold text-plum-ink">{category}</bdi>}{" "}
        <span className="flex items-center gap-1">
          <KindIcon className="size-3.5" />
          {kinds.names[name]}
          {"exact" in question && ` · ${kinds.exact}`}
        </span>{" "}
        {seconds && (
          <span className="flex items-center gap-1">
            <Timer className="size-3.5" />
            {kinds.seconds(seconds)}
          </span>
        )}
      </p>
      <p dir="auto" className="font-bold">
        <QuestionText text={text} />
      </p>
      {picture && <Picture picture={picture} on="list" />}
      {picture?.alt === "" && <p className="text-sm font-bold text-brass-ink">{undescribed}</p>}
      <p className="flex flex-wrap gap-1.5 text-sm">
        {answers.map(({ text: answer, right, label }, place) => (
          <span
            key={place}
            className={`flex max-w-full items-start gap-1 rounded-lg border px-2 py-0.5 ${right ? "border-success bg-right-wash font-bold" : "border-line bg-raised text-ink-soft"}`}
          >
            {right && (
              <span role="img" aria-label={t.right} className="mt-0.5 shrink-0 text-success">
                <Check className="size-4" strokeWidth={3.5} />
              </span>
            )}
            {label && <b className="shrink-0 text-plum-ink">{label} </b>}
            <bdi className="min-w-0">
              <QuestionText text={answer} />
            </bdi>{" "}
          </span>
        ))}
      </p>
      {explanation && (
        <p className="flex gap-1.5 text-sm text-ink-soft">
          <Lightbulb className="mt-0.5 size-4 shrink-0 text-brass-ink" />
          <bdi className="min-w-0">
            <QuestionText text={explanation} />
          </bdi>
        </p>
      )}
    </div>
  );
}
