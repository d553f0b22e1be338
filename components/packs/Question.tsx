import { Check, Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { inDigits } from "@/components/questions/numbers";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Locale } from "@/lib/games/game";
import { packMessages } from "@/lib/i18n/packs";
import type { PackQuestion } from "@/lib/questions/packs/question";

/** A number of four digits may be a year. */
function written(value: number, locale: Locale): string {
  const digits = inDigits(value, locale);
  return Math.abs(value) < 10_000 && Number.isInteger(value) ? String(value) : digits;
}

/** Its options, or its number, and which of them are right. */
export function useAnswers(): (question: PackQuestion) => { text: string; right: boolean }[] {
  const t = useMessages(packMessages);
  const locale = useLocale();
  return (question) => {
    if ("options" in question) {
      const { options, correct } = question;
      return options.map((text, place) => ({ text, right: correct.includes(place) }));
    }
    const { value, margin, unit } = question;
    const within = margin && `± ${written(margin, locale)}`;
    const parts = [margin === 0 && t.exactly, written(value, locale), within, unit];
    return [{ text: parts.filter(Boolean).join(" "), right: true }];
  };
}

type Props = {
  question: PackQuestion;
  /** Goes before its category. */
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
