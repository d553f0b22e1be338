import type { ReactNode } from "react";
import { inDigits, inWords, spelledOut } from "@/components/questions/numbers";
import { Button } from "@/components/ui/Button";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { numberMessages } from "@/lib/i18n/quiz-number";
import type { readNumber } from "@/lib/questions/number";

type Props = {
  reading: ReturnType<typeof readNumber>;
  picked?: number;
  onPick(value: number): void;
};

/** How the field's text was understood, before it is sent. */
export function Reading({ reading, picked, onPick }: Props): ReactNode {
  const t = useMessages(numberMessages);
  const locale = useLocale();
  // "3,142 mil" beside "3,142" would be no clearer than what was typed.
  const label = (value: number): string =>
    Math.abs(value) < 10_000 && Number.isInteger(value)
      ? String(value)
      : (inWords(value, locale) ?? inDigits(value, locale));
  switch (reading.kind) {
    case "empty":
      return <span className="text-sm text-ink-soft">{t.example}</span>;
    case "unreadable":
      return <span className="text-sm font-bold text-danger">{t.unreadable}</span>;
    case "number":
      return <span className="font-bold text-plum-ink">{spelledOut(reading.value, locale)}</span>;
    case "ambiguous":
      return (
        <>
          <span className="text-sm font-bold">{t.which}</span>
          {reading.values.map((value) => (
            <Button
              key={value}
              size="small"
              variant={value === picked ? "primary" : "secondary"}
              aria-pressed={value === picked}
              onClick={() => onPick(value)}
            >
              {label(value)}
            </Button>
          ))}
        </>
      );
  }
}
