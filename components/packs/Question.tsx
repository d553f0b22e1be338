import { Check, Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { packUiOf } from "@/components/questions/kinds";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { packMessages } from "@/lib/i18n/packs";
import { packKindOf, type PackQuestion } from "@/lib/games/questions/kinds";

/** Gives a question's answers as a list shows them, and which of them are right. */
export function useAnswers(): (question: PackQuestion) => { text: string; right: boolean }[] {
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
  const { text, category, explanation } = question;
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-1 leading-snug wrap-anywhere whitespace-pre-line">
      <p className="flex flex-wrap items-center gap-x-2 text-sm text-ink-soft">
        {lead} {category && <bdi className="font-bold text-plum-ink">{category}</bdi>}
      </p>
      <p dir="auto" className="font-bold">
        {text}
      </p>
      <p className="flex flex-wrap gap-1.5 text-sm">
        {answers.map(({ text: answer, right }, place) => (
          <span
            key={place}
            className={`flex items-start gap-1 rounded-lg border px-2 py-0.5 ${right ? "border-success bg-right-wash font-bold" : "border-line bg-raised text-ink-soft"}`}
          >
            {right && (
              <span role="img" aria-label={t.right} className="mt-0.5 shrink-0 text-success">
                <Check className="size-4" strokeWidth={3.5} />
              </span>
            )}
            <bdi>{answer}</bdi>{" "}
          </span>
        ))}
      </p>
      {explanation && (
        <p className="flex gap-1.5 text-sm text-ink-soft">
          <Lightbulb className="mt-0.5 size-4 shrink-0 text-brass-ink" />
          <bdi>{explanation}</bdi>
        </p>
      )}
    </div>
  );
}
